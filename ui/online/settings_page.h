// The setting of the SPARQL endpoint. A usable address is stored as it is typed. GUI thread only.
#pragma once

#include <QWidget>

namespace carrel {

class FetchSettingsPage : public QWidget {
    Q_OBJECT

public:
    explicit FetchSettingsPage(QWidget* parent = nullptr);
};

} // namespace carrel
