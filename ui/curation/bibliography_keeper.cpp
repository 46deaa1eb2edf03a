#include "ui/curation/bibliography_keeper.h"

#include "models/sharing/bibliography.h"
#include "ui/kit/dialogs.h"

namespace carrel {

BibliographyKeeper::BibliographyKeeper(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window)
{
    connect(&session, &Session::viewChanged, this, &BibliographyKeeper::refresh);
}

BibliographyKeeper::~BibliographyKeeper()
{
    // The session makes the edits that are left, and then this, before it ends.
    if (!m_session.view().snapshot.user.bibliographies().empty())
        m_session.edit(
            tr("Saving"),
            [library = m_session.library()](const Progress&) { refreshBibliographies(*library); }, [] {});
}

void BibliographyKeeper::refresh()
{
    const UserData& user = m_session.view().snapshot.user;
    if (user.bibliographies().empty() || &user.ledger() == &m_followed.ledger())
        return;
    m_followed = user;
    m_job.start([library = m_session.library()](const Progress&) { return refreshBibliographies(*library); },
                [this](const QStringList& problems) {
                    if (std::exchange(m_problems, problems) != problems && !problems.isEmpty())
                        showProblem(m_window, tr("Keeping a BibTeX File Up to Date"), problems.join(u'\n'));
                });
}

} // namespace carrel
