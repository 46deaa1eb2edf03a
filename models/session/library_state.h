// The newest snapshot of a window's library. It is read again whenever anybody has changed the library, and
// the last one stays in use until then. GUI thread only.
#pragma once

#include "models/base/job.h"
#include "models/library/library.h"

#include <QTimer>

namespace carrel {

class LibraryState : public QObject {
    Q_OBJECT

public:
    explicit LibraryState(std::shared_ptr<Library> library);
    ~LibraryState() override;

    const std::shared_ptr<Library>& library() const { return m_library; }
    const Snapshot& snapshot() const { return m_snapshot; }
    /// How often the library has been read.
    quint64 edition() const { return m_edition; }

    /// Reads the library, which takes long only when its catalog has to be rebuilt.
    void reload();
    const Job& loading() const { return m_loading; }
    /// Stops a reading that is rebuilding the catalog, or waiting to. A quick one is left to finish.
    void cancelLoading();
    /// Whether the last reading was cancelled. None starts by itself until the library changes again.
    bool wasCancelled() const { return m_wasCancelled; }

signals:
    /// A reading is over, also if it failed or was cancelled.
    void reloaded();
    void failed(const QString& title, const QString& message);
    /// The user's work cannot be read, and a backup is the way on.
    void damageFound(const QString& message);
    /// See `Library::strays`. Each is told once.
    void straysFound(const QStringList& paths);

private:
    struct Reading;
    static Reading read(Library& library, const Progress& progress);
    void take(Reading reading);
    void poll();

    std::shared_ptr<Library> m_library;
    Snapshot m_snapshot;
    quint64 m_edition = 0;
    QByteArray m_revision;
    QStringList m_strays;
    QString m_damage;
    bool m_wasCancelled = false;
    bool m_reloadAgain = false;
    QTimer m_pollTimer;
    Job m_polling;
    Job m_loading;
};

} // namespace carrel
