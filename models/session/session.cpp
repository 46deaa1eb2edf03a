#include "models/session/session.h"

#include "models/base/guarded.h"
#include "models/catalog/catalog_files.h"

namespace carrel {

Session::Session(std::shared_ptr<Library> library, QObject* parent)
    : QObject(parent), m_state(std::move(library))
{
    connect(&m_state, &LibraryState::reloaded, this, &Session::reselect);
    connect(&m_state, &LibraryState::reloaded, this, &Session::foldIfDue);
    connect(&m_navigation, &Navigation::queryChanged, this, &Session::reselect);
    connect(&m_tasks, &Tasks::libraryMayHaveChanged, &m_state, &LibraryState::reload);
    connect(&m_focus, &Focus::released, this, [this] {
        if (m_isHoldingViewBack)
            reselect();
    });

    connect(&m_state, &LibraryState::failed, this, &Session::failed);
    connect(&m_tasks, &Tasks::failed, this, &Session::failed);
    connect(&m_tasks, &Tasks::cancelled, this, [this] { confirm(tr("Cancelled")); });
    // It is queued, because a failure may be reported in the middle of painting.
    connect(&UnheardFailures::instance(), &UnheardFailures::failed, this, &Session::confirm,
            Qt::QueuedConnection);
}

bool Session::settled() const
{
    return loaded() && !m_state.loading().busy() && !m_selecting.busy() && !m_tasks.busy() &&
           m_focus.settled();
}

/// It tries once for each list of sources, so a fold that was cancelled waits for the next change.
void Session::foldIfDue()
{
    const Snapshot& snapshot = m_state.snapshot();
    if (!library()->changedSources() || !isWorthFolding(snapshot.catalog) ||
        snapshot.sources == m_sourcesAtLastFold)
        return;
    m_sourcesAtLastFold = snapshot.sources;
    m_tasks.tidy(tr("Indexing"),
                 [library = library()](const Progress& progress) { library->fold(progress); });
}

void Session::watch(const QObject* context, const std::function<void()>& update)
{
    const auto guardedUpdate = [update] { guarded(update); };
    connect(this, &Session::viewChanged, context, guardedUpdate);
    connect(&m_focus, &Focus::chosenChanged, context, guardedUpdate);
    guardedUpdate();
}

void Session::visit(Subject subject)
{
    guarded([&] {
        if (const auto* person = std::get_if<PersonId>(&subject))
            m_navigation.goTo(exactTerm(catalog(), *person));
        else if (const auto* venue = std::get_if<VenueId>(&subject))
            m_navigation.goTo(exactTerm(catalog(), *venue));
    });
    m_focus.show(subject);
}

void Session::confirm(const QString& message)
{
    if (!message.isEmpty())
        emit confirmed(message);
}

void Session::reselect()
{
    if (!loaded())
        return;
    const View question{m_state.snapshot(), m_state.edition(), m_navigation.query()};
    m_selecting.start([question](const Progress&) { return answered(question); },
                      [this](View view) { publish(std::move(view)); });
}

void Session::publish(View view)
{
    // The paper that the user is writing about has lost its source. Storing the note will bring it back, so
    // the old view stays until then.
    m_isHoldingViewBack = view.query == m_view.query && m_focus.holdsPaperMissingFrom(view.snapshot.catalog);
    if (m_isHoldingViewBack)
        return;
    const View before = std::exchange(m_view, std::move(view)); // its catalog outlives the signals
    m_focus.moveTo(catalog(), [this] { emit viewChanged(); });
    if (!m_state.loading().busy())
        m_tasks.deliver();
}

} // namespace carrel
