#include "ui/import/import_actions.h"

#include "ui/import/import_dialog.h"
#include "ui/import/report_dialog.h"
#include "ui/kit/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace carrel {

ImportActions::ImportActions(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window)
{
    const auto chosen = [this](const QStringList& paths) { m_session.importPaths(paths); };
    m_openFiles = makeAction(this, "open", tr("&Open Files…"), QKeySequence::Open,
                             [this, chosen] { askForFiles(m_window, chosen); });
    m_openFolder = makeAction(this, "collection", tr("Open &Folder…"), QKeySequence(tr("Ctrl+Shift+O")),
                              [this, chosen] { askForFolder(m_window, chosen); });
    m_importPart = makeAction(this, "import", tr("&Import with a Filter…"), {},
                              [this] { showDialog(new ImportDialog(m_session, {}, m_window)); });
    m_paste =
        makeAction(this, "paste", tr("Import from Clip&board"), QKeySequence(tr("Ctrl+Shift+V")), [this] {
            if (const QMimeData* data = QApplication::clipboard()->mimeData(); data && accepts(*data))
                import(*data);
            else
                m_session.confirm(tr("The clipboard holds no files and no text"));
        });
    m_lastReport = makeAction(this, "info", tr("Last Import &Report"), {}, [this] { showReport(); });
    m_lastReport->setEnabled(false);

    connect(&session, &Session::imported, this, [this](const ImportReport& report) {
        m_report = report;
        m_lastReport->setEnabled(true);
        const auto needsAttention = [](const ImportReport::File& file) {
            return !file.read.failure.isEmpty() || file.read.skipped > 0 ||
                   std::ranges::count(file.read.remarks, Remark::Kind::Note, &Remark::kind) > 0;
        };
        if (std::ranges::any_of(report.files, needsAttention))
            showReport();
    });
}

bool ImportActions::accepts(const QMimeData& data)
{
    return data.hasUrls() ? !localPathsIn(data).isEmpty() : data.hasText();
}

void ImportActions::import(const QMimeData& data)
{
    if (const QStringList paths = localPathsIn(data); !paths.isEmpty())
        m_session.importPaths(paths);
    else if (data.hasText())
        m_session.import({Input{.name = tr("Pasted text"), .bytes = data.text().toUtf8()}});
}

void ImportActions::showReport()
{
    showDialog(new ReportDialog(m_report, m_window));
}

} // namespace carrel
