// Asks a SPARQL server, and accepts only whole answers. Calls block: use them on a worker thread.
#pragma once

#include "models/base/progress.h"
#include "models/online/endpoint.h"

#include <functional>
#include <memory>
#include <vector>

class QNetworkAccessManager;

namespace carrel {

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
