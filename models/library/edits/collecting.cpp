#include "models/library/edits/collecting.h"

#include "models/library/edits/lists.h"

namespace carrel {

void createCollectionIfNew(Editor& editor, const QString& name, const QString& parent)
{
    if (!editor.latest().findCollection(name))
        createCollection(editor, name, parent);
}

void createCollectionOf(Editor& editor, Publications publications, const QString& name, const QString& parent)
{
    createCollection(editor, name, parent);
    if (!publications.empty())
        addToCollection(editor, publications, name);
}

void shiftInCollection(Editor& editor, Publications publications, const QString& name, Shift shift)
{
    const UserData& seen = editor.seen();
    const std::vector<PublicationId> members = seen.directMembers(seen.collection(name).id);
    const Selection moving(seen.catalog().publicationCount(), publications);
    std::vector<size_t> places;
    for (size_t place = 0; place < members.size(); ++place)
        if (moving.contains(members[place]))
            places.push_back(place);
    if (places.empty())
        return;

    // They go before the member that is above the first of them, or before the second one below the last.
    const size_t above = places.front() == 0 ? 0 : places.front() - 1;
    const size_t secondBelow = places.back() + 2;
    moveInCollection(editor, publications, name, shift == Shift::Up ? above : secondBelow);
}

} // namespace carrel
