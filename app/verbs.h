// Commands that are several verbs, such as `carrel tag add`, and what those of the user's work share.
#pragma once

#include "app/command.h"
#include "models/library/work/editor.h"

namespace carrel {

struct Verb {
    QString name;
    /// Says how many it takes, too: "NAME [QUERY]". QUERY and what ends in "..." may be several.
    QString arguments;
    QString summary;
    Access access;
    std::function<void(Call&)> run;
};

/// With no verb, the command runs the first.
Command commandOfVerbs(const QString& name, const QString& summary, const std::vector<Verb>& verbs,
                       const QList<QCommandLineOption>& options, const QString& examples);

/// The argument at `place`, where the verb is at 0; empty if there is none.
QString argumentAt(const Call& call, qsizetype place);
/// What the query in the arguments from `first` on selects, newest first.
std::vector<PublicationId> matchesFrom(Call& call, qsizetype first);
/// The same for an edit, and its query. They throw UsageError for an empty one, unless `--all` is given.
std::vector<PublicationId> matchesToEdit(Call& call, qsizetype first);
QString queryToEdit(const Call& call, const QString& query);
/// For the commands that use those.
QCommandLineOption allOption();
/// Stores an edit, and says what it did.
void commitEdit(Call& call, const std::function<void(Editor&)>& change);

void tellOf(const Edited& edited);
/// Verbs that are one edit of their first argument, or of their first two.
std::function<void(Call&)> withName(void (*change)(Editor&, const QString&));
std::function<void(Call&)> withTwoNames(void (*change)(Editor&, const QString&, const QString&));
/// A verb that is one edit of the matches of its query, and of the name before that.
std::function<void(Call&)> withMatches(void (*change)(Editor&, std::span<const PublicationId>,
                                                      const QString&));

} // namespace carrel
