#include "models/library/sharing/reading_lists.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/bibliography/entry.h"
#include "models/bibliography/markdown.h"

namespace carrel {
namespace {

struct Row {
    Record record;
    Marks marks;
    std::optional<QString> reason; ///< if it is excluded
};

std::vector<Row> rowsOf(const UserData& user, ListId collection, const CollectionExport& request)
{
    std::vector<Row> rows;
    for (const PublicationId id : user.directMembers(collection))
        rows.push_back({user.catalog().record(id), user.marks(id)});
    if (!request.excluded)
        return rows;
    const auto included = qsizetype(rows.size());
    Selection excluded = user.excluded(collection);
    excluded &= user.catalog().works();
    excluded.forEach([&](PublicationId id) {
        const Marks marks = user.marks(id);
        for (const auto& [from, reason] : marks.exclusions)
            if (from.id == collection)
                rows.push_back({user.catalog().record(id), marks, reason});
    });
    std::ranges::sort(rows.begin() + included, rows.end(), {}, &Row::record);
    return rows;
}

QString tagsOf(const Marks& marks, const QString& separator)
{
    QStringList names;
    for (const Tag& tag : marks.tags)
        names += tag.name;
    return names.join(separator);
}

QString markdownItem(const Row& row, int number, bool withNote)
{
    const Record& record = row.record;
    QStringList lines{namesOf(record.authors).join(", "), venueAndYear(record)};
    if (!row.marks.tags.empty())
        lines += Tr::tr("Tags: %1").arg(tagsOf(row.marks, ", "));
    if (row.reason)
        lines += row.reason->isEmpty() ? Tr::tr("Excluded") : Tr::tr("Excluded: %1").arg(*row.reason);
    lines.removeAll(QString());

    const QString bullet = row.reason ? "- " : QString::number(number) + ". ";
    const QString indent(bullet.size(), u' ');
    QString item = bullet + "**" + markdownLink(record) + "**";
    if (!lines.isEmpty())
        item += "  \n" + indent + markdownText(lines.join(" · "));
    if (withNote && !row.marks.note.isEmpty())
        for (const QString& line : row.marks.note.trimmed().split(u'\n'))
            item += u'\n' + indent + QString("> " + markdownText(line)).trimmed();
    return item + "\n\n";
}

} // namespace

std::string readingListOf(const UserData& user, const CollectionExport& request)
{
    QString text;
    std::map<ListId, int> depths;
    for (const Collection& collection : user.subtree(user.collection(request.collection).id)) {
        const int depth = depths[collection.parent] + 1;
        depths[collection.id] = depth;
        text += QString(std::min(depth, 6), u'#') + u' ' + markdownText(collection.name) + "\n\n";
        int number = 0;
        for (const Row& row : rowsOf(user, collection.id, request))
            text += markdownItem(row, ++number, request.notes);
    }
    return text.chopped(1).toStdString();
}

std::string csvOf(const UserData& user, const CollectionExport& request)
{
    const auto line = [&](std::vector<std::string> cells) {
        if (!request.notes)
            cells.pop_back(); // the note is the last
        return csvLine(cells);
    };
    std::string text = line({"citation_key", "title", "authors", "year", "venue", "type", "doi", "link",
                             "collection", "verdict", "reason", "tags", "status", "starred", "note"});
    for (const Collection& collection : user.subtree(user.collection(request.collection).id))
        for (const auto& [record, marks, reason] : rowsOf(user, collection.id, request))
            text += line({marks.citationKey, std::string(withoutFinalStop(record.title)),
                          namesOf(record.authors).join("; ").toStdString(), yearOf(record),
                          venueAsWritten(record), std::string(kindName(record.kind)), record.doi,
                          linkOf(record), collection.name.toStdString(), reason ? "excluded" : "included",
                          reason.value_or(QString()).toStdString(), tagsOf(marks, "; ").toStdString(),
                          std::string(statusName(marks.status)), marks.starred ? "yes" : "no",
                          marks.note.toStdString()});
    return text;
}

} // namespace carrel
