#include "ui/library/target.h"

#include "models/base/text.h"
#include "ui/kit/icons.h"

#include <QSettings>

namespace carrel {

static constexpr auto targetSetting = "curation/target";

Target::Target(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_id(QSettings().value(targetSetting).toLongLong())
{
}

const Collection* Target::collection() const
{
    return m_session.user().findCollection(m_id);
}

void Target::set(const QString& name)
{
    if (const Collection* found = m_session.user().findCollection(oneLine(name))) {
        m_id = found->id;
        QSettings().setValue(targetSetting, m_id);
        emit changed();
    }
}

Question Target::question(const QString& title) const
{
    Question question{title, tr("Name of a collection"), {}, tr("New collection “%1”")};
    for (const Collection& collection : m_session.user().subtree(0))
        question.choices.insert(collection.id == m_id ? question.choices.begin() : question.choices.end(),
                                {collection.name, icon("collection")});
    return question;
}

} // namespace carrel
