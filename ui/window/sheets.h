// The window's own dialogs.
#pragma once

#include <QMenuBar>

namespace carrel {

/// The look and the language, and then the pages of the features. Each setting is stored as it is changed.
void showSettings(QWidget* parent, const std::vector<std::pair<QString, QWidget*>>& pages);
/// Every shortcut in the menus.
void showShortcuts(QMenuBar* menus);
void showAbout(QWidget* parent);

} // namespace carrel
