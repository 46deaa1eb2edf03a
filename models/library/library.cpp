#include "models/library/library.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/catalog/catalog_files.h"
#include "models/library/doubts.h"
#include "models/library/following.h"
#include "models/library/work/backups.h"
#include "models/library/work/database.h"
#include "models/library/work/state_cache.h"
#include "models/library/work/store.h"

#include <QDataStream>
#include <QDir>

namespace carrel {
namespace {

Store checkedStore(const QString& folder)
{
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("Cannot make the library folder %1.").arg(folder));
    Store store(userDataPath(folder));
    store.checkVersion();
    return store;
}

QByteArray encodeSource(const Source& source)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    stream << source.name << source.origin << source.filter << source.imported << quint64(source.records)
           << source.file;
    return bytes;
}

Source decodeSource(const QByteArray& bytes)
{
    Source source;
    quint64 records = 0;
    QDataStream stream(bytes);
    stream.setVersion(QDataStream::Qt_6_4);
    stream >> source.name >> source.origin >> source.filter >> source.imported >> records >> source.file;
    source.records = records;
    return source;
}

/// The facts and the title by which a removal or a replacement can be undone.
void describeChange(Editor& editor, const SourceChange& change)
{
    if (change.setAside.empty())
        return;
    for (const Source& source : change.setAside)
        editor.set({randomId(), Property::RemovedSource}, encodeSource(source));
    for (const Source& source : change.replacing)
        editor.set({randomId(), Property::ReplacingSource}, encodeSource(source));
    const QString& name = change.setAside.front().name;
    editor.describe(change.replacing.empty() ? Tr::tr("Removed the source “%1”").arg(name)
                                             : Tr::tr("Imported a newer copy of “%1”").arg(name));
}

std::vector<Source> sourcesIn(const Step& step, Property property)
{
    std::vector<Source> sources;
    for (const Change& change : step.changes)
        if (change.key.property == property)
            sources.push_back(decodeSource(change.after));
    return sources;
}

} // namespace

struct Library::Parts {
    QString folder;
    std::mutex mutex; ///< guards all from here to `backupFailure`
    Store store;
    Store::State state;
    bool hasTriedCache = false;
    Topics topics;
    QString backupFailure;

    Sources sources;
    std::atomic<bool> wasChanged = false;
    std::atomic<bool> changedSources = false;

    std::mutex polling; ///< guards the next
    QByteArray userRevision;

    explicit Parts(const QString& path)
        : folder(path), store(checkedStore(path)), sources(path, std::bind_front(&Parts::follow, this))
    {
    }

    /// What this process knows of the user's work, or else what an earlier one left.
    const Store::State& knownState(const Catalog& built)
    {
        if (!std::exchange(hasTriedCache, true))
            state = loadStateCache(folder, built).value_or(state);
        return state;
    }

    /// Only those who change the library write the cache.
    void cacheStateIfItPays()
    {
        constexpr size_t leastWorkWorthCaching = 2'000;
        if (wasChanged && state.uncachedWork >= leastWorkWorthCaching) {
            state.uncachedWork = 0;
            saveStateCache(folder, state);
        }
    }

    Snapshot snapshotWith(std::vector<Source> list)
    {
        cacheStateIfItPays();
        const Catalog& catalog = state.user.catalog();
        topics = topics.updated(catalog, TopicDefinitions::load(folder));
        return {catalog, std::move(list), state.user, topics, state.undoTitle, state.redoTitle};
    }

    Snapshot snapshot(const Progress& progress)
    {
        checkNotEmptied(folder);
        SourcesState current = sources.load(progress);
        const std::scoped_lock lock(mutex);
        state = store.load(knownState(current.catalog), current.catalog);
        return snapshotWith(std::move(current.sources));
    }

    /// Call it with the mutex held. Gives the title of the edit.
    QString storeEdit(const Catalog& built, const UserData* seen, const std::function<void(Editor&)>& change,
                      const Progress& progress, qint64 replayedStep = 0)
    {
        checkNotEmptied(folder);
        try {
            backUpIfDue(folder);
        } catch (const DamagedUserData&) {
            throw;
        } catch (const Error& error) {
            backupFailure = error.message(); // which is no reason to lose the edit as well
        }
        QString title;
        bool changesAnything = false;
        const auto changeAndNoteTitle = [&](Editor& editor) {
            change(editor);
            changesAnything = !editor.changes().empty() || !editor.copies().empty();
            title = editor.changes().empty() ? QString() : editor.title();
        };
        state = store.commit(knownState(built), built, seen, changeAndNoteTitle, progress, replayedStep);
        wasChanged = wasChanged || changesAnything;
        return title;
    }

    Edited commit(const UserData* seen, const std::function<void(Editor&)>& change, const Progress& progress,
                  qint64 replayedStep = 0)
    {
        std::optional<Edited> edited;
        const auto commitTo = [&](SourcesState current) {
            const std::scoped_lock lock(mutex);
            const QString title = storeEdit(current.catalog, seen, change, progress, replayedStep);
            edited.emplace(Edited{snapshotWith(std::move(current.sources)), title});
        };
        sources.whileTheyStay(commitTo, progress);
        return std::move(*edited);
    }

