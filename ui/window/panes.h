// The three columns of the window, and how they were left.
#pragma once

#include <QSplitter>

namespace carrel {

class Panes : public QSplitter {
    Q_OBJECT

public:
    /// The sidebar has the library over the facets.
    Panes(QWidget* library, QWidget* facets, QWidget* tables, QWidget* side);
    ~Panes() override;

    QAction* const showSidebar;
    QAction* const widenSide;

private:
    void arrange();

    QSplitter* m_sidebar;
};

} // namespace carrel
