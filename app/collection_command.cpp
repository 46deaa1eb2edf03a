// `carrel collection`.
#include "app/commands.h"
#include "app/import_output.h"
#include "app/rows.h"
#include "app/verbs.h"
#include "models/library/edits/collecting.h"
#include "models/library/edits/lists.h"
#include "models/library/edits/overview.h"
#include "models/library/edits/screening.h"
#include "models/library/sharing/linked_bibliography.h"
#include "models/library/sharing/sharing.h"

#include <QJsonArray>

namespace carrel {
namespace {

void listCollections(Call& call)
{
    const UserData& user = call.snapshot().user;
    const std::vector<Collection> all = user.subtree(0);
    const std::map<ListId, size_t> sizes = listSizes(user);
    const auto valuesOf = [&](size_t row) -> std::vector<QJsonValue> {
        const auto& [id, name, parent] = all[row];
        QJsonArray files;
        for (const LinkedBibliography& file : user.bibliographies())
            if (file.collection == id)
                files.append(file.path);
        return {name, qint64(sizes.contains(id) ? sizes.at(id) : 0),
                parent ? user.findCollection(parent)->name : QJsonValue(), files};
    };
    printRows(call, {{"name", "publications", "parent", "bibliographies"}, {}, all.size(), valuesOf});
}

void showCollection(Call& call)
{
    const Snapshot& snapshot = call.snapshot();
    printRows(call, publicationRows(snapshot,
                                    snapshot.user.members(snapshot.user.collection(argumentAt(call, 1)).id)));
}

void showScreening(Call& call)
{
    const Screening counts = screeningOf(call.snapshot(), call.selection(2), argumentAt(call, 1));
    printRows(call,
              {{"found", "screened", "excluded", "included"}, {}, 1, [&](size_t) -> std::vector<QJsonValue> {
                   return {qint64(counts.found), qint64(counts.screened()), qint64(counts.excluded),
                           qint64(counts.included)};
               }});
}

void showReasons(Call& call)
{
    const UserData& user = call.snapshot().user;
    const auto reasons = exclusionReasons(user, user.collection(argumentAt(call, 1)).id);
    printRows(call,
              {{"publications", "reason"}, {}, reasons.size(), [&](size_t row) -> std::vector<QJsonValue> {
                   return {qint64(reasons[row].second), reasons[row].first};
               }});
}

void addMatches(Call& call)
{
    const std::vector<PublicationId> matches = matchesToEdit(call, 2);
    commitEdit(call, [&](Editor& editor) {
        if (call.isSet("parent"))
            createCollectionIfNew(editor, argumentAt(call, 1), call.value("parent"));
        giveVerdict(editor, matches, argumentAt(call, 1), ScreeningVerdict::include());
    });
}

void excludeMatches(Call& call)
{
    const std::vector<PublicationId> matches = matchesToEdit(call, 2);
    commitEdit(call, [&](Editor& editor) {
        giveVerdict(editor, matches, argumentAt(call, 1), ScreeningVerdict::exclude(call.value("reason")));
    });
}

void moveMatches(Call& call)
{
    const size_t place = argumentAt(call, 2).toUInt();
    if (place == 0)
        throw UsageError(Tr::tr("A place is a whole number, from 1 on."));
    const std::vector<PublicationId> matches = matchesToEdit(call, 3);
    commitEdit(call,
               [&](Editor& editor) { moveInCollection(editor, matches, argumentAt(call, 1), place - 1); });
}

void exportToFile(Call& call)
{
    tell(exportCollection(call.library(),
                          {argumentAt(call, 1), argumentAt(call, 2),
                           call.isSet("format") ? call.value("format") : QString(), call.isSet("notes"),
                           call.isSet("excluded")},
                          call.progress()));
}

void importFromFile(Call& call)
{
    tellMerge(
        importCollection(call.libraryMadeIfNew(), argumentAt(call, 1), call.progress(), correctionsOf(call)));
}

void linkToFile(Call& call)
{
    tellOf(linkBibliography(call.library(), argumentAt(call, 1), argumentAt(call, 2), call.progress()));
}

void createNamed(Call& call)
{
    call.libraryMadeIfNew();
    withTwoNames(createCollection)(call);
}

} // namespace

std::vector<Command> collectionCommands()
{
    const std::vector<Verb> verbs{
        {"list", "", Tr::tr("The collections and their sizes."), Access::Reads, listCollections},
        {"add", "NAME QUERY", Tr::tr("Include the matches. Makes the collection if need be."), Access::Writes,
         addMatches},
        {"remove", "NAME QUERY", Tr::tr("Take the matches out, or take back their exclusion."),
         Access::Writes, withMatches(removeFromCollection)},
        {"show", "NAME", Tr::tr("Its papers, in its order."), Access::Reads, showCollection},
        {"move", "NAME PLACE QUERY", Tr::tr("Put the matches before the paper at that place."),
         Access::Writes, moveMatches},
        {"exclude", "NAME QUERY", Tr::tr("Screen the matches out."), Access::Writes, excludeMatches},
        {"screening", "NAME [QUERY]", Tr::tr("Count the matches by their verdicts."), Access::Reads,
         showScreening},
        {"reasons", "NAME", Tr::tr("Count the exclusions by their reasons."), Access::Reads, showReasons},
        {"create", "NAME [PARENT]", Tr::tr("Make an empty collection."), Access::Writes, createNamed},
        {"rename", "NAME NEW", Tr::tr("Give it another name."), Access::Writes,
         withTwoNames(renameCollection)},
        {"nest", "NAME [PARENT]", Tr::tr("Put it inside another, or at the top."), Access::Writes,
         withTwoNames(nestCollection)},
        {"delete", "NAME", Tr::tr("Delete it, and the collections inside it."), Access::Writes,
         withName(deleteCollection)},
        {"export", "NAME FILE", Tr::tr("Write it as .ttl, .md, .csv, .bib, .ris or .json."), Access::Writes,
         exportToFile},
        {"import", "FILE", Tr::tr("Merge a shared .ttl file into the library."), Access::Writes,
         importFromFile},
        {"link", "NAME FILE", Tr::tr("Write a .bib file, and keep it up to date."), Access::Writes,
         linkToFile},
        {"unlink", "FILE", Tr::tr("Stop keeping it up to date."), Access::Writes,
         withName(unlinkBibliography)},
    };
    const QList<QCommandLineOption> options{
        {"parent", Tr::tr("With add: make a new collection inside this one."), "NAME"},
        {"reason", Tr::tr("With exclude: why."), "TEXT"},
        {"notes", Tr::tr("With export: write your notes too.")},
        {"excluded", Tr::tr("With export to Markdown or CSV: list the excluded papers too.")},
        correctionsOption(),
        allOption(),
    };
    return {commandOfVerbs(
        "collection", Tr::tr("Fill, screen, export and import collections."), verbs, rowOptions() + options,
        Tr::tr("With export, --format is turtle, markdown, csv or any format of “carrel cite”.") +
            "\n\n  carrel collection add \"My survey\" pipeline parallel year:2019..\n"
            "  carrel collection export \"My survey\" survey.ttl --notes")};
}

} // namespace carrel
