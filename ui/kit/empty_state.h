// What a pane shows when it has nothing to show: what is the matter, and what to do next. GUI thread.
#pragma once

#include <QLabel>
#include <QToolButton>

namespace carrel {

class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);
    void set(std::string_view iconName, const QString& title, const QString& advice,
             const QList<QAction*>& actions = {});

private:
    QToolButton* m_icon;
    QLabel* m_title;
    QLabel* m_advice;
    QWidget* m_buttons;
};

} // namespace carrel
