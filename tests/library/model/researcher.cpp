#include "tests/library/model/researcher.h"

#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/edits/citing.h"
#include "models/library/edits/lists.h"
#include "models/library/edits/notes.h"
#include "models/library/edits/records.h"
#include "models/library/edits/versions.h"
#include "models/library/sharing/sharing.h"
#include "models/library/work/ledger.h"

namespace carrel::test {
namespace {

int workOfNote(const QString& note)
{
    return note.section(u' ', -1).toInt();
}

int trueWorkAt(const Snapshot& snapshot, PublicationId id)
{
    return trueWorkOf(snapshot.catalog.record(id));
}

QStringList notesAt(const Snapshot& snapshot, PublicationId id)
{
    return snapshot.user.marks(id).note.split("\n\n", Qt::SkipEmptyParts);
}

/// The publications that have the entry from a source, which may be there in an older copy too.
std::vector<PublicationId> holdersOf(const Snapshot& snapshot, const BibEntry& entry)
{
    std::vector<PublicationId> ids = snapshot.catalog.find("cite:" + entry.key.toStdString());
    std::erase_if(ids, [&](PublicationId id) {
        return trueWorkAt(snapshot, id) != entry.work || sourcesOf(snapshot.catalog, id).empty();
    });
    return ids;
}

} // namespace

Researcher::Researcher(const QString& folder, const std::vector<Work>& works, std::mt19937& random)
    : m_folder(folder), m_works(works), m_random(random), m_library(folder + "/library")
{
}

QString Researcher::act(Researcher& colleague)
{
    const size_t roll = below(100);
    if (roll < 24)
        return changeBibliography();
    if (roll < 32)
        return downloadFromDblp();
    if (roll < 38)
        return removeSource();
    if (roll < 56)
        return takeNote();
    if (roll < 72)
        return cite();
    if (roll < 78)
        return correct();
    if (roll < 84)
        return judgeVersions();
    return roll < 87 ? shareWith(colleague) : replay(roll < 96);
}

std::optional<PublicationId> Researcher::anyPublication(const Snapshot& snapshot)
{
    const std::vector<PublicationId> ids = snapshot.catalog.works().ids();
    return ids.empty() ? std::nullopt : std::optional(ids[below(ids.size())]);
}

BibEntry Researcher::newEntry()
{
    BibEntry entry{.work = int(below(m_works.size())), .key = QString("own%1").arg(++m_serial)};
    entry.ofPreprint = !m_works[entry.work].arxiv.isEmpty() && below(2) == 0;
    for (int mess = 0; mess < int(Mess::Count); ++mess)
        entry.messes |= unsigned(below(5) == 0) << mess;
    // With its twin's DOI, nobody could tell which of the two an entry means.
    do
        entry.otherWork = int(below(m_works.size()));
    while (m_works[entry.otherWork].family == m_works[entry.work].family);
    return entry;
}

void Researcher::import(const QString& name, const QByteArray& text)
{
    // What another file brings may split a merged paper, and then its notes stay with one of its records.
    const Snapshot before = m_library.snapshot();
    std::erase_if(m_notedEntries, [&](const auto& noted) {
        const auto& [file, key] = noted.second;
        const auto isMerged = [&](PublicationId id) { return sourcesOf(before.catalog, id).size() > 1; };
        return file != name &&
               std::ranges::any_of(before.catalog.find("cite:" + key.toStdString()), isMerged);
    });
    writeFile(m_folder + u'/' + name, text.toStdString());
    m_library.sources().import(inputsAt({m_folder + u'/' + name}), {}, {});
}

QString Researcher::changeBibliography()
{
    const QString file = QString("own%1.json").arg(below(2));
    std::vector<BibEntry>& entries = m_bibliographies[file];
    QString done = "adds an entry";
    if (entries.empty() || below(3) == 0)
        entries.push_back(newEntry());
    else if (const size_t place = below(entries.size()); entries.size() > 1 && below(5) == 0)
        done = "drops " + std::exchange(entries[place], entries.back()).key, entries.pop_back();
    else
        done = changeEntry(entries[place], file);
    import(file, cslJsonOf(m_works, entries));
    m_current.insert(file);
    std::erase_if(m_notedEntries, [&](const auto& noted) {
        return noted.second.first == file &&
               std::ranges::count(entries, noted.second.second, &BibEntry::key) == 0;
    });
    QStringList described;
    for (const BibEntry& entry : entries)
        described << describe(entry);
    return done + " in " + file + ", which then has " + described.join("; ");
}

QString Researcher::changeEntry(BibEntry& entry, const QString& file)
{
    if (entry.ofPreprint && below(2) == 0) {
        entry.ofPreprint = false;
        return "updates the preprint " + entry.key + " to its paper";
    }
    if (below(6) > 0) {
        entry.messes ^= 1U << below(size_t(Mess::Count));
        return "corrects or spoils " + entry.key;
    }
    // With the key and the DOI of the entry before it, it would be that entry with its title corrected.
    BibEntry other = newEntry();
    other.otherWork = other.work;
    if (m_works[other.work].family == m_works[entry.work].family || other.work == entry.otherWork)
        return "changes nothing";
    std::erase_if(m_notedEntries,
                  [&](const auto& noted) { return noted.second == std::pair(file, entry.key); });
    const QString key = entry.key;
    entry = other;
    entry.key = key;
    return "uses " + key + " for another work";
}

QString Researcher::downloadFromDblp()
{
    std::vector<DblpEntry> entries;
    for (int work = 0; work < std::ssize(m_works); ++work) {
        if (below(3) == 0)
            entries.push_back({work, false, below(8) == 0});
        if (!m_works[work].arxiv.isEmpty() && below(2) == 0)
            entries.push_back({work, true});
    }
    const QString file = QString("dblp%1.ttl").arg(below(2));
    import(file, dblpTurtleOf(m_works, entries));
    QString done = "downloads " + file + " with";
    for (const DblpEntry& entry : entries)
        done += QString(" %1%2")
                    .arg(entry.work)
                    .arg(entry.ofPreprint ? "-preprint"
                         : entry.rekeyed  ? "-rekeyed"
                                          : "");
    return done;
}

QString Researcher::removeSource()
{
    const std::vector<Source> sources = m_library.snapshot().sources;
    if (sources.empty())
        return "has no source to remove";
    const Source& source = sources[below(sources.size())];
    m_library.removeSource(source.name);
    const QString file = source.origin.section(u'/', -1);
    m_current.erase(file);
    std::erase_if(m_notedEntries, [&](const auto& noted) { return noted.second.first == file; });
    return "removes " + source.name;
}

void Researcher::added(const Notes& notes)
{
    Notes& fresh = m_undoable.emplace_back();
    for (const QString& note : notes)
        if (m_notes.insert(note).second)
            fresh.insert(note);
}

QString Researcher::takeNote()
{
    const Snapshot snapshot = m_library.snapshot();
    const std::optional<PublicationId> id = anyPublication(snapshot);
    if (!id)
        return "has nothing to note";
    const QString note = QString("Note %1 on work %2").arg(m_random()).arg(trueWorkAt(snapshot, *id));
    m_library.edit(snapshot, [&](Editor& editor) {
        addToCollection(editor, {&*id, 1}, "Survey");
        appendToNotes(editor, {&*id, 1}, note);
    });
    added({note});
    // Where records were merged and are split again, a note stays with one of them only.
    const bool isTelling = m_works[trueWorkAt(snapshot, *id)].title != "Editorial";
    if (isTelling && sourcesOf(snapshot.catalog, *id).size() == 1 && snapshot.user.itemsOf(*id).empty()) {
        for (const QString& file : m_current) {
            const std::vector<BibEntry>& entries = m_bibliographies[file];
            const auto isIt = [&](const BibEntry& entry) {
                return holdersOf(snapshot, entry) == std::vector{*id};
            };
            if (std::ranges::count_if(entries, isIt) == 1)
                m_notedEntries[note] = {file, std::ranges::find_if(entries, isIt)->key};
        }
    }
    return "writes “" + note + "” on " + qt(snapshot.catalog.identifierOf(*id));
}

QString Researcher::cite()
{
    const Snapshot snapshot = m_library.snapshot();
    const std::optional<PublicationId> id = anyPublication(snapshot);
    if (!id)
        return "has nothing to cite";
    const std::string key = carrel::cite(&m_library, snapshot, {*id}, {}, {}, KeyPattern()).keys.at(0);
    const int work = trueWorkAt(snapshot, *id);
    if (const int meant = m_citedKeys.emplace(key, work).first->second; meant != work)
        m_misstep = QString("The key %1 of work %2 was given to work %3").arg(qt(key)).arg(meant).arg(work);
    return QString("cites work %1, %2, as %3").arg(work).arg(qt(snapshot.catalog.identifierOf(*id)), qt(key));
}

QString Researcher::correct()
{
    const Snapshot snapshot = m_library.snapshot();
    const std::optional<PublicationId> id = anyPublication(snapshot);
    if (!id)
        return "has nothing to correct";
    Record record = snapshot.catalog.record(*id);
    const Work& truth = m_works[trueWorkOf(record)];
    if (below(2) == 0)
        record.title = truth.title.toStdString();
    else if (record.kind != Kind::Preprint)
        record.year = int16_t(truth.year), record.doi = truth.doi.toStdString();
    m_library.edit(snapshot, [&](Editor& editor) { correctRecord(editor, *id, record); });
    return "corrects " + qt(snapshot.catalog.identifierOf(*id));
}

QString Researcher::judgeVersions()
{
    const Snapshot snapshot = m_library.snapshot();
    const std::optional<PublicationId> id = anyPublication(snapshot);
    if (!id)
        return "has nothing to judge";
    const int work = trueWorkAt(snapshot, *id);
    if (below(3) == 0) {
        m_library.edit(snapshot,
                       [&](Editor& editor) { separateVersions(editor, linksOf(snapshot.user, {&*id, 1})); });
        std::erase_if(m_notedEntries, [&](const auto& noted) { return workOfNote(noted.first) == work; });
        return QString("parts the versions of work %1").arg(work);
    }
    for (const PublicationId other : snapshot.catalog.works().ids()) {
        if (other != *id && trueWorkAt(snapshot, other) == work) {
            const std::vector<VersionPair> pairs = pairsAmong(snapshot.catalog, std::array{*id, other});
            m_library.edit(snapshot, [&](Editor& editor) { linkVersions(editor, pairs); });
            return QString("links two records of work %1").arg(work);
        }
    }
    return "finds no duplicate";
}

QString Researcher::shareWith(Researcher& colleague)
{
    const Snapshot snapshot = m_library.snapshot();
    const Collection* survey = snapshot.user.findCollection("Survey");
    if (!survey)
        return "has nothing to share";
    Notes sent;
    for (const PublicationId id : snapshot.user.members(survey->id))
        for (const QString& note : notesAt(snapshot, id))
            sent.insert(note);
    const QString path = m_folder + "/survey.ttl";
    exportCollection(m_library, {.collection = "Survey", .path = path, .notes = true});
    const std::vector<Fact> before = colleague.m_library.snapshot().user.ledger().allFacts();
    importCollection(colleague.m_library, path);
    if (colleague.m_library.snapshot().user.ledger().allFacts() != before)
        colleague.added(sent);
    return "shares the collection";
}

QString Researcher::replay(bool undo)
{
    const QString title = (undo ? m_library.undo() : m_library.redo()).title;
    if (title.startsWith("Changed") || title.startsWith("Imported the collection")) {
        std::vector<Notes>& from = undo ? m_undoable : m_redoable;
        for (const QString& note : from.back())
            undo ? void(m_notes.erase(note)) : void(m_notes.insert(note));
        (undo ? m_redoable : m_undoable).push_back(from.back());
        from.pop_back();
    } else {
        m_current.clear();
    }
    m_notedEntries.clear();
    return (undo ? "undoes: " : "redoes: ") + title;
}

QString Researcher::fault()
{
    // At times as a new process finds it.
    const Snapshot snapshot = below(10) == 0 ? Library(m_library.folder()).snapshot() : m_library.snapshot();
    return m_misstep + faultOfNotes(snapshot) + faultOfKeys(snapshot) + faultOfEntries(snapshot);
}

QString Researcher::faultOfNotes(const Snapshot& snapshot) const
{
    Notes found;
    for (const PublicationId id : snapshot.catalog.allVersions().ids()) {
        const int work = trueWorkAt(snapshot, id);
        if (const int standing = trueWorkAt(snapshot, snapshot.catalog.workOf(id)); standing != work)
            return QString("Work %1 passes for a version of work %2").arg(work).arg(standing);
        for (const QString& note : notesAt(snapshot, id)) {
            if (workOfNote(note) != work)
                return QString("A note is on the wrong work: “%1” on %2").arg(note).arg(work);
            found.insert(note);
        }
    }
    for (const QString& note : m_notes)
        if (!found.contains(note))
            return "A note is lost: " + note;
    return found == m_notes ? QString() : "A note was not undone";
}

QString Researcher::faultOfKeys(const Snapshot& snapshot) const
{
    for (const auto& [key, work] : m_citedKeys) {
        if (!snapshot.user.ledger().itemWithKey(QByteArray::fromStdString(key)))
            return "A key is forgotten: " + qt(key);
        if (const auto id = snapshot.user.findKey(key); id && trueWorkAt(snapshot, *id) != work)
            return QString("A key is on the wrong work: %1 of %2 on %3")
                .arg(qt(key))
                .arg(work)
                .arg(trueWorkAt(snapshot, *id));
    }
    return {};
}

QString Researcher::faultOfEntries(const Snapshot& snapshot) const
{
    for (const QString& file : m_current) {
        for (const BibEntry& entry : m_bibliographies.at(file)) {
            const std::vector<PublicationId> holders = holdersOf(snapshot, entry);
            if (holders.empty())
                return "An entry was merged into another work: " + entry.key;
            for (const auto& [note, place] : m_notedEntries) {
                const auto showsIt = [&](PublicationId id) { return notesAt(snapshot, id).contains(note); };
                if (place == std::pair(file, entry.key) && !std::ranges::all_of(holders, showsIt))
                    return "A note did not follow its entry: “" + note + "” and " + entry.key;
            }
        }
    }
    return {};
}

} // namespace carrel::test
