#include "ui/library/keeper.h"

#include "models/base/error.h"
#include "models/library/sharing/linked_bibliography.h"
#include "ui/kit/dialogs.h"

namespace carrel {

Keeper::Keeper(Session& session, QWidget* window) : QObject(window), m_session(session), m_window(window)
{
    m_backupPause.setSingleShot(true);
    m_backupPause.setInterval(std::chrono::seconds(5));
    connect(&m_backupPause, &QTimer::timeout, this, &Keeper::backUp);
    connect(&session, &Session::viewChanged, this, &Keeper::refresh);
    connect(&m_refreshing, &Job::failed, this, [this](const QString& message) {
        showOnce(m_fileProblem, tr("Keeping a BibTeX File Up to Date"), message);
    });
    connect(&m_backingUp, &Job::failed, this,
            [this](const QString& message) { showOnce(m_backupProblem, tr("Backing Up"), message); });
}

Keeper::~Keeper()
{
    if (!m_isFinished)
        finish();
}

void Keeper::finish()
{
    m_isFinished = true;
    if (!m_session.library()->wasChanged() && !m_session.edits().busy())
        return;
    const auto keepUp = [library = m_session.library(), shown = m_fileProblem](const Progress&) {
        const QString problem = refreshBibliographies(*library).join(u'\n');
        library->backUp();
        if (!problem.isEmpty() && problem != shown)
            throw Error(problem);
    };
    m_session.edit(tr("Saving"), keepUp, [] {});
}

void Keeper::refresh()
{
    const UserData& user = m_session.view().snapshot.user;
    if (&user.ledger() == &m_followed.ledger())
        return;
    m_followed = user;
    if (m_session.library()->wasChanged() && !m_backupPause.isActive())
        m_backupPause.start();
    if (user.bibliographies().empty())
        return;
    m_refreshing.start(
        [library = m_session.library()](const Progress&) { return refreshBibliographies(*library); },
        [this](const QStringList& problems) {
            showOnce(m_fileProblem, tr("Keeping a BibTeX File Up to Date"), problems.join(u'\n'));
        });
}

void Keeper::backUp()
{
    m_backingUp.start([library = m_session.library()](const Progress&) { library->backUp(); },
                      [this] { m_backupProblem.clear(); });
}

void Keeper::showOnce(QString& shown, const QString& title, const QString& problem)
{
    if (std::exchange(shown, problem) != problem && !problem.isEmpty())
        showProblem(m_window, title, problem);
}

} // namespace carrel
