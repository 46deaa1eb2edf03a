// What the user is looking at and acting on: the subject that Details shows, and the publications that are
// marked in the table. Ids are those of the session's catalog. GUI thread only.
#pragma once

#include "models/session/subject.h"

#include <QObject>
#include <QTimer>

namespace carrel {

/// What may wait lets the rows and facets of a keystroke go first, by this long.
constexpr std::chrono::milliseconds afterRows{30};

class Focus : public QObject {
    Q_OBJECT

public:
    Focus();

    const Subject& subject() const { return m_subject; }
    /// The subject, if it is a publication.
    std::optional<PublicationId> paper() const { return paperOf(m_subject); }
    void show(Subject subject);

    /// What actions act on: the marked rows in the table's order, or else the paper.
    std::vector<PublicationId> chosen() const;
    bool hasChosen() const { return paper() || m_marked; }
    /// For the table: how to ask it for its marked rows, which may be millions. Empty while it has none.
    void setMarked(std::function<std::vector<PublicationId>()> marked);

    /// For as long as the user writes about the subject, no change of the library takes it away.
    void hold(bool held);
    bool isHeld() const { return m_isHeld; }

    /// Whether the subject was picked before the query last changed, so that a table may replace it.
    bool isStale() const { return m_isStale; }
    bool settled() const { return !m_lateNotice.isActive(); }

    // For the navigation.

    /// `byTyping` lets the next subject be told only after the rows, as another keystroke is likely.
    void becomeStale(bool byTyping);
    /// The subject as text that keeps no catalog alive, and the way back, which keeps the subject if it
    /// fails.
    QString address() const;
    void showAddress(const QString& address);

    // For the session.

    /// Whether a paper is held that `catalog` lacks.
    bool holdsPaperMissingFrom(const Catalog& catalog) const;
    /// Takes the ids of another catalog. It calls `tellOthers` when those hold, and before its own signals.
    void moveTo(const Catalog& catalog, const std::function<void()>& tellOthers);

signals:
    void subjectChanged();
    void chosenChanged();
    /// The subject is held no longer.
    void released();

private:
    Catalog m_catalog;
    Subject m_subject;
    std::function<std::vector<PublicationId>()> m_marked;
    bool m_isHeld = false;
    bool m_isStale = true;
    bool m_isStaleByTyping = false;
    QTimer m_lateNotice;
};

} // namespace carrel
