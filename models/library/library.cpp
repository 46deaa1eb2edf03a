#include "models/library/library.h"

#include "models/base/error.h"
#include "models/userdata/backups.h"
#include "models/userdata/store.h"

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

/// Once a source is gone, the copies are all that is left of its publications, and the facts of their links.
void prepareRemoval(Editor& editor, size_t source)
{
    const Ledger& before = editor.latest().ledger();
    const Catalog& built = before.built();
    const Catalog& shown = editor.latest().catalog();
    const Selection going = publicationsFrom(built, source);
    for (ItemId item = 1; item <= before.lastItem(); ++item) {
        const auto id = before.item(item).publication;
        if (!id)
            continue;
        if (going.contains(*id))
            editor.renewCopy(item);
        const PublicationId work = built.workOf(*id);
        if (work != *id && shown.workOf(work) == shown.workOf(*id) &&
            (going.contains(*id) || going.contains(work)))
            editor.set({item, Property::Version, editor.itemFor(shown.current(work))}, sameWork);
    }
}

} // namespace

struct Library::Parts {
    QString folder;
    std::mutex mutex; ///< guards all from here to `topics`
    Store store;
    Store::State state;
    Topics topics;

    Sources sources;

    std::mutex polling; ///< guards the next
    QByteArray userRevision;

    explicit Parts(const QString& path) : folder(path), store(checkedStore(path)), sources(path) {}

    Snapshot snapshotWith(std::vector<Source> list)
    {
        const Catalog& catalog = state.user.catalog();
        topics = topics.updated(catalog, TopicDefinitions::load(folder));
        return {catalog, std::move(list), state.user, topics, state.undoTitle, state.redoTitle};
    }

    Snapshot snapshot(const Progress& progress)
    {
        Sources::State current = sources.load(progress);
        const std::scoped_lock lock(mutex);
        state = store.load(state, current.catalog);
        return snapshotWith(std::move(current.sources));
    }

    Edited commit(const UserData* seen, const std::function<void(Editor&)>& change, const Progress& progress,
                  qint64 replayedStep = 0)
    {
        Sources::State current = sources.load(progress);
        backUpIfDue(folder);
        const std::scoped_lock lock(mutex);
        QString title;
        const auto changeAndNoteTitle = [&](Editor& editor) {
            change(editor);
            title = editor.changes().empty() ? QString() : editor.title();
        };
        state = store.commit(state, current.catalog, seen, changeAndNoteTitle, progress, replayedStep);
        return {snapshotWith(std::move(current.sources)), title};
    }

    Source removeSource(const QString& name, const Progress& progress)
    {
        const std::vector<Source> list = sources.load(progress).sources;
        const auto source = std::ranges::find(list, name, &Source::name);
        if (source == list.end())
            throw UsageError(Tr::tr("There is no source “%1”.").arg(name));
        commit(nullptr, [&](Editor& editor) { prepareRemoval(editor, source - list.begin()); }, progress);
        return sources.remove(name, progress);
    }

    void replaySourceRemoval(const Source& source, Direction direction, const Progress& progress)
    {
        const std::vector<Source> list = sources.load(progress).sources;
        const auto present = std::ranges::find(list, source.file, &Source::file);
        if (direction == Direction::Undo && present == list.end())
            sources.restore(source, progress);
        else if (direction == Direction::Redo && present != list.end())
            removeSource(present->name, progress);
    }

    Edited replay(Direction direction, const Progress& progress)
    {
        std::unique_lock lock(mutex);
        const auto step = store.nextStep(direction);
        lock.unlock();
        if (!step)
            return {snapshot(progress)};
        const bool ofSource = step->changes.front().key.property == Property::RemovedSource;
        if (ofSource)
            replaySourceRemoval(decodeSource(step->changes.front().after), direction, progress);
        const auto again = [&](Editor& editor) {
            editor.replay(step->changes, direction == Direction::Undo);
        };
        return {commit(nullptr, again, ofSource ? Progress() : progress, step->revision).snapshot,
                step->title};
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
    return m_parts->sources.revision() + ' ' + m_parts->userRevision + ' ' +
           QByteArray::number(topicsChanged.isValid() ? topicsChanged.toMSecsSinceEpoch() : 0);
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
    const Source removed = m_parts->removeSource(name, progress);
    const auto note = [&](Editor& editor) {
        editor.set({randomId(), Property::RemovedSource}, encodeSource(removed));
        editor.describe(Tr::tr("Removed the source “%1”").arg(name));
    };
    return m_parts->commit(nullptr, note, {});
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

} // namespace carrel
