// Above the table while the results are being screened: the counts, and the verdicts' buttons. It shows and
// hides itself. GUI thread.
#pragma once

#include "ui/library/screener.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;

namespace carrel {

class ScreeningBar : public QWidget {
    Q_OBJECT

public:
    ScreeningBar(Session& session, const Screener& screener);

private:
    void follow();
    void setHiding(bool hide);

    Session& m_session;
    const Screener& m_screener;
    QLabel* m_title;
    QLabel* m_counts;
    QProgressBar* m_progress;
    QCheckBox* m_hide;
    Job m_counting;
};

} // namespace carrel
