// The query language on one sheet. Each example can be tried.
#pragma once

#include <QDialog>

namespace carrel {

class QueryHelp : public QDialog {
    Q_OBJECT

public:
    explicit QueryHelp(QWidget* parent);

signals:
    void tried(const QString& query);
};

} // namespace carrel
