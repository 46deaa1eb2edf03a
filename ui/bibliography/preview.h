// Shows just what Copy gives for the session's subject, while that is a publication. It is as high as its
// text, up to a limit. GUI thread.
#pragma once

#include "models/base/job.h"

#include <QWidget>

class QLabel;
class QTextEdit;

namespace carrel {

class Citer;

class CitationPreview : public QWidget {
    Q_OBJECT

public:
    explicit CitationPreview(Citer& citer, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Shown;

    void refresh();
    void display(const Shown& shown);
    void keepKey();

    Citer& m_citer;
    QTextEdit* m_text;
    QLabel* m_remark;
    Job m_job;
};

} // namespace carrel
