// Edits the authors or editors of a record: who they are, their order, and how each name is split.
// GUI thread.
#pragma once

#include "models/record/record.h"

#include <QWidget>

class QLineEdit;
class QTableWidget;

namespace carrel {

class NameList : public QWidget {
    Q_OBJECT

public:
    NameList(const QString& title, const std::vector<Signature>& signatures, QWidget* parent = nullptr);

    /// With a name that was typed and not yet added.
    std::vector<Signature> signatures();

signals:
    void reordered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void append(const Signature& signature);
    void addTyped();
    void moveCurrent(int step);

    std::vector<Signature> m_signatures; ///< as they came; a row's first cell holds its place here
    QTableWidget* m_table;
    QLineEdit* m_typed;
};

} // namespace carrel
