// The bottom of the window: short confirmations, and the progress of long work with a way to cancel it.
// GUI thread.
#pragma once

#include "models/session/session.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace carrel {

class TaskBar : public QWidget {
    Q_OBJECT

public:
    explicit TaskBar(Session& session);

private:
    void cancel();
    void showProgress();

    Session& m_session;
    QLabel* m_message;
    QLabel* m_stage;
    QProgressBar* m_bar;
    QToolButton* m_cancel;
    QToolButton* m_resume;
    QTimer m_tick;
    QTimer m_fade;
};

} // namespace carrel
