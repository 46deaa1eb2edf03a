#include "ui/library/screener.h"

#include "models/base/guarded.h"
#include "models/library/edits/collecting.h"
#include "models/library/edits/overview.h"
#include "models/session/edits.h"
#include "ui/kit/parts.h"

namespace carrel {

Screener::Screener(Session& session, Target& target, QWidget* window)
    : QObject(window),
      screen(makeAction(this, "filter", tr("Sc&reen Results"), {}, [this] { toggle(); })),
      include(makeAction(this, "check", tr("&Include"), Qt::Key_I,
                         [this] { judgeOfChosen()(ScreeningVerdict::include()); })),
      exclude(makeAction(this, "close", tr("E&xclude…"), Qt::Key_X, [this] { excludeWithReason(); })),
      excludeAgain(makeAction(this, "history", tr("Exclude for the Last Reason"), Qt::SHIFT | Qt::Key_X,
                              [this] { excludeForLastReason(); })),
      m_session(session),
      m_target(target),
      m_window(window)
{
    screen->setCheckable(true);
    connect(&target, &Target::changed, this, &Screener::changed);
    connect(this, &Screener::changed, this, &Screener::updateActions);
    session.watch(this, [this] { updateActions(); });
}

void Screener::updateActions()
{
    // The screening ends if its collection is deleted.
    m_screening = collection() != nullptr;
    screen->setChecked(m_screening);
    for (QAction* verdict : {include, exclude, excludeAgain})
        verdict->setEnabled(collection() && m_session.focus().hasChosen());
}

void Screener::toggle()
{
    const bool wasScreening = m_screening;
    m_screening = false;
    m_judged.clear();
    emit changed();
    if (wasScreening)
        return;
    ask(m_window, m_target.question(tr("Screen the Results for a Collection")), [this](const QString& name) {
        const auto create = [name](Editor& editor) { createCollectionIfNew(editor, name); };
        makeEdit(m_session, create, {this, [this, name] { start(name); }});
    });
}

void Screener::start(const QString& name)
{
    m_screening = true;
    m_target.set(name);
    if (collection())
        emit started(screenedFor(m_session.view().snapshot, collection()->name));
}

std::function<void(const ScreeningVerdict&)> Screener::judgeOfChosen()
{
    const Snapshot seen = m_session.view().snapshot;
    const std::vector<PublicationId> ids = m_session.focus().chosen();
    const QString name = collection()->name;
    return [=, this](const ScreeningVerdict& verdict) {
        if (!ids.empty())
            m_judged.emplace_back(seen.catalog, ids.front());
        makeEdit(m_session, seen, [=](Editor& editor) { giveVerdict(editor, ids, name, verdict); });
        emit judged();
    };
}

void Screener::returnToUnjudged()
{
    if (m_judged.empty() || !collection())
        return;
    const std::optional<PublicationId> last = paperOf(m_judged.back().in(m_session.catalog()));
    const auto isOpenAgain = [&] {
        return !screenedFor(m_session.view().snapshot, collection()->name).contains(*last);
    };
    if (last && guarded(isOpenAgain)) {
        m_judged.pop_back();
        m_session.focus().show(*last);
    }
}

void Screener::excludeWithReason()
{
    askWhyExclude(m_window, m_session.user(), collection()->id,
                  [this, judge = judgeOfChosen()](const QString& reason) {
                      m_lastReason = reason;
                      judge(ScreeningVerdict::exclude(reason));
                  });
}

void Screener::excludeForLastReason()
{
    if (m_lastReason)
        judgeOfChosen()(ScreeningVerdict::exclude(*m_lastReason));
    else
        excludeWithReason();
}

void askWhyExclude(QWidget* parent, const UserData& user, ListId collection,
                   const std::function<void(const QString&)>& answered)
{
    Question question{.title = Screener::tr("Why Exclude It?"),
                      .hint = Screener::tr("A reason, or none"),
                      .newLabel = Screener::tr("New reason “%1”"),
                      .mayBeEmpty = true};
    for (const auto& [reason, count] : exclusionReasons(user, collection))
        if (!reason.isEmpty())
            question.choices.push_back({reason});
    ask(parent, question, answered);
}

} // namespace carrel
