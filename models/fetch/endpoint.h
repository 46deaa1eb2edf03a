// Asks a SPARQL server, and accepts only whole answers. Calls block: use them on a worker thread.
#pragma once

#include "models/base/progress.h"

#include <QUrl>

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

class QNetworkAccessManager;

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

/// An IRI, a literal or, when both are false, a blank node or no value.
struct RdfValue {
    QString text;
    bool isIri = false;
    bool isLiteral = false;
    bool operator==(const RdfValue&) const = default;
};
using SparqlRow = std::vector<RdfValue>;

class SparqlClient {
public:
    SparqlClient(Endpoint endpoint, Progress progress);
    ~SparqlClient();

    /// Visits each distinct solution of a graph pattern, in order, with the values of `variables`.
    /// Throws Error, perhaps after some visits, or Cancelled.
    void select(const QStringList& variables, const QString& pattern,
                const std::function<void(const SparqlRow&)>& visit);

private:
    struct Reply;
    Reply post(const QString& query);
    QByteArray answer(const QString& query);
    void wait(std::chrono::milliseconds time) const;

    Endpoint m_endpoint;
    Progress m_progress;
    std::unique_ptr<QNetworkAccessManager> m_network;
    bool m_hasAsked = false;
};

} // namespace carrel
