#include "models/library/edits/records.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/following.h"
#include "models/library/work/fields.h"
#include "models/record/identifiers.h"

namespace carrel {
namespace {

void correctField(Editor& editor, ItemId item, const RecordField& field, const std::string& value,
                  const Record& uncorrected)
{
    checkLength(QByteArray::fromStdString(value));
    for (const ItemId link : editor.chainOf(item))
        editor.set({link, Property::Correction, field.number}, link == item && value != field.of(uncorrected)
                                                                   ? filled(QByteArray::fromStdString(value))
                                                                   : QByteArray());
}

void dropFacts(Editor& editor, PublicationId id, const std::function<bool(Property)>& chosen)
{
    for (const ItemId item : editor.itemsOf(id))
        for (const Fact& fact : editor.latest().ledger().item(item).facts)
            if (chosen(fact.key.property))
                editor.set(fact.key, {});
}

QString titleOf(const Editor& editor, PublicationId id)
{
    return qt(withoutFinalStop(editor.seen().catalog().title(id)));
}

} // namespace

void correctRecord(Editor& editor, PublicationId id, const Record& typed)
{
    const Record shown = editor.seen().catalog().record(id);
    Record edited = typed;
    // Another name altogether is another venue, to which the old one's key and full name do not apply.
    if (edited.venue.find(shown.venue) == std::string::npos &&
        shown.venue.find(edited.venue) == std::string::npos)
        for (const auto field : {&Record::venueKey, &Record::venueTitle})
            if (edited.*field == shown.*field)
                (edited.*field).clear();
    const ItemId item = editor.itemFor(id);
    const Record uncorrected = editor.ledger().uncorrected(item);
    for (const RecordField& field : recordFields())
        if (field.of(edited) != field.of(shown))
            correctField(editor, item, field, field.of(edited), uncorrected);
    // What a later import says of the order is not about this list.
    if (const RecordField& order = recordField("author_order"); edited.authors != shown.authors)
        editor.set({item, Property::Correction, order.number},
                   filled(QByteArray::fromStdString(order.of(edited))));
    editor.describe(Tr::tr("Corrected “%1”").arg(titleOf(editor, id)));
}

void revertRecord(Editor& editor, PublicationId id)
{
    dropFacts(editor, id, [](Property property) { return property == Property::Correction; });
    editor.describe(Tr::tr("Reverted “%1”").arg(titleOf(editor, id)));
}

ItemId addRecord(Editor& editor, const Record& record)
{
    if (trimmed(record.title).empty())
        throw UsageError(Tr::tr("A publication needs a title."));
    Record derived = record;
    deriveFields(derived);
    const ItemId item = editor.itemFor(derived);
    const bool hasSource = editor.ledger().item(item).publication.has_value();
    const bool isThere = hasSource || editor.ledger().holds(item);
    const Record uncorrected = editor.ledger().uncorrected(item);
    const Record known = editor.ledger().corrected(item);
    for (const RecordField& field : recordFields())
        if (!isThere || field.of(known).empty())
            correctField(editor, item, field, field.of(derived), uncorrected);
    editor.set({item, Property::Own}, yes);
    if (!hasSource)
        linkToVersions(editor, item, editor.ledger().built());
    editor.describe(Tr::tr("Added “%1”").arg(qt(record.title)));
    return item;
}

void deleteRecord(Editor& editor, PublicationId id)
{
    dropFacts(editor, id, [](Property property) { return property != Property::Key; });
    const std::vector<ItemId> items = editor.itemsOf(id);
    editor.latest().ledger().forEach(Property::Version, [&](const Fact& fact) {
        if (std::ranges::count(items, fact.key.object) > 0)
            editor.set(fact.key, {});
    });
    editor.describe(Tr::tr("Deleted “%1”").arg(titleOf(editor, id)));
}

} // namespace carrel
