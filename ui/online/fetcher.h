// Gets records from dblp when the user asks, as tasks of a session. GUI thread only.
#pragma once

#include "models/session/session.h"

class QAction;
class QWidget;

namespace carrel {

struct FetchRequest;

class Fetcher : public QObject {
    Q_OBJECT

public:
    /// `window` owns it, and its dialogs.
    Fetcher(Session& session, QWidget* window);

    QAction* getAction() const { return m_get; }
    /// Enabled while Details shows a publication whose authors are uncertain.
    QAction* completeAction() const { return m_complete; }

    static bool canRefresh(const Source& source);
    /// Asks again for what a fetched source holds, and replaces it.
    void refresh(const Source& source);

private:
    void ask(const QString& title);
    void fetch(const FetchRequest& request);

    void updateComplete();
    void complete();

    Session& m_session;
    QWidget* m_window;
    QAction* m_get;
    QAction* m_complete;
};

} // namespace carrel
