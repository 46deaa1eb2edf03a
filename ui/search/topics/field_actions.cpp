#include "ui/search/topics/field_actions.h"

#include "models/base/text.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/search/topics/suggestions_dialog.h"
#include "ui/search/topics/topics_dialog.h"

namespace carrel {

FieldActions::FieldActions(Session& session, QWidget* window)
    : QObject(window),
      m_session(session),
      m_window(window),
      m_moreLike(makeAction(this, "suggest", tr("More &Like This Collection…"), {},
                            [this] {
                                const Collection* shown = m_session.view().collection();
                                moreLike(shown ? shown->name : QString());
                            })),
      m_topics(makeAction(this, "topic", tr("&Topic Definitions…"), {},
                          [this] { showDialog(new TopicsDialog(m_session, m_window)); }))
{
}

void FieldActions::moreLike(const QString& collection)
{
    if (!m_suggestions) {
        m_suggestions = new SuggestionsDialog(m_session, m_window);
        m_suggestions->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_suggestions->setCollection(collection);
    m_suggestions->show();
    m_suggestions->raise();
    m_suggestions->activateWindow();
}

} // namespace carrel
