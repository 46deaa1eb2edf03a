#include "models/online/endpoint.h"

#include "models/base/error.h"

#include <QHostAddress>
#include <QSettings>

namespace carrel {

constexpr auto endpointSetting = "fetch/endpoint";

QString dblpEndpointAddress()
{
    return "https://sparql.dblp.org/sparql";
}

QString storedEndpointAddress()
{
    return QSettings().value(endpointSetting, dblpEndpointAddress()).toString();
}

void storeEndpointAddress(const QString& address)
{
    if (address.isEmpty() || address == dblpEndpointAddress())
        QSettings().remove(endpointSetting);
    else
        QSettings().setValue(endpointSetting, address);
}

QString overridingEndpointAddress()
{
    return qEnvironmentVariable("CARREL_SPARQL_ENDPOINT");
}

QString currentEndpointAddress()
{
    const QString address = overridingEndpointAddress();
    return address.isEmpty() ? storedEndpointAddress() : address;
}

Endpoint endpointAt(const QString& address)
{
    const QUrl url(address.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https"))
        throw UsageError(Tr::tr("The SPARQL endpoint “%1” is not an http or https address.").arg(address));
    const bool local = url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
    return {.url = url, .pause = std::chrono::seconds(local ? 0 : 2)};
}

} // namespace carrel
