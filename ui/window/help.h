// What the Help menu shows. GUI thread.
#pragma once

#include <QMenuBar>

namespace carrel {

/// Every shortcut in the menus.
void showShortcuts(QMenuBar* menus);
void showAbout(QWidget* parent);

} // namespace carrel
