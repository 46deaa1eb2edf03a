#include "ui/library/action_rules.h"

#include "models/base/guarded.h"
#include "ui/kit/parts.h"

namespace carrel {

void enableWhile(Session& session, QAction* action, const std::function<bool()>& applies)
{
    // A rule that meets damage counts as false, so that no action stays enabled for an earlier subject.
    session.watch(action, [action, applies] { action->setEnabled(guarded(applies)); });
}

void enableWhileChosen(Session& session, QAction* action)
{
    enableWhile(session, action, [&session] { return session.focus().hasChosen(); });
}

Marks marksInFocus(const Session& session)
{
    const std::optional<PublicationId> paper = session.focus().paper();
    if (!paper)
        return {};
    return guarded([&] { return session.user().marks(*paper); });
}

QString shortenedForMenu(const QString& text)
{
    constexpr int longest = 50;
    return withoutMnemonics(text.size() > longest ? text.left(longest - 1) + u'…' : text);
}

} // namespace carrel
