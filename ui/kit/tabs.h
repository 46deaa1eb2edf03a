// Tabs as the window's panes have them: a flat bar with actions at its end, a rule, and the pages.
#pragma once

#include <QStackedWidget>
#include <QTabBar>

class QBoxLayout;

namespace carrel {

class Tabs : public QWidget {
    Q_OBJECT

public:
    Tabs();

    void addTab(QWidget* page, const QString& title);
    void addCornerAction(QAction* action);
    /// Between the bar and the pages.
    void addBanner(QWidget* banner);

    int count() const { return m_bar->count(); }
    QString title(int index) const { return m_bar->tabText(index); }
    int currentIndex() const { return m_bar->currentIndex(); }
    void setCurrentIndex(int index) { m_bar->setCurrentIndex(index); }
    /// Also gives the page the focus.
    void open(int index);

signals:
    void currentChanged(int index);

private:
    QTabBar* m_bar;
    QBoxLayout* m_head;
    QStackedWidget* m_pages;
};

} // namespace carrel
