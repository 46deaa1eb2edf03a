// Puts the window's parts together. The session must outlive it. GUI thread.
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
    /// The window stays open until its edits are stored. If that fails, it stays until it is closed once
    /// more.
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    void connectBrowsing();
    void connectSurveying();
    void connectClosing();

    Session& m_session;
    std::unique_ptr<WindowParts> m_parts;
    enum class Closing { No, AfterEdits, Failed } m_closing = Closing::No;
};

} // namespace carrel
