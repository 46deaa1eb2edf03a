#include "models/session/navigation.h"

#include "models/search/query.h"

namespace carrel {

void Navigation::goTo(const QString& query)
{
    m_isTyping = false;
    if (query == this->query())
        return;
    addStep(query);
    announce();
}

void Navigation::narrow(const QString& term)
{
    goTo(narrowed(query(), term));
}

void Navigation::toggle(const QString& term)
{
    if (isNarrowedBy(query(), term))
        goTo(widened(query(), term));
    else
        narrow(term);
}

void Navigation::type(const QString& query)
{
    if (query == this->query())
        return;
    if (m_isTyping)
        m_history[m_step].query = query;
    else
        addStep(query);
    m_isTyping = true;
    announce();
}

void Navigation::goBack()
{
    if (canGoBack())
        returnTo(m_step - 1);
}

void Navigation::goForward()
{
    if (canGoForward())
        returnTo(m_step + 1);
}

void Navigation::addStep(const QString& query)
{
    m_history[m_step].subject = m_focus.address();
    m_history.resize(m_step + 1);
    m_history.push_back({query});
    ++m_step;
}

void Navigation::returnTo(size_t step)
{
    m_isTyping = false;
    m_history[m_step].subject = m_focus.address();
    m_step = step;
    announce();
    m_focus.showAddress(m_history[m_step].subject);
}

void Navigation::announce()
{
    m_focus.becomeStale(m_isTyping);
    emit queryChanged();
}

} // namespace carrel
