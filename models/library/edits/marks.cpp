#include "models/library/edits/marks.h"

#include "models/base/error.h"
#include "models/library/edits/lists.h"

#include <QFileInfo>

namespace carrel {

static int setOnWorks(Editor& editor, Publications publications, Property property, qint64 object,
                      const QByteArray& value)
{
    return int(std::ranges::count_if(
        publications, [&](PublicationId id) { return setOnWork(editor, id, property, object, value); }));
}

bool setOnWork(Editor& editor, PublicationId id, Property property, qint64 object, const QByteArray& value)
{
    const size_t changesBefore = editor.changes().size();
    const std::vector<ItemId> items = editor.itemsOfWork(id);
    const auto hasIt = [&](ItemId item) { return editor.ledger().value({item, property, object}) == value; };
    if (!value.isEmpty() && std::ranges::none_of(items, hasIt))
        editor.set({editor.itemFor(id), property, object}, value);
    for (const ItemId item : items)
        if (!hasIt(item))
            editor.set({item, property, object}, {});
    return editor.changes().size() > changesBefore;
}

QByteArray valueAmong(const Editor& editor, const std::vector<ItemId>& items, Property property,
                      qint64 object)
{
    for (const ItemId item : items)
        if (QByteArray value = editor.ledger().value({item, property, object}); !value.isEmpty())
            return value;
    return {};
}

void setStar(Editor& editor, Publications publications, bool starred)
{
    const int count = setOnWorks(editor, publications, Property::Star, 0, starred ? yes : "");
    editor.describe(starred ? Tr::tr("Starred %Ln paper(s)", nullptr, count)
                            : Tr::tr("Took the star from %Ln paper(s)", nullptr, count));
}

void toggleStar(Editor& editor, Publications publications)
{
    const auto lacksStar = [&](PublicationId id) {
        return valueAmong(editor, editor.itemsOfWork(id), Property::Star).isEmpty();
    };
    setStar(editor, publications, std::ranges::any_of(publications, lacksStar));
}

void setStatus(Editor& editor, Publications publications, ReadingStatus status)
{
    const QByteArray value = status == ReadingStatus::Unread ? QByteArray() : QByteArray::number(int(status));
    const int count = setOnWorks(editor, publications, Property::Status, 0, value);
    editor.describe(Tr::tr("Marked %Ln paper(s) as “%1”", nullptr, count).arg(statusLabel(status)));
}

void linkPdf(Editor& editor, Publications publications, const QString& path)
{
    const QFileInfo file(path);
    if (!path.isEmpty() && !file.isFile())
        throw Error(Tr::tr("There is no file %1.").arg(path));
    const int count = setOnWorks(editor, publications, Property::Pdf, 0,
                                 path.isEmpty() ? QByteArray() : file.absoluteFilePath().toUtf8());
    editor.describe(path.isEmpty() ? Tr::tr("Unlinked %Ln PDF file(s)", nullptr, count)
                                   : Tr::tr("Linked %1").arg(file.fileName()));
}

void addTag(Editor& editor, Publications publications, const QString& name)
{
    const int count = setOnWorks(editor, publications, Property::Tagged, ensureTag(editor, name), yes);
    editor.describe(Tr::tr("Tagged %Ln paper(s) “%1”", nullptr, count).arg(name));
}

void removeTag(Editor& editor, Publications publications, const QString& name)
{
    const int count = setOnWorks(editor, publications, Property::Tagged, editor.latest().tag(name).id, {});
    editor.describe(Tr::tr("Took the tag “%1” from %Ln paper(s)", nullptr, count).arg(name));
}

QStringList tagsOnAll(const UserData& user, Publications publications)
{
    if (publications.empty())
        return {};
    const Selection chosen(user.catalog().publicationCount(), publications);
    QStringList names;
    for (const Tag& tag : user.marks(publications.front()).tags) {
        const auto isThisTag = [&](const Fact& fact) { return fact.key.object == tag.id; };
        if (user.having(Property::Tagged, isThisTag).countShared(chosen) == chosen.count())
            names += tag.name;
    }
    return names;
}

} // namespace carrel
