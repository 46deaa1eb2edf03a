// The ways in which a window takes in files and text, and tells what came of them. GUI thread.
#pragma once

#include "models/items/session.h"

class QAction;
class QMimeData;

namespace carrel {

class ImportActions : public QObject {
    Q_OBJECT

public:
    /// Opens the report by itself after an import that failed or skipped something.
    ImportActions(Session& session, QWidget* window);

    QAction* openFiles() const { return m_openFiles; }
    QAction* openFolder() const { return m_openFolder; }
    /// Asks for files and for a query that their records must match.
    QAction* importPart() const { return m_importPart; }
    QAction* paste() const { return m_paste; }
    QAction* lastReport() const { return m_lastReport; }

    /// Whether something that is dragged or pasted is local files, or text from another program.
    static bool accepts(const QMimeData& data);
    void import(const QMimeData& data);

private:
    void showReport();

    Session& m_session;
    QWidget* m_window;
    ImportReport m_report;
    QAction* m_openFiles;
    QAction* m_openFolder;
    QAction* m_importPart;
    QAction* m_paste;
    QAction* m_lastReport;
};

} // namespace carrel
