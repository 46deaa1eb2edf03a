// Dialogs are opened, never executed: they block the window but no code, and delete themselves. GUI thread.
#pragma once

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace carrel {

void showDialog(QDialog* dialog);
void showProblem(QWidget* parent, const QString& title, const QString& message);
/// The parts one under another, and Close. It is at least as high as they need. Gives its buttons.
QDialogButtonBox* showSheet(QWidget* parent, const QString& title, const QWidgetList& parts, QSize size);

/// Buttons that accept and reject `dialog`.
QDialogButtonBox* makeButtonBox(QDialog* dialog, QDialogButtonBox::StandardButtons buttons);
/// One that Enter does not press unless it has the focus. `run` is `guarded`.
QPushButton* makePushButton(const QString& text, const std::function<void()>& run);

/// Calls `chosen` with a path that ends as the chosen filter does, unless the user gave another ending, and
/// with the place of that filter.
void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&, int filter)>& chosen);
void askOpenPaths(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                  const QStringList& filters, const std::function<void(const QStringList&)>& chosen);
void askOpenPath(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QString&)>& chosen);

} // namespace carrel
