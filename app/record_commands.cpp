// `carrel record`, `carrel duplicates` and `carrel person`.
#include "app/commands.h"
#include "app/rows.h"
#include "app/verbs.h"
#include "models/base/text.h"
#include "models/library/edits/keys.h"
#include "models/library/edits/lists.h"
#include "models/library/edits/people.h"
#include "models/library/edits/record_entry.h"
#include "models/library/edits/records.h"
#include "models/library/edits/versions.h"
#include "models/library/work/fields.h"
#include "models/record/identifiers.h"
#include "models/search/people.h"

#include <QJsonArray>

namespace carrel {
namespace {

Record withAssignments(const Record& before, const QStringList& assignments)
{
    Record record = before;
    for (const QString& assignment : assignments) {
        const qsizetype sign = assignment.indexOf(u'=');
        if (sign < 0)
            throw UsageError(Tr::tr("Write FIELD=VALUE, not “%1”.").arg(assignment));
        const QString name = assignment.left(sign);
        const QString value = assignment.mid(sign + 1);
        if (name == "authors") {
            record.authors = signaturesFromText(value, before.authors);
            record.order = AuthorOrder::Known;
        } else if (name == "editors") {
            record.editors = signaturesFromText(value, before.editors);
        } else {
            recordField(name.toStdString()).set(record, value.toStdString());
        }
    }
    return checkedRecord(before, record);
}

PublicationId theOneMatch(Call& call, const QString& query)
{
    const std::vector<PublicationId> ids = call.snapshot().select(queryToEdit(call, query)).ids();
    if (ids.size() != 1)
        throw UsageError(Tr::tr("The query must match one publication, but matches %L1.").arg(ids.size()));
    return ids.front();
}

void addOwnRecord(Call& call)
{
    const Record record = withAssignments({}, call.arguments().mid(1));
    call.libraryMadeIfNew();
    commitEdit(call, [&](Editor& editor) { addRecord(editor, record); });
}

void correctFields(Call& call)
{
    const PublicationId id = theOneMatch(call, argumentAt(call, 1));
    const Record record = withAssignments(call.snapshot().catalog.record(id), call.arguments().mid(2));
    commitEdit(call, [&](Editor& editor) { saveRecord(editor, id, record, {}); });
}

void giveKey(Call& call)
{
    const PublicationId id = theOneMatch(call, call.query(2));
    commitEdit(call, [&](Editor& editor) { setCitationKey(editor, id, argumentAt(call, 1).toStdString()); });
}

std::function<void(Call&)> withTheOneMatch(void (*change)(Editor&, PublicationId))
{
    return [change](Call& call) {
        const PublicationId id = theOneMatch(call, call.query(1));
        commitEdit(call, [&](Editor& editor) { change(editor, id); });
    };
}

Command recordCommand()
{
    return commandOfVerbs(
        "record", Tr::tr("Enter a publication by hand, or correct one."),
        {{"add", "FIELD=VALUE...", Tr::tr("Enter a publication."), Access::Writes, addOwnRecord},
         {"correct", "QUERY FIELD=VALUE...", Tr::tr("Correct the one match."), Access::Writes, correctFields},
         {"key", "KEY QUERY", Tr::tr("Cite the one match by this key from now on."), Access::Writes, giveKey},
         {"revert", "QUERY", Tr::tr("Drop the corrections of the one match."), Access::Writes,
          withTheOneMatch(revertRecord)},
         {"delete", "QUERY", Tr::tr("Drop all your work on the one match."), Access::Writes,
          withTheOneMatch(deleteRecord)}},
        {allOption()},
        Tr::tr(
            "The fields include title, authors, year, type, venue, doi, url and accessed. Authors are parted\n"
            "by “;”, and a group is written in braces.") +
            "\n\n  carrel record add type=software title=Toolkit \"authors={Toolkit Team}\" year=2024");
}

void listDoubtfulPairs(Call& call)
{
    const Catalog& catalog = call.snapshot().catalog;
    const std::vector<VersionPair> pairs = catalog.doubtfulPairs(call.selection(1), call.progress());
    const auto valuesOf = [&](size_t row) {
        const auto [first, second] = pairs[row];
        std::vector<QJsonValue> values;
        for (const PublicationId id : {first, second}) {
            const Record record = catalog.record(id);
            values.insert(values.end(), {qt(catalog.identifierOf(id)), qt(record.title),
                                         textOrNull(record.venue), numberOrNull(record.year)});
        }
        const Record one = catalog.record(first);
        const Record other = catalog.record(second);
        values.emplace_back(QJsonArray::fromStringList(agreementsIn(evidenceOn(one, other))));
        values.emplace_back(QJsonArray::fromStringList(differencesBetween(one, other)));
        return values;
    };
    printRows(call, {{"id", "title", "venue", "year", "other_id", "other_title", "other_venue", "other_year",
                      "evidence", "differences"},
                     {"title", "other_title", "evidence", "differences"},
                     pairs.size(),
                     valuesOf});
}

std::vector<VersionPair> pairsToJudge(Call& call)
{
    const Selection selection = call.snapshot().select(queryToEdit(call, call.query(1)));
    return call.snapshot().catalog.doubtfulPairs(selection, call.progress());
}

void acceptPairs(Call& call)
{
    const Acceptable acceptable = acceptableAmong(call.snapshot().catalog, pairsToJudge(call));
    commitEdit(call, [&](Editor& editor) { linkVersions(editor, acceptable.pairs); });
    call.tellAfterwards(acceptable.remark);
}

void rejectPairs(Call& call)
{
    const std::vector<VersionPair> pairs = pairsToJudge(call);
    commitEdit(call, [&](Editor& editor) { separateVersions(editor, pairs); });
}

void linkMatches(Call& call)
{
    const std::vector<VersionPair> pairs = pairsAmong(call.snapshot().catalog, matchesToEdit(call, 1));
    commitEdit(call, [&](Editor& editor) { linkVersions(editor, pairs); });
}

void preferMatch(Call& call)
{
    const PublicationId id = theOneMatch(call, narrowed(call.query(1), "versions:all"));
    commitEdit(call, [&](Editor& editor) { preferVersion(editor, id); });
}

void unlinkMatches(Call& call)
{
    const std::vector<VersionPair> pairs = linksOf(call.snapshot().user, matchesToEdit(call, 1));
    commitEdit(call, [&](Editor& editor) { separateVersions(editor, pairs); });
}

Command duplicatesCommand()
{
    return commandOfVerbs(
        "duplicates", Tr::tr("Review the publications that may be one work."),
        {{"list", "[QUERY]", Tr::tr("The doubtful pairs that a match is in."), Access::Reads,
          listDoubtfulPairs},
         {"accept", "QUERY", Tr::tr("Make each of those pairs one work."), Access::Writes, acceptPairs},
         {"reject", "QUERY", Tr::tr("Remember that those pairs are different."), Access::Writes, rejectPairs},
         {"link", "QUERY", Tr::tr("Make all the matches one work."), Access::Writes, linkMatches},
         {"prefer", "QUERY", Tr::tr("Show and cite the work as the one version that matches."),
          Access::Writes, preferMatch},
         {"unlink", "QUERY", Tr::tr("Part the matches from their other versions."), Access::Writes,
          unlinkMatches}},
        rowOptions() << allOption(), "  carrel duplicates list year:2020..");
}

Command personCommand()
{
    const auto personAt = [](Call& call, qsizetype place) {
        return authorCalled(call.snapshot().catalog, argumentAt(call, place));
    };
    const auto join = [=](Call& call) {
        const std::array people{personAt(call, 1), personAt(call, 2)};
        commitEdit(call, [&](Editor& editor) { joinPeople(editor, people[0], people[1]); });
    };
    const auto part = [=](Call& call) {
        const PersonId person = personAt(call, 1);
        commitEdit(call, [&](Editor& editor) { separatePerson(editor, person); });
    };
    return commandOfVerbs(
        "person", Tr::tr("Declare two authors the same, or different."),
        {{"same", "NAME OTHER", Tr::tr("The first is the second, and takes that name."), Access::Writes,
          join},
         {"different", "NAME", Tr::tr("Part an author from the names that were joined to them."),
          Access::Writes, part}},
        {}, "  carrel person same \"D. K. Panda\" \"Dhabaleswar K. Panda\"");
}

} // namespace

std::vector<Command> recordCommands()
{
    return {recordCommand(), duplicatesCommand(), personCommand()};
}

} // namespace carrel
