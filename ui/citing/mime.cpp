#include "ui/citing/mime.h"

#include "models/citing/citing.h"
#include "models/items/session.h"

#include <QMimeData>

namespace carrel {
namespace {

constexpr size_t mostDragged = 10'000;
constexpr size_t mostDraggedThroughPandoc = 100;

class LazyCitations : public QMimeData {
public:
    LazyCitations(const Session& session, std::vector<PublicationId> publications, CitationFormat format)
        : m_library(session.library()),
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
        if (!m_made) {
            try {
                m_made.reset(citationMimeData(
                    citationText(cite(m_library.get(), m_snapshot, m_publications, m_format), m_format)));
            } catch (const std::exception& failure) {
                qWarning("%s", failure.what());
                m_made = std::make_unique<QMimeData>();
            }
        }
        return m_made->data(type);
    }

private:
    QStringList citationTypes() const
    {
        return m_format.isStyled() ? QStringList{"text/plain", "text/html"} : QStringList{"text/plain"};
    }

    std::shared_ptr<Library> m_library;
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

QMimeData* draggedCitations(const Session& session, std::vector<PublicationId> publications)
{
    const CitationFormat format = preferredFormat();
    if (publications.size() > (format.kind == CitationFormat::Csl ? mostDraggedThroughPandoc : mostDragged))
        return new QMimeData;
    return new LazyCitations(session, std::move(publications), format);
}

} // namespace carrel
