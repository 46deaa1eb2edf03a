// Keeps the BibTeX files that follow collections up to date, for as long as a window is open. GUI thread.
#pragma once

#include "models/items/session.h"

#include <QWidget>

namespace carrel {

class BibliographyKeeper : public QObject {
    Q_OBJECT

public:
    /// `window` owns it, and shows its problems.
    BibliographyKeeper(Session& session, QWidget* window);
    ~BibliographyKeeper() override;

private:
    void refresh();

    Session& m_session;
    QWidget* m_window;
    UserData m_followed; ///< what the files were last brought up to
    QStringList m_problems;
    Job m_job;
};

} // namespace carrel
