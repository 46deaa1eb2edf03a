#include "models/library/work/backups.h"

#include "models/base/file_lock.h"
#include "models/base/files.h"
#include "models/library/work/database.h"
#include "models/library/work/store.h"

#include <QDir>
#include <QScopeGuard>
#include <QSet>

namespace carrel {
namespace {

constexpr auto backupNameFormat = u"yyyy-MM-dd'T'HHmmss.zzz'Z.sqlite'";

QDir backupFolder(const QString& folder)
{
    return {folder + "/backups"};
}

/// Each machine has its own, or a sync tool would overwrite it along with the work that it vouches for.
QString latestCopyPath(const QString& folder)
{
    return backupFolder(folder).absoluteFilePath("latest-" + machineTag() + ".sqlite");
}

QFileInfoList latestCopiesIn(const QString& folder)
{
    return backupFolder(folder).entryInfoList({"latest-*.sqlite"}, QDir::Files);
}

QString datedPath(const QString& folder, const QDateTime& time)
{
    return backupFolder(folder).absoluteFilePath(time.toUTC().toString(backupNameFormat));
}

std::vector<Backup> datedBackupsIn(const QString& folder)
{
    std::vector<Backup> backups;
    const QDir place = backupFolder(folder);
    for (const QString& name : place.entryList({"*Z.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString time = name.chopped(7).insert(15, u':').insert(13, u':');
        if (const QDateTime made = QDateTime::fromString(time, Qt::ISODateWithMs); made.isValid())
            backups.push_back({place.absoluteFilePath(name), made});
    }
    return backups;
}

void dropOldBackups(const QString& folder)
{
    int kept = 0;
    QSet<QDate> days;
    for (const Backup& backup : datedBackupsIn(folder)) {
        const bool lastOfItsDay = !days.contains(backup.made.date());
        days.insert(backup.made.date());
        if (++kept > 8 && (!lastOfItsDay || days.size() > 14))
            QFile::remove(backup.path);
    }
}

bool hasUserData(const QString& folder)
{
    return QFileInfo(userDataPath(folder)).size() > 0;
}

/// Makes the folder of backups, and gives the path of its lock.
QString backupLockPath(const QString& folder)
{
    if (!backupFolder(folder).mkpath("."))
        throw cannotWrite(backupFolder(folder).path(), qt_error_string());
    return backupFolder(folder).absoluteFilePath("lock");
}

/// Call it under the lock.
void writeCopy(const QString& folder, const QString& path)
{
    const Store store(userDataPath(folder));
    store.checkVersion();
    const QString unfinished = backupFolder(folder).absoluteFilePath("unfinished");
    const auto clear = [&] {
        QFile::remove(unfinished);
        QFile::remove(unfinished + "-journal");
    };
    clear();
    const auto clearAtEnd = qScopeGuard(clear);
    store.copyTo(unfinished);
    moveFile(unfinished, path);
}

/// All zeros if there is none that can be read.
Version versionOfCopy(const QString& path)
{
    try {
        return Store(path).version();
    } catch (const Error&) {
        return {};
    }
}

/// A whole copy is checked as it is made, but for much work it takes too long to make for each edit. Then it
/// is made only after each hourly backup.
bool mayCatchUp(const QString& folder)
{
    constexpr qint64 mostBytesCopiedWhole = 1 << 20;
    const QFileInfo copy(latestCopyPath(folder));
    const std::vector<Backup> dated = datedBackupsIn(folder);
    return copy.size() > mostBytesCopiedWhole && (dated.empty() || copy.birthTime() > dated.front().made);
}

bool catchesUp(const Store& own, const QString& copy)
{
    try {
        return own.catchUp(copy);
    } catch (const DamagedUserData&) {
        return false; // a whole copy finds out which of the two it is
    }
}

bool hasLostWhatIsIn(const QString& folder, const QString& copy)
{
    const Version latest = versionOfCopy(copy);
    const Store own(userDataPath(folder));
    try {
        own.checkIntegrity();
        return !own.descendsFrom(latest);
    } catch (const DamagedUserData&) {
        return latest != Version();
    }
}

} // namespace

QString userDataPath(const QString& folder)
{
    return QDir(folder).absoluteFilePath("user.sqlite");
}

std::vector<Backup> backupsIn(const QString& folder)
{
    std::vector<Backup> backups = datedBackupsIn(folder);
    for (const QFileInfo& latest : latestCopiesIn(folder))
        if (hasLostWhatIsIn(folder, latest.filePath()))
            backups.push_back({latest.absoluteFilePath(), latest.lastModified().toUTC()});
    std::ranges::stable_sort(backups, std::greater(), &Backup::made);
    return backups;
}

Backup makeBackup(const QString& folder, const QDateTime& now)
{
    if (!hasUserData(folder))
        throw Error(Tr::tr("There is nothing to back up yet."));
    Store(userDataPath(folder)).checkVersion();
    const FileLock lock(backupLockPath(folder));
    Backup backup{datedPath(folder, now), now};
    writeCopy(folder, backup.path);
    dropOldBackups(folder);
    return backup;
}

void backUpIfDue(const QString& folder)
{
    const auto isRecent = [now = QDateTime::currentDateTimeUtc()](const Backup& backup) {
        return std::abs(backup.made.secsTo(now)) < 3600;
    };
    if (hasUserData(folder) && std::ranges::none_of(datedBackupsIn(folder), isRecent) &&
        Store(userDataPath(folder)).version() != Version())
        makeBackup(folder);
}

void renewLatestCopy(const QString& folder)
{
    if (!hasUserData(folder))
        return;
    const FileLock lock(backupLockPath(folder));
    const Version latest = versionOfCopy(latestCopyPath(folder));
    const Store own(userDataPath(folder));
    if (own.version() == latest)
        return;
    if (!own.descendsFrom(latest)) {
        const QString time = QDateTime::currentDateTime().toString("yyyy-MM-dd HHmmss.zzz");
        moveFile(latestCopyPath(folder), folder + "/user (replaced " + time + ").sqlite");
    }
    if (!mayCatchUp(folder) || latest == Version() || !catchesUp(own, latestCopyPath(folder)))
        writeCopy(folder, latestCopyPath(folder));
}

void retireLatestCopy(const QString& folder)
{
    for (const QFileInfo& latest : latestCopiesIn(folder))
        moveFile(latest.filePath(), datedPath(folder, latest.lastModified()));
}

void checkNotEmptied(const QString& folder)
{
    if (!hasUserData(folder) && !backupFolder(folder).entryList({"*.sqlite"}, QDir::Files).isEmpty())
        throw DamagedUserData(
            Tr::tr(
                "%1 is empty or missing. Restore a backup: “carrel backup list” shows them. To start anew, "
                "move the folder of backups away.")
                .arg(userDataPath(folder)));
}

QStringList rivalUserData(const QString& folder)
{
    QStringList paths = conflictedCopiesOf(userDataPath(folder));
    if (!Store(userDataPath(folder)).descendsFrom(versionOfCopy(latestCopyPath(folder))))
        paths << latestCopyPath(folder);
    return paths;
}

} // namespace carrel
