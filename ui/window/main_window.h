// Puts the window's parts together. They meet only in the session, which must outlive the window.
#pragma once

#include "models/session/session.h"

#include <QMainWindow>

namespace carrel {

struct WindowParts;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    /// Adds files or folders to the library, and shows them.
    void open(const QStringList& paths);

protected:
    bool focusNextPrevChild(bool next) override;
    /// It stays open until the edits are stored, and if that fails, until it is closed again.
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    void connectParts();

    Session& m_session;
    std::unique_ptr<WindowParts> m_parts;
    enum class Closing { No, AfterEdits, Failed } m_closing = Closing::No;
};

} // namespace carrel
