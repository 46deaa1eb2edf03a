#include "ui/bibliography/mime.h"

#include "models/base/error.h"
#include "models/library/edits/citing.h"
#include "models/library/edits/keys.h"
#include "models/session/edits.h"

#include <QMimeData>
#include <QPointer>

namespace carrel {
namespace {

constexpr size_t mostDragged = 10'000;
constexpr size_t mostDraggedThroughPandoc = 100;

struct DragText {
    Cited cited;
    StyledText text;
    QString remark; ///< on the order of authors, or why there is no text
};

DragText dragTextOf(const Library& library, const Snapshot& snapshot,
                    const std::vector<PublicationId>& publications, const CitationFormat& format,
                    const Progress& progress)
{
    try {
        const Cited cited = citeAhead(library, snapshot, publications, format);
        return {cited, citationText(cited, format, progress), orderRemark(cited, format, progress)};
    } catch (const Error& error) {
        return {.remark = error.message()};
    }
}

class DraggedCitations : public QMimeData {
public:
    DraggedCitations(Session& session, std::vector<PublicationId> publications, CitationFormat format)
        : m_session(&session), m_snapshot(session.view().snapshot), m_format(std::move(format))
    {
        // The text is not delivered but left in `m_text`, as a drop cannot wait for the event loop.
        m_writing.start(
            [text = m_text, library = session.library(), snapshot = m_snapshot,
             publications = std::move(publications), format = m_format](const Progress& progress) {
                *text = dragTextOf(*library, snapshot, publications, format, progress);
            },
            [] {});
    }

    QStringList formats() const override { return citationTypes() + QMimeData::formats(); }

protected:
    QVariant retrieveData(const QString& type, QMetaType wanted) const override
    {
        if (!citationTypes().contains(type))
            return QMimeData::retrieveData(type, wanted);
        if (!m_made) {
            m_writing.wait();
            m_made.reset(citationMimeData(m_text->text));
            keepKeysAndRemark();
        }
        return m_made->data(type);
    }

private:
    /// A drop waits neither for the library nor for a dialog, so its keys are stored afterwards, and what
    /// there is to say goes to the status bar.
    void keepKeysAndRemark() const
    {
        if (!m_session)
            return;
        const Cited& cited = m_text->cited;
        if (!cited.keys.empty() && m_session->library()->isWritable())
            makeEdit(*m_session, m_snapshot,
                     [cited](Editor& editor) { keepKeys(editor, cited.publications, cited.keys); });
        m_session->confirm(m_text->remark);
    }

    QStringList citationTypes() const
    {
        return m_format.isStyled() ? QStringList{"text/plain", "text/html"} : QStringList{"text/plain"};
    }

    QPointer<Session> m_session; ///< Qt may keep the data of a drag for longer than the window
    Snapshot m_snapshot;
    CitationFormat m_format;
    std::shared_ptr<DragText> m_text = std::make_shared<DragText>();
    mutable Job m_writing;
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
    return new DraggedCitations(session, std::move(publications), format);
}

} // namespace carrel
