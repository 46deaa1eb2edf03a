#include "models/online/client.h"

#include "models/base/error.h"
#include "models/online/syntax.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace carrel {
namespace {

using namespace std::chrono_literals;

constexpr int largestReplyMiB = 128;
constexpr int mostAttempts = 5;
constexpr auto longestRetryWait = 10min;
constexpr auto stopCheckInterval = 50ms;

QString excerpt(const QString& text)
{
    return text.simplified().left(300);
}

bool isWebPage(const QByteArray& body)
{
    const QByteArray start = body.left(1024).toLower();
    return !start.trimmed().startsWith('{') && (start.contains("<html") || start.contains("<!doctype html"));
}

/// What the server says went wrong, in the ways that QLever and other engines say it.
QString complaintIn(const QJsonObject& body)
{
    for (const char* name : {"exception", "error", "message"})
        if (const QString text = body[QLatin1String(name)].toString(); !text.isEmpty())
            return excerpt(text);
    return {};
}

/// Retry-After holds a number of seconds or a date.
std::optional<std::chrono::seconds> retryDelay(const QByteArray& header)
{
    bool isNumber = false;
    if (const uint seconds = header.toUInt(&isNumber); isNumber)
        return std::chrono::seconds(seconds);
    const QDateTime date =
        QDateTime::fromString(QString::fromLatin1(header).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!date.isValid())
        return {};
    return std::chrono::seconds(std::max<qint64>(0, QDateTime::currentDateTimeUtc().secsTo(date) + 1));
}

QJsonArray bindingsIn(const QByteArray& body, const QString& host)
{
    const QJsonDocument document = QJsonDocument::fromJson(body);
    const QJsonValue bindings = document["results"]["bindings"];
    QString complaint = complaintIn(document.object());
    if (bindings.isArray() && complaint.isEmpty())
        return bindings.toArray();

    // QLever appends this mark and its complaint to a result that fails while it is being sent.
    if (const qsizetype mark = body.lastIndexOf("!!!!>>#"); mark >= 0 && document.isNull())
        complaint = excerpt(QString::fromUtf8(body.mid(mark + 7)).section("message was:", -1));
    if (!complaint.isEmpty())
        throw Error(Tr::tr("%1 reported an error: %2").arg(host, complaint));
    if (isWebPage(body))
        throw Error(Tr::tr("%1 sent a web page instead of data. It may be checking for robots, or the "
                           "address may not be a SPARQL endpoint.")
                        .arg(host));
    if (document.isNull() && (body.isEmpty() || body.trimmed().startsWith('{')))
        throw Error(Tr::tr("The reply of %1 was cut short.").arg(host));
    throw Error(Tr::tr("The reply of %1 is not a SPARQL result in JSON.").arg(host));
}

SparqlRow rowOf(const QJsonObject& binding, const QStringList& variables)
{
    SparqlRow row;
    for (const QString& variable : variables) {
        const QJsonObject value = binding[variable].toObject();
        const QString type = value[u"type"].toString();
        const bool isIri = type == u"uri";
        const bool isLiteral = type.endsWith(u"literal");
        row.push_back({isIri || isLiteral ? value[u"value"].toString() : QString(), isIri, isLiteral});
    }
    return row;
}

} // namespace

struct SparqlClient::Reply {
    int status = 0;
    QByteArray body;
    QByteArray retryAfter;
    QByteArray location;
};

SparqlClient::SparqlClient(Endpoint endpoint, Progress progress)
    : m_endpoint(std::move(endpoint)),
      m_progress(std::move(progress)),
      m_network(std::make_unique<QNetworkAccessManager>())
{
    m_network->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
}

SparqlClient::~SparqlClient() = default;

// Servers cap their results in silence, so a last row is added to the answer, and pages are read until it
// comes. Each page starts with the last row of the one before, which shows if the data shifted in between.
void SparqlClient::select(const QStringList& variables, const QString& pattern,
                          const std::function<void(const SparqlRow&)>& visit)
{
    const QString host = m_endpoint.url.host();
    const QString columns = "?last ?" + variables.join(" ?");
    const QString query = sparqlPrefixes() + "SELECT DISTINCT " + columns + " WHERE {\n{\n" + pattern +
                          "\nBIND(0 AS ?last)\n} UNION { BIND(1 AS ?last) }\n} ORDER BY " + columns;
    SparqlRow previous;
    for (qint64 seen = 0;;) {
        const qint64 overlap = seen > 0 ? 1 : 0;
        const QString page = QString(" LIMIT %1 OFFSET %2").arg(m_endpoint.pageRows).arg(seen - overlap);
        const QJsonArray bindings = bindingsIn(answer(query + page), host);
        if (bindings.size() <= overlap)
            throw Error(Tr::tr("The reply of %1 was cut short.").arg(host));
        if (overlap && rowOf(bindings[0].toObject(), variables) != previous)
            throw Error(Tr::tr("The data at %1 changed while it was being fetched. Try again.").arg(host));
        const SparqlRow start = previous;
        for (qsizetype index = overlap; index < bindings.size(); ++index, ++seen) {
            const QJsonObject binding = bindings[index].toObject();
            if (binding[u"last"][u"value"].toString() == u"1")
                return;
            previous = rowOf(binding, variables);
            visit(previous);
        }
        if (previous == start)
            throw Error(Tr::tr("The reply of %1 is not a SPARQL result in JSON.").arg(host));
    }
}

