// The SPARQL servers that the tests start on loopback: a real engine, and one that says what it is told to.
#pragma once

#include <QProcess>
#include <QTcpServer>
#include <QTcpSocket>

namespace carrel::test {

/// rdflib, serving fixtures/dblp.ttl and any further files.
class Engine {
public:
    explicit Engine(const QStringList& further = {})
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start("/usr/bin/python3",
                        QStringList{FIXTURES "/../sparql_server.py", FIXTURES "/dblp.ttl"} + further);
        while (!m_process.canReadLine() && m_process.waitForReadyRead(120'000)) {
        }
        m_port = m_process.readLine().trimmed().toInt();
    }
    ~Engine()
    {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    bool started() const { return m_port > 0; }
    /// No address at all if it did not start.
    QString address(const QString& path = "sparql") const
    {
        return started() ? QString("http://127.0.0.1:%1/%2").arg(m_port).arg(path) : "off";
    }

private:
    QProcess m_process;
    int m_port = 0;
};

/// Sends its replies in turn, and the last one from then on. A null reply is never sent.
class ScriptedServer {
public:
    explicit ScriptedServer(QByteArrayList replies) : m_replies(std::move(replies))
    {
        m_server.listen(QHostAddress::LocalHost);
        QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { answer(*socket); });
        });
    }

    QString address() const
    {
        return m_server.isListening() ? QString("http://127.0.0.1:%1/sparql").arg(m_server.serverPort())
                                      : "off";
    }
    qsizetype requests() const { return m_requests; }

private:
    void answer(QTcpSocket& socket)
    {
        const QByteArray request = socket.peek(socket.bytesAvailable());
        const qsizetype body = request.indexOf("\r\n\r\n") + 4;
        const qsizetype length = request.toLower().indexOf("content-length:") + 15;
        if (body < 4 ||
            request.size() < body + request.mid(length, request.indexOf('\r', length) - length).toInt())
            return;
        socket.readAll();
        const QByteArray& reply = m_replies[std::min(m_requests++, m_replies.size() - 1)];
        if (!reply.isNull()) {
            socket.write(reply);
            socket.disconnectFromHost();
        }
    }

    QByteArrayList m_replies;
    qsizetype m_requests = 0;
    QTcpServer m_server;
};

inline QByteArray httpReply(int status, const QByteArray& body, const QByteArray& headers = {})
{
    return "HTTP/1.1 " + QByteArray::number(status) + " Status\r\nConnection: close\r\n" + headers + "\r\n" +
           body;
}

} // namespace carrel::test
