#include "models/session/session.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/sources/starter.h"
#include "models/library/work/database.h"

namespace carrel {
namespace {

struct Reading {
    QByteArray revision;
    std::optional<Snapshot> snapshot;
    QStringList strays;
    QString damage; ///< of the user's work
    QString failure;
};

Reading readLibrary(Library& library, const Progress& progress)
{
    Reading reading{library.revision()};
    try {
        seedIfNew(library.sources(), progress);
        reading.snapshot = library.snapshot(progress);
        reading.strays = library.strays();
    } catch (const DamagedUserData& error) {
        reading.damage = error.message();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        reading.failure = QString::fromUtf8(error.what());
    }
    return reading;
}

} // namespace

const Collection* View::collection() const
{
    for (const QString& name : namesNarrowedTo(*parsed, Named::Collection))
        if (const Collection* named = snapshot.user.findCollection(name))
            return named;
    return nullptr;
}

Session::Session(std::shared_ptr<Library> library, QObject* parent)
    : QObject(parent), m_library(std::move(library))
{
    for (TaskQueue* queue : queues()) {
        connect(queue, &TaskQueue::failed, this, &Session::failed);
        connect(queue, &TaskQueue::cancelled, this, [this] { confirm(tr("Cancelled")); });
        connect(queue, &TaskQueue::finished, this, [this](const std::function<void()>& sequel) {
            if (sequel)
                m_sequels.push_back(sequel);
            reload();
        });
    }
    connect(&UnheardFailures::instance(), &UnheardFailures::failed, this, &Session::confirm);
    connect(&m_selecting, &Job::failed, this, &Session::confirm);

    m_subjectNotice.setSingleShot(true);
    connect(&m_subjectNotice, &QTimer::timeout, this, &Session::subjectChanged);

    // Other windows and scripts change the library too.
    connect(&m_poll, &QTimer::timeout, this, &Session::poll);
    m_poll.start(400);
    reload();
}

Session::~Session()
{
    m_edits.finishAll();
}

bool Session::settled() const
{
    return m_loaded && !m_loading.busy() && !m_selecting.busy() && !m_tasks.busy() && !m_edits.busy() &&
           !m_subjectNotice.isActive();
}

void Session::poll()
{
    if (m_loading.busy() || m_polling.busy())
        return;
    m_polling.start([library = m_library](const Progress&) { return library->revision(); },
                    [this](const QByteArray& revision) {
                        if (revision != m_revision)
                            reload();
                    });
}

void Session::reload()
{
    // A running load is left to finish, as it may be far into rebuilding the catalog.
    m_reloadAgain = m_loading.busy();
    if (m_reloadAgain)
        return;
    m_polling.cancel();
    m_loading.start(
        [library = m_library](const Progress& progress) { return readLibrary(*library, progress); },
        [this](Reading reading) {
            m_revision = reading.revision;
            m_loaded = true;
            if (reading.snapshot)
                m_snapshot = std::move(*reading.snapshot);
            if (m_reloadAgain)
                reload();
            reselect();
            if (!reading.failure.isEmpty())
                emit failed(tr("Opening the library"), reading.failure);
            if (std::exchange(m_damage, reading.damage) != reading.damage && !m_damage.isEmpty())
                emit damageFound(m_damage);
            if (std::exchange(m_strays, reading.strays) != reading.strays && !m_strays.isEmpty())
                emit straysFound(m_strays);
        });
}

void Session::reselect()
{
    if (!m_loaded)
        return;
    const auto answer = [view = View{m_snapshot, query()}](const Progress&) mutable {
        const auto read = [&](Syntax syntax) {
            view.parsed = std::make_shared<Query>(parseQuery(view.query.toStdString(), syntax));
            view.selection = std::make_shared<Selection>(view.snapshot.select(view.query, syntax));
        };
        try {
            read(Syntax::Strict);
        } catch (const UsageError& error) {
            view.problem = error.message();
            try {
                read(Syntax::Forgiving);
            } catch (const UsageError&) { // past a limit
                view.selection = std::make_shared<Selection>(view.snapshot.catalog.publicationCount());
            }
        }
        return view;
    };
    m_selecting.start(answer, [this](View view) { publish(std::move(view)); });
}

void Session::publish(View view)
{
    const Subject subject = carriedOver(m_subject, catalog(), view.snapshot.catalog);
    // Storing the note brings its paper back, and the view with it.
    m_isHoldingBack = m_holdsSubject && paper() && subject == Subject() && view.query == m_view.query;
    if (m_isHoldingBack)
        return;
    const View before = std::exchange(m_view, std::move(view)); // its catalog outlives the signals
    const Subject old = std::exchange(m_subject, subject);
    emit viewChanged();
    if (old != m_subject) {
        emit subjectChanged();
        emit chosenChanged();
    }
    if (!m_loading.busy())
        for (const auto& sequel : std::exchange(m_sequels, {}))
            sequel();
}

void Session::changeQuery()
{
    m_subjectIsStale = true;
    reselect();
    emit queryChanged();
}

void Session::navigate(const QString& query)
{
    m_typing = false;
    if (query == this->query())
        return;
    m_history[m_step].subject = addressOf(catalog(), m_subject);
    m_history.resize(++m_step);
    m_history.push_back({query});
    changeQuery();
}

void Session::narrow(const QString& term)
{
    navigate(narrowed(query(), term));
}

void Session::toggle(const QString& term)
{
    navigate((isNarrowedBy(query(), term) ? widened : narrowed)(query(), term));
}

void Session::visit(Subject subject)
{
    if (const auto* person = std::get_if<PersonId>(&subject))
        navigate(exactTerm(catalog(), *person));
    else if (const auto* venue = std::get_if<VenueId>(&subject))
        navigate(exactTerm(catalog(), *venue));
    show(subject);
}

void Session::type(const QString& query)
{
    if (query == this->query())
        return;
    if (m_typing) {
        m_history[m_step].query = query;
        changeQuery();
    } else {
        navigate(query);
    }
    m_typing = true;
}

bool Session::canGo(int steps) const
{
    return m_step + steps < m_history.size();
}

void Session::go(int steps)
{
    if (!canGo(steps))
        return;
    m_typing = false;
    m_history[m_step].subject = addressOf(catalog(), m_subject);
    m_step += steps;
    changeQuery();
    if (const Subject subject = subjectAt(catalog(), m_history[m_step].subject); subject != Subject())
        show(subject);
}

std::optional<PublicationId> Session::paper() const
{
    const auto* id = std::get_if<PublicationId>(&m_subject);
    return id ? std::optional(*id) : std::nullopt;
}

void Session::confirm(const QString& message)
{
    if (!message.isEmpty())
        emit confirmed(message);
}

void Session::show(Subject subject)
{
    const bool firstHit = std::exchange(m_subjectIsStale, false) && m_typing;
    if (std::exchange(m_subject, subject) == subject)
        return;
    if (firstHit)
        m_subjectNotice.start(afterRows);
    else
        emit subjectChanged();
    emit chosenChanged(); // at once, or an action would be enabled for a subject that it does not suit
}

void Session::holdSubject(bool held)
{
    m_holdsSubject = held;
    if (!held && std::exchange(m_isHoldingBack, false))
        reselect();
}

std::vector<PublicationId> Session::chosen() const
{
    std::vector<PublicationId> marked = m_marked ? m_marked() : std::vector<PublicationId>();
    if (paper() && marked.empty())
        return {*paper()};
    return marked;
}

void Session::setMarked(std::function<std::vector<PublicationId>()> marked)
{
    m_marked = std::move(marked);
    emit chosenChanged();
}

void Session::import(std::vector<Input> inputs, const QString& where)
{
    importWith([inputs = std::move(inputs)] { return inputs; }, where);
}

void Session::importPaths(const QStringList& paths, const QString& where)
{
    importWith([paths] { return inputsAt(paths); }, where);
}

void Session::importWith(std::function<std::vector<Input>()> inputs, const QString& where)
{
    const auto work = [library = m_library, inputs = std::move(inputs), where](const Progress& progress) {
        seedIfNew(library->sources(), progress);
        return library->import(inputs(), where, progress);
    };
    run(tr("Importing"), work, [this](const ImportReport& report) {
        QStringList names;
        for (const ImportReport::File& file : report.files)
            names << file.source;
        showSources(names);
        confirm(summaryOf(report));
        emit imported(report);
    });
}

void Session::open(const QStringList& paths)
{
    const auto find = [library = m_library, paths](const Progress&) {
        return library->sources().holdingUnchanged(inputsAt(paths));
    };
    run(tr("Importing"), find, [this, paths](const QStringList& names) {
        if (names.isEmpty())
            return importPaths(paths);
        showSources(names);
        confirm(tr("Unchanged since the last import"));
    });
}

void Session::showSources(QStringList names)
{
    constexpr int mostNamed = 20;
    names.removeAll(QString());
    for (QString& name : names)
        name = fieldTerm("source", name);
    if (!names.isEmpty())
        navigate(names.size() <= mostNamed ? names.join(" OR ") : QString());
}

} // namespace carrel
