#include "models/library/doubts.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/record/identifiers.h"
#include "models/userdata/ledger.h"

namespace carrel {
namespace {

/// Looking for pairs among more would hold up the import, and so is left to the review.
constexpr size_t mostSearchedForPairs = 100'000;

QString titleOf(const Record& record)
{
    return qt(withoutFinalStop(record.title));
}

QString queryFor(const ImportReport& report)
{
    constexpr int mostNamed = 20;
    QStringList terms;
    for (const ImportReport::File& file : report.files)
        if (!file.source.isEmpty())
            terms << fieldTerm("source", file.source);
    return terms.size() <= mostNamed ? terms.join(" OR ") : QString();
}

Selection importedBy(const ImportReport& report, const Snapshot& snapshot)
{
    Selection imported(snapshot.catalog.publicationCount());
    for (size_t source = 0; source < snapshot.sources.size(); ++source)
        if (std::ranges::count(report.files, snapshot.sources[source].name, &ImportReport::File::source) > 0)
            imported |= publicationsFrom(snapshot.catalog, source);
    return imported;
}

/// Chapters often have the DOI of their book, which is no mistake.
QStringList identifierClashesOf(const Catalog& catalog, PublicationId id, const Selection& imported,
                                const Selection& done)
{
    const Record record = catalog.record(id);
    QStringList clashes;
    for (const std::string& alias : aliasesOf(record)) {
        if (alias.starts_with("work:") || record.kind == Kind::Incollection)
            continue;
        for (const PublicationId other : catalog.find(alias)) {
            if (catalog.workOf(other) == catalog.workOf(id) || done.contains(other) ||
                catalog.kind(other) == Kind::Incollection ||
                !(imported.contains(id) || imported.contains(other)))
                continue;
            if (const Record rival = catalog.record(other); compare(record, rival).isClash()) {
                clashes << Tr::tr("Identifier clash: “%1” and “%2” both have %3, and were kept apart.")
                               .arg(titleOf(record), titleOf(rival), qt(alias));
                return clashes;
            }
        }
    }
    return clashes;
}

void addDoubtfulPairs(ImportReport& report, const Snapshot& snapshot, const Selection& beyondDblp,
                      const Progress& progress)
{
    report.doubtfulQuery = queryFor(report);
    const Selection shown = snapshot.select(report.doubtfulQuery);
    const Selection& among = shown.count() <= mostSearchedForPairs ? shown : beyondDblp;
    if (among.empty() || among.count() > mostSearchedForPairs)
        return;
    for (const auto& [first, second] : snapshot.catalog.doubtfulPairs(among, progress)) {
        if (shown.contains(first) || shown.contains(second)) {
            ++report.doubtfulPairs;
            report.hasDoubtsOnOwnEntries |= beyondDblp.contains(first) || beyondDblp.contains(second);
        }
    }
}

} // namespace

QStringList keyClashesOver(const UserData& user, const std::string& key)
{
    const Catalog& catalog = user.catalog();
    const ItemId item = user.ledger().itemWithKey(QByteArray::fromStdString(key));
    const std::vector<PublicationId> claimants = catalog.find("cite:" + asciiLower(key));
    if (claimants.size() < (item ? 1 : 2))
        return {};
    const std::optional<PublicationId> owner = user.findKey(key);
    QStringList clashes;
    for (const PublicationId claimant : claimants)
        if (!owner || catalog.workOf(claimant) != catalog.workOf(*owner))
            clashes << Tr::tr(
                           "Citation key clash: “%1” stays with “%2”. A bibliography also has it for “%3”.")
                           .arg(qt(key),
                                titleOf(owner ? catalog.record(*owner) : user.ledger().corrected(item)),
                                titleOf(catalog.record(claimant)));
    return clashes;
}

void addDoubts(ImportReport& report, const Snapshot& snapshot, const Progress& progress)
{
    const Catalog& catalog = snapshot.catalog;
    const Selection imported = importedBy(report, snapshot);
    const std::vector<PublicationId> beyondDblp = catalog.beyondDblp();
    Selection done(catalog.publicationCount());
    for (const PublicationId id : beyondDblp) {
        progress.check();
        if (imported.contains(id))
            for (const std::string& key : catalog.importedKeys(id))
                report.clashes += keyClashesOver(snapshot.user, key);
        if (imported.contains(id) || beyondDblp.size() <= mostSearchedForPairs)
            report.clashes += identifierClashesOf(catalog, id, imported, done);
        done.insert(id);
    }
    report.clashes.removeDuplicates();

    if (!imported.empty())
        addDoubtfulPairs(report, snapshot, done, progress);
}

} // namespace carrel
