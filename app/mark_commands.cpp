// `carrel tag`, `carrel mark` and `carrel saved`.
#include "app/commands.h"
#include "app/rows.h"
#include "app/verbs.h"
#include "models/base/text.h"
#include "models/library/edits/lists.h"
#include "models/library/edits/notes.h"
#include "models/library/edits/overview.h"

#include <QJsonArray>

namespace carrel {
namespace {

void listTags(Call& call)
{
    const std::vector<Tag>& tags = call.snapshot().user.tags();
    const std::map<ListId, size_t> sizes = listSizes(call.snapshot().user);
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const auto& [id, name, colour] = tags[row];
        return {name, qint64(sizes.contains(id) ? sizes.at(id) : 0), colour};
    };
    printRows(call, {{"name", "publications", "colour"}, {}, tags.size(), valuesOf});
}

Command tagCommand()
{
    return commandOfVerbs(
        "tag", Tr::tr("Tag publications, and manage the tags."),
        {{"list", "", Tr::tr("The tags and their sizes."), Access::Reads, listTags},
         {"add", "NAME QUERY", Tr::tr("Tag the matches."), Access::Writes, withMatches(addTag)},
         {"remove", "NAME QUERY", Tr::tr("Take the tag from the matches."), Access::Writes,
          withMatches(removeTag)},
         {"rename", "NAME NEW", Tr::tr("Give it another name."), Access::Writes, withTwoNames(renameTag)},
         {"colour", "NAME #RRGGBB", Tr::tr("Give it another colour."), Access::Writes,
          withTwoNames(colourTag)},
         {"delete", "NAME", Tr::tr("Delete it from all papers."), Access::Writes, withName(deleteTag)}},
        rowOptions() << allOption(), "  carrel tag add collectives allreduce OR all-reduce");
}

void listMarks(Call& call)
{
    const Snapshot& snapshot = call.snapshot();
    const std::vector<PublicationId> ids = matchesFrom(call, 1);
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const Marks marks = snapshot.user.marks(ids[row]);
        QJsonArray exclusions;
        for (const auto& [from, reason] : marks.exclusions)
            exclusions.append(reason.isEmpty() ? from.name : from.name + ": " + reason);
        return {qt(snapshot.catalog.title(ids[row])), marks.starred, qt(statusName(marks.status)),
                textOrNull(marks.pdf.toStdString()),  exclusions,    textOrNull(marks.note.toStdString())};
    };
    printRows(call, {{"title", "starred", "status", "pdf", "excluded", "note"}, {}, ids.size(), valuesOf});
}

template <class Value>
std::function<void(Call&)> markingAs(void (*change)(Editor&, Publications, Value),
                                     std::remove_cvref_t<Value> value)
{
    return [=](Call& call) {
        const std::vector<PublicationId> matches = matchesToEdit(call, 1);
        commitEdit(call, [&](Editor& editor) { change(editor, matches, value); });
    };
}

Command markCommand()
{
    return commandOfVerbs(
        "mark", Tr::tr("Give publications a star, a reading status, a note or a PDF."),
        {{"list", "[QUERY]", Tr::tr("The marks of the matches."), Access::Reads, listMarks},
         {"star", "QUERY", Tr::tr("Star them."), Access::Writes, markingAs(setStar, true)},
         {"unstar", "QUERY", Tr::tr("Take their stars."), Access::Writes, markingAs(setStar, false)},
         {"unread", "QUERY", Tr::tr("Mark them as unread."), Access::Writes,
          markingAs(setStatus, ReadingStatus::Unread)},
         {"reading", "QUERY", Tr::tr("Mark them as being read."), Access::Writes,
          markingAs(setStatus, ReadingStatus::Reading)},
         {"read", "QUERY", Tr::tr("Mark them as read."), Access::Writes,
          markingAs(setStatus, ReadingStatus::Read)},
         {"note", "TEXT QUERY", Tr::tr("Add a paragraph to their notes."), Access::Writes,
          withMatches(appendToNotes)},
         {"set-note", "TEXT QUERY", Tr::tr("Replace their notes; an empty text removes them."),
          Access::Writes, withMatches(setNotes)},
         {"pdf", "FILE QUERY", Tr::tr("Link a file; an empty name removes the link."), Access::Writes,
          withMatches(linkPdf)}},
        rowOptions() << allOption(), "  carrel mark note \"Compare with GPipe.\" PipeDream");
}

void listSearches(Call& call)
{
    const Snapshot& snapshot = call.snapshot();
    const std::vector<SavedSearch>& searches = snapshot.user.searches();
    const SavedSearchCounts counts = countSavedSearches(snapshot, {}, call.progress());
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const SavedSearch& search = searches[row];
        const SearchCounts& hits = counts.bySearch.at(search.id);
        return {search.name, qint64(hits.all), qint64(hits.fresh), search.query};
    };
    printRows(call, {{"name", "publications", "new", "query"}, {}, searches.size(), valuesOf});
}

void addSearch(Call& call)
{
    call.libraryMadeIfNew();
    const Snapshot& snapshot = call.snapshot();
    commitEdit(call,
               [&](Editor& editor) { saveSearch(editor, snapshot, argumentAt(call, 1), call.query(2)); });
}

void markSeen(Call& call)
{
    const Snapshot& snapshot = call.snapshot();
    const QString name = snapshot.user.search(argumentAt(call, 1)).name;
    call.library().edit(
        snapshot, [&](Editor& editor) { markSearchSeen(editor, snapshot, name); }, call.progress());
}

Command savedCommand()
{
    return commandOfVerbs(
        "saved", Tr::tr("Save searches, and see what is new in them."),
        {{"list", "", Tr::tr("The saved searches, with the number of new hits."), Access::Reads,
          listSearches},
         {"add", "NAME QUERY", Tr::tr("Save a search, or change its query."), Access::Writes, addSearch},
         {"seen", "NAME", Tr::tr("Count its hits as new no longer."), Access::Writes, markSeen},
         {"rename", "NAME NEW", Tr::tr("Give it another name."), Access::Writes, withTwoNames(renameSearch)},
         {"delete", "NAME", Tr::tr("Delete it."), Access::Writes, withName(deleteSearch)}},
        rowOptions(), "  carrel saved add Collectives topic:comm\n  carrel search new:Collectives");
}

} // namespace

std::vector<Command> markCommands()
{
    return {tagCommand(), markCommand(), savedCommand()};
}

} // namespace carrel
