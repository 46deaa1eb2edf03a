// Above the table while the results are being screened: the counts, and the verdicts' buttons. It shows and
// hides itself. GUI thread.
#pragma once

#include "ui/library/curation.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;

namespace carrel {

class ScreeningBar : public QWidget {
    Q_OBJECT

public:
    explicit ScreeningBar(Curation& curation);

private:
    void follow();
    /// The query without the terms that hide what is screened.
    QString pool() const;

    Curation& m_curation;
    QLabel* m_title;
    QLabel* m_counts;
    QProgressBar* m_progress;
    QCheckBox* m_hide;
    Job m_counting;
};

} // namespace carrel
