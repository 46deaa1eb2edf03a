#include "models/citing/corrections.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/citation/entry.h"
#include "models/citation/keys.h"
#include "models/curation/keys.h"
#include "models/curation/records.h"
#include "models/record/identifiers.h"

#include <QRegularExpression>
#include <QUrl>

namespace carrel {
namespace {

std::string webAddress(std::string_view text)
{
    const QString typed = qt(text);
    const QUrl url(typed.contains("://") ? typed : "https://" + typed);
    return url.isValid() && url.host().contains(u'.') ? url.toEncoded().toStdString() : "";
}

/// A correction fixes the whole list of authors, so records whose order may yet be learnt are left alone.
void spreadSplits(Editor& editor, const Catalog& catalog, PublicationId id, const Record& edited)
{
    const Record before = catalog.record(id);
    const auto people = catalog.authors(id);
    std::map<PublicationId, Record> others;
    for (const Signature& author : edited.authors) {
        const auto old = std::ranges::find(before.authors, author.name, &Signature::name);
        const auto place = size_t(old - before.authors.begin());
        if (old == before.authors.end() || old->parts == author.parts ||
            people.size() != before.authors.size())
            continue;
        for (const PublicationId other : catalog.publicationsOf(people[place])) {
            Record& record = others.try_emplace(other, catalog.record(other)).first->second;
            for (Signature& signature : record.authors)
                if (signature.name == author.name)
                    signature.parts = author.parts;
        }
    }
    for (const auto& [other, record] : others)
        if (other != id && record.order == AuthorOrder::Known)
            correctRecord(editor, other, record);
}

} // namespace

Record checkedRecord(const Record& before, Record typed)
{
    for (const TextField& field : textFields)
        if (std::string& text = typed.*field.member; text != before.*field.member)
            text = qt(text).simplified().normalized(QString::NormalizationForm_C).toStdString();
    const auto parse = [&](std::string Record::* member, const auto& parser, const QString& complaint) {
        std::string& text = typed.*member;
        if (text.empty() || text == before.*member)
            return;
        text = parser(text);
        if (text.empty())
            throw UsageError(complaint);
    };
    if (typed.title.empty())
        throw UsageError(Tr::tr("A publication needs a title."));
    parse(&Record::doi, parseDoi, Tr::tr("A DOI looks like 10.1145/3236367.3236381."));
    parse(&Record::arxiv, parseArxiv, Tr::tr("An arXiv id looks like 1712.09388."));
    parse(&Record::url, webAddress, Tr::tr("A web address looks like https://example.org/page."));
    if (!typed.accessed.empty() && typed.accessed != before.accessed && !accessDateOf(typed).isValid())
        throw UsageError(Tr::tr("Write the day of access as year-month-day, such as 2026-11-30."));
    if (typed.pages != before.pages)
        typed.pages = qt(typed.pages).replace(QRegularExpression(R"( ?\p{Pd}+ ?)"), "-").toStdString();
    return typed;
}

void checkKey(const Snapshot& snapshot, std::optional<PublicationId> id, const std::string& key)
{
    if (key.empty())
        return;
    if (!isUsableKey(key))
        throw UsageError(
            Tr::tr("A citation key cannot be empty, nor hold spaces or any of %1").arg(",{}%#\\~\""));
    const Catalog& catalog = snapshot.catalog;
    std::vector<PublicationId> owners = catalog.find("cite:" + asciiLower(key));
    if (const auto stored = snapshot.user.findKey(key))
        owners = {*stored};
    if (!owners.empty() && std::ranges::none_of(owners, [&](auto owner) {
            return id && catalog.workOf(owner) == catalog.workOf(*id);
        }))
        throw UsageError(Tr::tr("The citation key “%1” belongs to another publication.").arg(qt(key)));
}

void saveRecord(Editor& editor, std::optional<PublicationId> id, const Record& record, const std::string& key)
{
    if (!id) {
        const ItemId item = addRecord(editor, record);
        if (!key.empty())
            claimKey(editor, item, QByteArray::fromStdString(key));
        return;
    }
    if (!key.empty())
        setCitationKey(editor, *id, key);
    spreadSplits(editor, editor.seen().catalog(), *id, record);
    correctRecord(editor, *id, record);
}

} // namespace carrel
