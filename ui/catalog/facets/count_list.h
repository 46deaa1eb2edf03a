// A flat list of the sidebar, whose rows have a Facet each.
#pragma once

#include <QListView>

namespace carrel {

class CountList : public QListView {
    Q_OBJECT

public:
    CountList(QAbstractItemModel* model, const QString& name);

signals:
    /// By a click, Enter or Space.
    void picked(int row, Qt::KeyboardModifiers modifiers);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    int m_row = -1; ///< the cursor's, across a reset
};

} // namespace carrel
