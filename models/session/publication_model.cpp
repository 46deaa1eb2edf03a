#include "models/session/publication_model.h"

#include "models/base/text.h"
#include "models/catalog/ordering.h"
#include "models/record/text/maths.h"

namespace carrel {
namespace {

using Model = PublicationModel;

template <class Range, class TextOf>
QString listOf(const Range& range, TextOf textOf)
{
    QStringList texts;
    for (const auto& one : range)
        texts << std::invoke(textOf, one);
    return texts.join(", ");
}

QString markCell(const Marks& marks, int column)
{
    switch (column) {
    case Model::CitationKey: return qt(marks.citationKey);
    case Model::Star: return marks.starred ? "★" : "";
    case Model::Status: return marks.status == ReadingStatus::Unread ? QString() : statusLabel(marks.status);
    case Model::Tags: return listOf(marks.tags, &Tag::name);
    case Model::Collections: return listOf(marks.collections, &Collection::name);
    case Model::Excluded:
        return listOf(marks.exclusions,
                      [](const Exclusion& one) { return one.reason.isEmpty() ? one.from.name : one.reason; });
    case Model::Note: return marks.note.left(300).simplified();
    default: return marks.pdf.section(u'/', -1);
    }
}

RowIds listPublications(const View& view, int column, const Progress& progress)
{
    constexpr std::array fields{SortField::Title, SortField::Author, SortField::Venue, SortField::Year,
                                SortField::Type,  SortField::Pages,  SortField::Doi,   SortField::Key};
    const Catalog& catalog = view.snapshot.catalog;
    if (column == Model::Year)
        return RowIds(Listing(catalog, view.selection));
    const bool byMarks = column >= std::ssize(fields);
    std::vector<PublicationId> ids =
        ordered(catalog, *view.selection,
                byMarks || column == Model::ownOrder ? SortField::Year : fields[column], progress);
    if (byMarks)
        sortByText(
            ids,
            [&](PublicationId id) {
                return markCell(view.snapshot.user.marks(id), column).toCaseFolded().toStdString();
            },
            progress);
    if (column == Model::ownOrder && view.isCollection())
        ids = view.snapshot.user.members(view.collection()->id);
    std::vector<uint32_t> numbers(ids.size());
    std::ranges::transform(ids, numbers.begin(), [](PublicationId id) { return indexOf(id); });
    return RowIds(std::move(numbers));
}

} // namespace

PublicationModel::PublicationModel(Session& session)
    : ListingModel(session,
                   {{"title", tr("Title"), 50, true, false, SearchField::Title},
                    {"authors", tr("Authors"), 28, false, false, SearchField::Author},
                    {"venue", tr("Venue"), 16, true, false, SearchField::Venue},
                    {"year", tr("Year"), 8, true, true},
                    {"type", tr("Type"), 18, false},
                    {"pages", tr("Pages"), 12, false},
                    {"doi", tr("DOI"), 28, false},
                    {"key", tr("dblp Key"), 28, false},
                    {"citationKey", tr("Citation Key"), 22, false},
                    {"star", tr("Star"), 8, false},
                    {"status", tr("Status"), 11, false},
                    {"tags", tr("Tags"), 16, false},
                    {"collections", tr("Collections"), 18, false},
                    {"excluded", tr("Excluded"), 18, false},
                    {"note", tr("Note"), 28, false},
                    {"pdf", tr("PDF"), 18, false}},
                   listPublications, Year)
{
}

Qt::ItemFlags PublicationModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? ListingModel::flags(index) | Qt::ItemIsDragEnabled : Qt::NoItemFlags;
}

QStringList PublicationModel::cellsOf(uint32_t id) const
{
    const Record record = view().snapshot.catalog.record(PublicationId(id));
    const std::span<const Signature> people = record.authors.empty() ? record.editors : record.authors;
    constexpr size_t mostNames = 40;
    QStringList cells{qt(plainTitle(record.title)).left(1'000),
                      namesOf(people.first(std::min(people.size(), mostNames))).join(", ") +
                          (people.size() > mostNames ? ", …" : ""),
                      qt(record.venue).left(300),
                      record.year ? QString::number(record.year) : QString(),
                      kindLabel(record.kind),
                      qt(record.pages),
                      qt(record.doi),
                      qt(record.key)};
    const Marks marks = view().snapshot.user.marks(PublicationId(id));
    for (int column = CitationKey; column <= Pdf; ++column)
        cells << markCell(marks, column);
    return cells;
}

} // namespace carrel
