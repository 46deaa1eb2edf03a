// The desktop's theme, from a stand-in for its portal on a bus of the test's own.
#include "tests/support/suite.h"
#include "ui/kit/desktop_theme.h"
#include "ui/kit/theme.h"

#include <QApplication>
#include <QDBusMessage>
#include <QProcess>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>

using namespace carrel;

class DarkPortal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public slots:
    // NOLINTNEXTLINE(readability-identifier-naming): the portal's name
    QDBusVariant Read(const QString& /*group*/, const QString& /*key*/)
    {
        return QDBusVariant(QVariant::fromValue(QDBusVariant(1U)));
    }
};

class ThemeSuite : public QObject {
    Q_OBJECT

private slots:
    void followsTheDesktopUnlessOneIsChosen()
    {
        const QTemporaryDir folder;
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--print-address", "--address=unix:dir=" + folder.path()});
        QVERIFY(daemon.waitForReadyRead());
        const QString address = daemon.readLine().trimmed();
        const auto restore = qScopeGuard([&] {
            QSettings().clear();
            setDesktopTheme(Theme::System);
            daemon.kill();
            daemon.waitForFinished();
        });
        DarkPortal portal;
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        QVERIFY(
            bus.registerObject("/org/freedesktop/portal/desktop", &portal, QDBusConnection::ExportAllSlots));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));

        applyTheme(Theme::System);
        QVERIFY(!isDark(QApplication::palette()));
        const DesktopTheme desktop(QDBusConnection::connectToBus(address, "carrel"));
        QTRY_VERIFY(isDark(QApplication::palette()));
        applyTheme(Theme::Light);
        QVERIFY(!isDark(QApplication::palette()));
        applyTheme(Theme::System);
        QVERIFY(isDark(QApplication::palette()));
        QDBusMessage change = QDBusMessage::createSignal("/org/freedesktop/portal/desktop",
                                                         "org.freedesktop.portal.Settings", "SettingChanged");
        QVERIFY(bus.send(change << "org.freedesktop.appearance" << "color-scheme"
                                << QVariant::fromValue(QDBusVariant(2U))));
        QTRY_VERIFY(!isDark(QApplication::palette()));
    }
};

CARREL_SUITE(ThemeSuite)
#include "theme_suite.moc"
