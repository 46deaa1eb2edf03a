// The papers most like the publication in focus, as a section of Details. It follows the session by itself,
// and works nothing out while it is hidden. GUI thread.
#pragma once

#include "models/session/session.h"
#include "ui/search/topics/suggestion_text.h"

#include <QWidget>

namespace carrel {

class RelatedPapers : public QWidget {
    Q_OBJECT

public:
    explicit RelatedPapers(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void fill();

    Session& m_session;
    QWidget* m_rows;
    Subject m_subject;
    Snapshot m_snapshot; ///< whose ids the subject and the papers have
    std::optional<std::vector<SuggestionText>> m_papers;
    Job m_job;
};

} // namespace carrel