QByteArray SparqlClient::answer(const QString& query)
{
    const QString host = m_endpoint.url.host();
    for (int attempt = 1;; ++attempt) {
        if (std::exchange(m_hasAsked, true))
            wait(m_endpoint.pause);
        const Reply reply = post(query);
        if (reply.status == 200)
            return reply.body;
        if (!reply.location.isEmpty())
            throw Error(Tr::tr("%1 has moved the endpoint to %2. Use that address if you trust it.")
                            .arg(host, excerpt(QString::fromUtf8(reply.location))));

        // QLever also answers 429 to a query that ran out of time, which would only do so again.
        const QJsonDocument json = QJsonDocument::fromJson(reply.body);
        const std::optional<std::chrono::seconds> asked = retryDelay(reply.retryAfter);
        const bool busy =
            reply.status == 429 || reply.status == 500 || (reply.status >= 502 && reply.status <= 504);
        if (!busy || attempt == mostAttempts || (!asked && json["exception"].isString())) {
            const QString cause = json.isObject()         ? complaintIn(json.object())
                                  : isWebPage(reply.body) ? QString()
                                                          : excerpt(QString::fromUtf8(reply.body.left(1024)));
            throw Error(Tr::tr("%1 answered with HTTP status %2. %3")
                            .arg(host, QString::number(reply.status), cause)
                            .trimmed());
        }
        const std::chrono::seconds delay = asked.value_or(2s * (1 << attempt));
        if (delay > longestRetryWait)
            throw Error(Tr::tr("%1 is busy, and asks to be left alone for %Ln minute(s).", nullptr,
                               int(std::chrono::ceil<std::chrono::minutes>(delay).count()))
                            .arg(host));
        const Progress::Report before = m_progress.report();
        m_progress.begin(Tr::tr("%1 is busy: waiting %Ln second(s)", nullptr, int(delay.count())).arg(host));
        wait(delay);
        m_progress.begin(before.stage, before.total);
        m_progress.advance(before.done);
    }
}

SparqlClient::Reply SparqlClient::post(const QString& query)
{
    m_progress.check();
    QNetworkRequest request(m_endpoint.url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/x-www-form-urlencoded");
    request.setHeader(QNetworkRequest::UserAgentHeader, "Carrel/" + QCoreApplication::applicationVersion());
    request.setRawHeader("Accept", "application/sparql-results+json");
    // Results repeat themselves enough to look like a bomb to Qt; the limit on their size is the guard.
    request.setDecompressedSafetyCheckThreshold(-1);
    const std::unique_ptr<QNetworkReply> reply(
        m_network->post(request, "query=" + QUrl::toPercentEncoding(query)));

    QByteArray body;
    const QDeadlineTimer deadline(m_endpoint.timeout);
    const auto tooLarge = [&] { return body.size() > qsizetype(largestReplyMiB) << 20; };
    const auto drain = [&] {
        for (qsizetype before = -1; body.size() > before && !tooLarge();) {
            before = body.size();
            body += reply->read(1 << 20);
        }
    };
    QEventLoop loop;
    QTimer timer;
    const auto attend = [&] {
        drain();
        if (reply->isFinished() || m_progress.stopped() || deadline.hasExpired() || tooLarge())
            loop.quit();
    };
    QObject::connect(&timer, &QTimer::timeout, &loop, attend);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, attend);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, attend);
    timer.start(stopCheckInterval);
    loop.exec();

    m_progress.check();
    const QString host = m_endpoint.url.host();
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (tooLarge())
        throw Error(
            Tr::tr("A reply of %1 is larger than %2 MiB.").arg(host, QString::number(largestReplyMiB)));
    if (!reply->isFinished())
        throw Error(Tr::tr("%1 did not answer in time.").arg(host));
    if (status == 0)
        throw Error(Tr::tr("Cannot reach %1: %2").arg(host, reply->errorString()));
    // Virtuoso marks with this header what it had found when its time ran out.
    if (status == 200 && (reply->error() != QNetworkReply::NoError || reply->hasRawHeader("X-SQL-State")))
        throw Error(Tr::tr("The reply of %1 was cut short.").arg(host));
    return {status, body, reply->rawHeader("Retry-After"), reply->rawHeader("Location")};
}

void SparqlClient::wait(std::chrono::milliseconds time) const
{
    for (const QDeadlineTimer deadline(time, Qt::PreciseTimer); !deadline.hasExpired(); m_progress.check())
        QThread::msleep(stopCheckInterval.count());
}

} // namespace carrel
