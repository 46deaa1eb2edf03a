// Tells what an import added, merged, repaired and skipped, file by file. It is accepted when the user
// wants to review the possible duplicates. GUI thread.
#pragma once

#include "models/library/sources/sources.h"

#include <QDialog>

class QTreeWidget;

namespace carrel {

class ReportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ReportDialog(const ImportReport& report, QWidget* parent = nullptr);

private:
    QLayout* makeFigures(const ImportReport& report) const;
    QTreeWidget* makeFileTree(const ImportReport& report) const;
};

} // namespace carrel
