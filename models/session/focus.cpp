#include "models/session/focus.h"

#include "models/base/guarded.h"
#include "models/session/remembered.h"

namespace carrel {

Focus::Focus()
{
    m_lateNotice.setSingleShot(true);
    connect(&m_lateNotice, &QTimer::timeout, this, &Focus::subjectChanged);
}

void Focus::show(Subject subject)
{
    const bool isFirstHitOfKeystroke = m_isStale && m_isStaleByTyping;
    m_isStale = false;
    if (subject == m_subject)
        return;
    m_subject = subject;
    if (isFirstHitOfKeystroke)
        m_lateNotice.start(afterRows);
    else
        emit subjectChanged();
    emit chosenChanged(); // at once, or an action would be enabled for a subject that it does not suit
}

std::vector<PublicationId> Focus::chosen() const
{
    std::vector<PublicationId> chosen;
    if (m_marked)
        chosen = m_marked();
    if (chosen.empty() && paper())
        chosen.push_back(*paper());
    return chosen;
}

void Focus::setMarked(std::function<std::vector<PublicationId>()> marked)
{
    m_marked = std::move(marked);
    emit chosenChanged();
}

void Focus::hold(bool held)
{
    m_isHeld = held;
    if (!held)
        emit released();
}

void Focus::becomeStale(bool byTyping)
{
    m_isStale = true;
    m_isStaleByTyping = byTyping;
}

QString Focus::address() const
{
    return guarded([this] { return addressOf(m_catalog, m_subject); });
}

void Focus::showAddress(const QString& address)
{
    const Subject subject = guarded([&] { return subjectAt(m_catalog, address); });
    if (subject != Subject())
        show(subject);
}

bool Focus::holdsPaperMissingFrom(const Catalog& catalog) const
{
    return m_isHeld && paper() && Remembered(m_catalog, m_subject).in(catalog) == Subject();
}

void Focus::moveTo(const Catalog& catalog, const std::function<void()>& tellOthers)
{
    const Subject before = m_subject;
    m_subject = Remembered(m_catalog, m_subject).in(catalog);
    m_catalog = catalog;
    tellOthers();
    if (m_subject != before) {
        emit subjectChanged();
        emit chosenChanged();
    }
}

} // namespace carrel
