#include "ui/bibliography/mime.h"

#include "models/library/edits/citing.h"
#include "models/library/edits/keys.h"
#include "models/session/edits.h"

#include <QMimeData>
#include <QPointer>

namespace carrel {
namespace {

constexpr size_t mostDragged = 10'000;
constexpr size_t mostDraggedThroughPandoc = 100;

class LazyCitations : public QMimeData {
public:
    LazyCitations(Session& session, std::vector<PublicationId> publications, CitationFormat format)
        : m_session(&session),
          m_snapshot(session.view().snapshot),
          m_publications(std::move(publications)),
          m_format(std::move(format))
    {
    }

    QStringList formats() const override { return citationTypes() + QMimeData::formats(); }

protected:
    QVariant retrieveData(const QString& type, QMetaType wanted) const override
    {
        if (!citationTypes().contains(type))
            return QMimeData::retrieveData(type, wanted);
        if (!m_made)
            m_made.reset(citationMimeData(text()));
        return m_made->data(type);
    }

private:
    /// A drop waits neither for the library nor for a dialog, so its keys are stored afterwards, and what
    /// there is to say goes to the status bar.
    StyledText text() const
    {
        if (!m_session)
            return {};
        try {
            const Cited cited = citeAhead(*m_session->library(), m_snapshot, m_publications, m_format);
            if (!cited.keys.empty() && m_session->library()->isWritable())
                makeEdit(*m_session, m_snapshot,
                         [cited](Editor& editor) { keepKeys(editor, cited.publications, cited.keys); });
            if (const QString remark = orderRemark(cited, m_format); !remark.isEmpty())
                m_session->confirm(remark);
            return citationText(cited, m_format);
        } catch (const std::exception& failure) {
            m_session->confirm(QString::fromUtf8(failure.what()));
            return {};
        }
    }

    QStringList citationTypes() const
    {
        return m_format.isStyled() ? QStringList{"text/plain", "text/html"} : QStringList{"text/plain"};
    }

    QPointer<Session> m_session;
    Snapshot m_snapshot;
    std::vector<PublicationId> m_publications;
    CitationFormat m_format;
    mutable std::unique_ptr<QMimeData> m_made;
};

} // namespace

QMimeData* citationMimeData(const StyledText& text)
{
    auto* data = new QMimeData;
    data->setData("text/plain", QByteArray::fromStdString(text.text));
    if (!text.html.empty())
        data->setData("text/html", QByteArray::fromStdString(text.html));
    return data;
}

QMimeData* draggedCitations(Session& session, std::vector<PublicationId> publications)
{
    const CitationFormat format = preferredFormat();
    if (publications.size() > (format.kind == CitationFormat::Csl ? mostDraggedThroughPandoc : mostDragged))
        return new QMimeData;
    return new LazyCitations(session, std::move(publications), format);
}

} // namespace carrel
