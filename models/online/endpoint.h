// Where records are fetched from, and how patiently. Any thread.
#pragma once

#include <QUrl>

#include <chrono>

namespace carrel {

struct Endpoint {
    QUrl url;
    std::chrono::milliseconds timeout = std::chrono::minutes(5); ///< for one whole reply
    std::chrono::milliseconds pause{};                           ///< between two requests
    int pageRows = 100'000;                                      ///< asked for in one request
    int batchRecords = 2'000;                                    ///< described by one query
};

QString dblpEndpointAddress();
/// The user's setting, which is dblp's address until it is changed. Storing an empty one resets it.
QString storedEndpointAddress();
void storeEndpointAddress(const QString& address);
/// The value of CARREL_SPARQL_ENDPOINT, which overrides the setting unless it is empty.
QString overridingEndpointAddress();
QString currentEndpointAddress();

/// Throws UsageError unless `address` is one of HTTP or HTTPS.
Endpoint endpointAt(const QString& address);

} // namespace carrel
