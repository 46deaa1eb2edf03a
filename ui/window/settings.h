// The look and the language, and then the pages of the features. Each setting is stored as it is changed.
// GUI thread.
#pragma once

#include <QWidget>

namespace carrel {

void showSettings(QWidget* parent, const std::vector<std::pair<QString, QWidget*>>& pages);

} // namespace carrel
