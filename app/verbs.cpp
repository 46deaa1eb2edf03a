#include "app/verbs.h"

#include "models/catalog/ordering.h"

namespace carrel {
namespace {

/// Whether `count` arguments suit what the help says of the verb.
bool takes(const Verb& verb, qsizetype count, bool forAll)
{
    const QStringList words = verb.arguments.split(u' ', Qt::SkipEmptyParts);
    const auto isRequired = [&](const QString& word) {
        const bool isReplacedByAll = forAll && word == "QUERY";
        return !word.startsWith(u'[') && !isReplacedByAll;
    };
    if (count < std::ranges::count_if(words, isRequired))
        return false;
    const bool takesAnyMore =
        !words.isEmpty() && (words.back().contains("QUERY") || words.back().contains("..."));
    return takesAnyMore || count <= words.size();
}

bool hasOption(const QList<QCommandLineOption>& options, const QString& name)
{
    return std::ranges::any_of(options,
                               [&](const QCommandLineOption& one) { return one.names().contains(name); });
}

} // namespace

Command commandOfVerbs(const QString& name, const QString& summary, const std::vector<Verb>& verbs,
                       const QList<QCommandLineOption>& options, const QString& examples)
{
    QStringList names;
    QString details;
    for (const Verb& verb : verbs) {
        names += verb.name;
        details +=
            "  " + QString(verb.name + u' ' + verb.arguments).leftJustified(27) + u' ' + verb.summary + u'\n';
    }
    const auto run = [name, names, verbs, options](Call& call) {
        const qsizetype place = call.arguments().isEmpty() ? 0 : names.indexOf(argumentAt(call, 0));
        if (place < 0)
            throw UsageError(Tr::tr("After “%1” comes one of: %2.").arg(name, names.join(", ")));
        const Verb& verb = verbs[place];
        const bool forAll = hasOption(options, "all") && call.isSet("all");
        if (!takes(verb, std::max<qsizetype>(call.arguments().size() - 1, 0), forAll))
            throw UsageError(
                Tr::tr("Write “%1”.").arg(QStringList{name, verb.name, verb.arguments}.join(u' ').trimmed()));
        call.declare(verb.access);
        verb.run(call);
        return Status::Done;
    };
    const bool anyReads = std::ranges::count(verbs, Access::Reads, &Verb::access) > 0;
    return {.name = name,
            .arguments = names.mid(0, 3).join(u'|') + (names.size() > 3 ? "|..." : " ..."),
            .summary = summary,
            .details = details + u'\n' + examples,
            .options = options,
            .access = anyReads ? Access::Reads : Access::Writes,
            .run = run};
}

QString argumentAt(const Call& call, qsizetype place)
{
    return call.arguments().value(place);
}

std::vector<PublicationId> matchesFrom(Call& call, qsizetype first)
{
    return ordered(call.snapshot().catalog, call.selection(first), SortField::Year, call.progress());
}

std::vector<PublicationId> matchesToEdit(Call& call, qsizetype first)
{
    queryToEdit(call, call.query(first));
    return matchesFrom(call, first);
}

QString queryToEdit(const Call& call, const QString& query)
{
    if (!hasCondition(parseQuery(query.toStdString())) && !call.isSet("all"))
        throw UsageError(Tr::tr("The query is empty. To act on every publication, add --all."));
    return query;
}

QCommandLineOption allOption()
{
    return {"all", Tr::tr("In the place of a query: edit every publication.")};
}

void commitEdit(Call& call, const std::function<void(Editor&)>& change)
{
    tellOf(call.library().edit(call.snapshot(), change, call.progress()));
}

std::function<void(Call&)> withName(void (*change)(Editor&, const QString&))
{
    return [change](Call& call) {
        commitEdit(call, [&](Editor& editor) { change(editor, argumentAt(call, 1)); });
    };
}

std::function<void(Call&)> withTwoNames(void (*change)(Editor&, const QString&, const QString&))
{
    return [change](Call& call) {
        commitEdit(call, [&](Editor& editor) { change(editor, argumentAt(call, 1), argumentAt(call, 2)); });
    };
}

std::function<void(Call&)> withMatches(void (*change)(Editor&, std::span<const PublicationId>,
                                                      const QString&))
{
    return [change](Call& call) {
        const std::vector<PublicationId> matches = matchesToEdit(call, 2);
        commitEdit(call, [&](Editor& editor) { change(editor, matches, argumentAt(call, 1)); });
    };
}

void tellOf(const Edited& edited)
{
    tell(edited.title.isEmpty() ? Tr::tr("Nothing changed.") : edited.title);
}

} // namespace carrel
