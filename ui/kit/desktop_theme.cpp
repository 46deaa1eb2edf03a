#include "ui/kit/desktop_theme.h"

#include "ui/kit/theme.h"

#include <QDBusMessage>
#include <QDBusPendingReply>

namespace carrel {

namespace {

constexpr auto portalName = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalInterface = "org.freedesktop.portal.Settings";
constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

} // namespace

DesktopTheme::DesktopTheme(QDBusConnection bus)
{
    qRegisterMetaType<QDBusVariant>(); // or else the slot is not found
    bus.connect(portalName, portalPath, portalInterface, "SettingChanged", this,
                SLOT(take(QString, QString, QDBusVariant)));
    QDBusMessage question = QDBusMessage::createMethodCall(portalName, portalPath, portalInterface, "Read");
    question << appearanceGroup << schemeKey;
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished,
            this, [this](const QDBusPendingCallWatcher* call) {
                // This method wraps its value twice.
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                    take(appearanceGroup, schemeKey, reply.value().variant().value<QDBusVariant>());
            });
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): D-Bus delivers to a slot
void DesktopTheme::take(const QString& group, const QString& key, const QDBusVariant& value)
{
    // In the order of the portal's numbers: no preference, dark, light.
    constexpr std::array themes{Theme::System, Theme::Dark, Theme::Light};
    if (const uint scheme = value.variant().toUInt(); group == appearanceGroup && key == schemeKey)
        setDesktopTheme(scheme < themes.size() ? themes[scheme] : Theme::System);
}

} // namespace carrel
