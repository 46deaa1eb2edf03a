// Asks the desktop's settings portal whether it is dark, which Qt 6.4 does not, and follows its changes.
// GUI thread.
#pragma once

#include <QDBusConnection>
#include <QDBusVariant>

namespace carrel {

class DesktopTheme : public QObject {
    Q_OBJECT

public:
    /// Never waits for the portal. With none on `bus`, it changes nothing.
    explicit DesktopTheme(QDBusConnection bus);

private slots:
    void take(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace carrel
