// Small parts that every pane is made of. Text that passes through them stays text. GUI thread.
#pragma once

#include <QAction>
#include <QLabel>
#include <QToolButton>

namespace carrel {

/// An action of `owner`. `iconName` may be empty.
QAction* makeAction(QObject* owner, std::string_view iconName, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& run);
/// A flat button for an action, with the action's shortcut in its tooltip.
QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Buttons with text, each shown only while its action is enabled.
QWidget* makeButtonRow(const QList<QAction*>& actions);

/// Plain text that wraps.
QLabel* makeLabel(const QString& text = {}, QPalette::ColorRole role = QPalette::WindowText);
/// The small capitals over a group.
QLabel* makeHeading(const QString& text);
QFont headingFont(QFont font);
/// For rows that are painted anew with each keystroke.
QFont listFont(QFont font);
QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);
/// A line one pixel high.
QWidget* makeRule();

/// For tooltips, which guess at HTML.
QString plainToolTip(const QString& text);
/// For menus, tabs and buttons, where `&` marks a mnemonic.
QString withoutMnemonics(QString text);

// Dialogs are opened, never executed: they block the window but no code, and delete themselves.

void showDialog(QDialog* dialog);
void showProblem(QWidget* parent, const QString& title, const QString& message);
/// Calls `chosen` with a path that ends as the chosen filter does, unless the user gave another ending.
void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&)>& chosen);

/// The same, with the place of the chosen filter.
void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&, int filter)>& chosen);

/// What a pane shows when it has nothing to show: what is the matter, and what to do next.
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
