#include "models/session/library_state.h"

#include "models/base/error.h"
#include "models/library/sources/starter.h"
#include "models/library/work/database.h"

namespace carrel {

struct LibraryState::Reading {
    QByteArray revision;
    std::optional<Snapshot> snapshot;
    QStringList strays;
    QString damage; ///< of the user's work
    QString failure;
    bool wasCancelled = false;
};

LibraryState::LibraryState(std::shared_ptr<Library> library) : m_library(std::move(library))
{
    // Other windows and scripts change the library too. Damage that a read has found also counts as a change.
    connect(&m_pollTimer, &QTimer::timeout, this, &LibraryState::poll);
    m_pollTimer.start(std::chrono::milliseconds(400));
    reload();
}

LibraryState::~LibraryState()
{
    // Nothing is to touch the library's folder once its window is gone.
    m_loading.cancel();
    m_loading.wait();
    m_polling.wait();
}

void LibraryState::poll()
{
    if (m_loading.busy() || m_polling.busy())
        return;
    m_polling.start([library = m_library](const Progress&) { return library->revision(); },
                    [this](const QByteArray& revision) {
                        if (revision != m_revision)
                            reload();
                    });
}

void LibraryState::reload()
{
    // A running load is left to finish, as it may be far into rebuilding the catalog.
    m_reloadAgain = m_loading.busy();
    if (m_reloadAgain)
        return;
    m_wasCancelled = false;
    m_polling.cancel();
    m_loading.start([library = m_library](const Progress& progress) { return read(*library, progress); },
                    [this](Reading reading) { take(std::move(reading)); });
}

void LibraryState::cancelLoading()
{
    if (!m_loading.progress().report().stage.isEmpty())
        m_loading.progress().stop();
}

LibraryState::Reading LibraryState::read(Library& library, const Progress& progress)
{
    Reading reading{library.revision()};
    try {
        seedIfNew(library.sources(), progress);
        reading.snapshot = library.snapshot(progress);
        reading.strays = library.strays();
    } catch (const DamagedUserData& error) {
        reading.damage = error.message();
    } catch (const Cancelled&) {
        // The attempt may have found damage, which must not count as a reason to start again.
        reading.revision = library.revision();
        reading.wasCancelled = true;
    } catch (const std::exception& error) {
        reading.failure = QString::fromUtf8(error.what());
    }
    return reading;
}

void LibraryState::take(Reading reading)
{
    m_revision = reading.revision;
    m_wasCancelled = reading.wasCancelled;
    if (m_wasCancelled) {
        emit reloaded();
        return;
    }
    ++m_edition;
    if (reading.snapshot)
        m_snapshot = std::move(*reading.snapshot);
    if (m_reloadAgain)
        reload();
    emit reloaded();

    const bool isNewDamage = !reading.damage.isEmpty() && reading.damage != m_damage;
    const bool areNewStrays = !reading.strays.isEmpty() && reading.strays != m_strays;
    m_damage = reading.damage;
    m_strays = reading.strays;
    if (!reading.failure.isEmpty())
        emit failed(tr("Opening the library"), reading.failure);
    if (isNewDamage)
        emit damageFound(m_damage);
    if (areNewStrays)
        emit straysFound(m_strays);
}

} // namespace carrel
