#include "ui/library/screener.h"

#include "models/library/edits/lists.h"
#include "models/library/edits/overview.h"
#include "models/session/edits.h"
#include "ui/kit/parts.h"

namespace carrel {

Screener::Screener(Session& session, Target& target, QWidget* window, QObject* parent)
    : QObject(parent),
      screen(makeAction(this, "filter", tr("Sc&reen Results"), {}, [this] { toggle(); })),
      include(makeAction(this, "check", tr("&Include"), Qt::Key_I, [this] { judgement()({}); })),
      exclude(makeAction(this, "close", tr("E&xclude…"), Qt::Key_X, [this] { excludeWithReason(); })),
      excludeAgain(makeAction(this, "history", tr("Exclude for the Last Reason"), Qt::SHIFT | Qt::Key_X,
                              [this] { m_lastReason ? judgement()(m_lastReason) : excludeWithReason(); })),
      m_session(session),
      m_target(target),
      m_window(window)
{
    screen->setCheckable(true);
    connect(&target, &Target::changed, this, &Screener::changed);
    connect(this, &Screener::changed, this, &Screener::updateActions);
    for (const auto signal : {&Session::viewChanged, &Session::chosenChanged})
        connect(&session, signal, this, &Screener::updateActions);
    updateActions();
}

void Screener::updateActions()
{
    m_screening = collection() != nullptr;
    screen->setChecked(m_screening);
    for (QAction* verdict : {include, exclude, excludeAgain})
        verdict->setEnabled(collection() && m_session.hasChosen());
}

void Screener::toggle()
{
    const bool ending = std::exchange(m_screening, false);
    emit changed();
    if (ending)
        return;
    ask(m_window, m_target.question(tr("Screen the Results for a Collection")), [this](const QString& name) {
        const auto create = [name](Editor& editor) {
            if (!editor.latest().findCollection(name))
                createCollection(editor, name);
        };
        makeEdit(m_session, create, [this, name] {
            m_screening = true;
            m_target.set(name);
            m_session.chooseFirst([this](PublicationId id) { return !isScreened(id); });
        });
    });
}

bool Screener::isScreened(PublicationId id) const
{
    const Marks marks = m_session.view().snapshot.user.marks(id);
    const ListId list = collection() ? collection()->id : 0;
    return std::ranges::count(marks.collections, list, &Collection::id) > 0 ||
           std::ranges::any_of(marks.exclusions,
                               [list](const Exclusion& one) { return one.from.id == list; });
}

std::function<void(const std::optional<QString>&)> Screener::judgement()
{
    return [this, name = collection()->name, ids = m_session.chosen(),
            seen = m_session.view().snapshot](const std::optional<QString>& reason) {
        if (!ids.empty())
            m_judged << addressOf(seen.catalog, ids.front());
        makeEdit(m_session, seen, [=](Editor& editor) {
            reason ? excludeFromCollection(editor, ids, name, *reason) : addToCollection(editor, ids, name);
        });
        m_session.chooseNext();
    };
}

void Screener::returnToUnjudged()
{
    if (m_judged.isEmpty() || !collection())
        return;
    const Subject last = subjectAt(m_session.catalog(), m_judged.back());
    if (const auto* id = std::get_if<PublicationId>(&last); id && !isScreened(*id)) {
        m_judged.pop_back();
        m_session.show(last);
    }
}

void Screener::excludeWithReason()
{
    askWhyExclude(m_window, m_session.view().snapshot.user, collection()->id,
                  [this, judge = judgement()](const QString& reason) { judge(m_lastReason = reason); });
}

void askWhyExclude(QWidget* parent, const UserData& user, ListId collection,
                   const std::function<void(const QString&)>& answered)
{
    Question question{Screener::tr("Why Exclude It?"),
                      Screener::tr("A reason, or none"),
                      {},
                      Screener::tr("New reason “%1”"),
                      {},
                      true};
    for (const auto& [reason, count] : exclusionReasons(user, collection))
        if (!reason.isEmpty())
            question.choices.push_back({reason});
    ask(parent, question, answered);
}

} // namespace carrel
