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

    QWidget* page(int index) const { return m_pages->widget(index); }
    QWidget* currentPage() const { return m_pages->currentWidget(); }
    void setCurrentPage(const QWidget* page) { setCurrentIndex(m_pages->indexOf(page)); }
    /// Goes to the page with that object name, if there is one.
    void setCurrentPageNamed(const QString& name);
    /// Also gives the page the focus.
    void open(QWidget* page);

signals:
    void currentChanged(int index);

private:
    QTabBar* m_bar;
    QBoxLayout* m_head;
    QStackedWidget* m_pages;
};

} // namespace carrel
