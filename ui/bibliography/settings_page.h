// The settings of citing: the format that Copy gives, and the pattern of keys. Changes hold at once.
// GUI thread.
#pragma once

#include <QWidget>

namespace carrel {

class Citer;

class CitingSettingsPage : public QWidget {
    Q_OBJECT

public:
    explicit CitingSettingsPage(Citer& citer, QWidget* parent = nullptr);
};

} // namespace carrel