    /// The step for undo is stored before the change takes effect. If that never does, it is passed over.
    void follow(const SourceChange& change, const Progress& progress)
    {
        checkNotEmptied(folder);
        wasChanged = true;
        changedSources = true;
        const std::scoped_lock lock(mutex);
        if (change.setAside.empty() && store.version() == Version())
            return;
        const Succession succession(change);
        // An undo may yet wake those that sleep, so they too must follow a corrected entry.
        const bool mayCorrect = succession.bringsSources() && !succession.touched().empty();
        if (mayCorrect && !knownState(change.before.catalog).user.ledger().sleepers().ranges.empty())
            state = Store::State{UserData()};
        const auto followItems = [&](Editor& editor) {
            followSources(editor, succession, store.copiesOf(editor.latest().ledger()));
        };
        storeEdit(change.before.catalog, nullptr, followItems, progress);
        if (!change.setAside.empty())
            storeEdit(change.before.catalog, nullptr, [&](Editor& editor) { describeChange(editor, change); },
                      {});
    }

    /// False if the step is about sources that are no longer where it left them.
    bool replaySources(const Step& step, Direction direction, const Progress& progress)
    {
        const std::vector<Source> older = sourcesIn(step, Property::RemovedSource);
        const std::vector<Source> newer = sourcesIn(step, Property::ReplacingSource);
        return direction == Direction::Undo ? sources.exchange(newer, older, progress)
                                            : sources.exchange(older, newer, progress);
    }

    Edited replay(Direction direction, const Progress& progress)
    {
        const Store history = [&] {
            const std::scoped_lock lock(mutex);
            return store;
        }();
        while (const auto step = history.nextStep(direction)) {
            const bool ofSources = isAboutSources(step->changes.front().key.property);
            if (ofSources && !replaySources(*step, direction, progress)) {
                history.forgetStep(step->revision);
                continue;
            }
            const auto again = [&](Editor& editor) {
                editor.replay(step->changes, direction == Direction::Undo);
            };
            return {commit(nullptr, again, ofSources ? Progress() : progress, step->revision).snapshot,
                    step->title};
        }
        return {snapshot(progress)};
    }
};

Library::Library(const QString& folder) : m_parts(std::make_unique<Parts>(folder)) {}

Library::~Library() = default;

const QString& Library::folder() const
{
    return m_parts->folder;
}

Sources& Library::sources()
{
    return m_parts->sources;
}

Snapshot Library::snapshot(const Progress& progress)
{
    return m_parts->snapshot(progress);
}

QByteArray Library::revision()
{
    const std::scoped_lock lock(m_parts->polling);
    m_parts->userRevision = Store(userDataPath(folder())).revision().value_or(m_parts->userRevision);
    const QDateTime topicsChanged = QFileInfo(ownTopicsPath(folder())).lastModified();
    const QByteArray rivals = conflictedCopiesOf(userDataPath(folder())).join(u' ').toUtf8();
    return m_parts->sources.revision() + ' ' + m_parts->userRevision + ' ' + rivals +
           QByteArray::number(topicsChanged.isValid() ? topicsChanged.toMSecsSinceEpoch() : 0);
}

bool Library::wasChanged() const
{
    return m_parts->wasChanged;
}

bool Library::changedSources() const
{
    return m_parts->changedSources;
}

bool Library::isWritable() const
{
    const QFileInfo file(userDataPath(folder()));
    return QFileInfo(folder()).isWritable() && (!file.exists() || file.isWritable());
}

ImportReport Library::import(std::span<const Input> inputs, const QString& where, const Progress& progress)
{
    ImportReport report = sources().import(inputs, importFilter(where), progress);
    if (!report.unchanged)
        addDoubts(report, snapshot(), {}); // it is done, and so cannot be cancelled
    return report;
}

ImportFilter Library::importFilter(const QString& query) const
{
    if (query.trimmed().isEmpty())
        return {};
    const auto keep = [parsed = parseQuery(query.toStdString()),
                       definitions = TopicDefinitions::load(folder())](const Catalog& batch) {
        return select(parsed, batch, Topics(batch, definitions).resolver());
    };
    return {query, keep};
}

Edited Library::edit(const Snapshot& seen, const std::function<void(Editor&)>& change,
                     const Progress& progress)
{
    return m_parts->commit(&seen.user, change, progress);
}

Edited Library::removeSource(const QString& name, const Progress& progress)
{
    sources().remove(name, progress);
    const Snapshot now = snapshot();
    return {now, now.undoTitle};
}

void Library::fold(const Progress& progress)
{
    if (!isWritable() || !isWorthFolding(sources().load(progress).catalog))
        return;
    sources().fold(progress);
    snapshot(); // which renews the cache of the user's work
}

Edited Library::undo(const Progress& progress)
{
    return m_parts->replay(Direction::Undo, progress);
}

Edited Library::redo(const Progress& progress)
{
    return m_parts->replay(Direction::Redo, progress);
}

void Library::keepOwnHistory()
{
    const std::scoped_lock lock(m_parts->mutex);
    m_parts->store = Store(userDataPath(folder()), randomId());
}

void Library::backUp()
{
    QString failure;
    try {
        renewLatestCopy(folder());
    } catch (const Error& error) {
        failure = error.message();
    }
    const std::scoped_lock lock(m_parts->mutex);
    const QString hourly = std::exchange(m_parts->backupFailure, {});
    if (!failure.isEmpty() || !hourly.isEmpty())
        throw Error(Tr::tr("Your work could not be backed up. %1").arg(failure.isEmpty() ? hourly : failure));
}

QStringList Library::strays()
{
    return rivalUserData(folder()) + sources().strays();
}

} // namespace carrel
