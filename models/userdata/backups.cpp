#include "models/userdata/backups.h"

#include "models/base/error.h"
#include "models/userdata/store.h"

#include <QDir>
#include <QLockFile>
#include <QScopeGuard>
#include <QSet>

namespace carrel {
namespace {

constexpr auto backupNameFormat = u"yyyy-MM-dd'T'HHmmss.zzz'Z.sqlite'";

QDir backupFolder(const QString& folder)
{
    return {folder + "/backups"};
}

void dropOldBackups(const QString& folder)
{
    int kept = 0;
    QSet<QDate> days;
    for (const Backup& backup : backupsIn(folder)) {
        const bool lastOfItsDay = !days.contains(backup.made.date());
        days.insert(backup.made.date());
        if (++kept > 8 && (!lastOfItsDay || days.size() > 14))
            QFile::remove(backup.path);
    }
}

} // namespace

QString userDataPath(const QString& folder)
{
    return QDir(folder).absoluteFilePath("user.sqlite");
}

std::vector<Backup> backupsIn(const QString& folder)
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

Backup makeBackup(const QString& folder, const QDateTime& now)
{
    if (QFileInfo(userDataPath(folder)).size() == 0)
        throw Error(Tr::tr("There is nothing to back up yet."));
    const Store store(userDataPath(folder));
    store.checkVersion();
    const QDir place = backupFolder(folder);
    const auto failure = [&] { return Error(Tr::tr("Cannot write a backup in %1.").arg(place.path())); };
    QLockFile lock(place.absoluteFilePath("lock"));
    lock.setStaleLockTime(0);
    if (!place.mkpath(".") || !lock.tryLock())
        throw failure();

    const QString unfinished = place.absoluteFilePath("unfinished");
    const auto clear = [&] {
        QFile::remove(unfinished);
        QFile::remove(unfinished + "-journal");
    };
    clear();
    const auto clearAtEnd = qScopeGuard(clear);
    store.copyTo(unfinished);
    Backup backup{place.absoluteFilePath(now.toUTC().toString(backupNameFormat)), now};
    if (!QFile::rename(unfinished, backup.path))
        throw failure();
    dropOldBackups(folder);
    return backup;
}

void backUpIfDue(const QString& folder)
{
    const std::vector<Backup> backups = backupsIn(folder);
    const auto isRecent = [now = QDateTime::currentDateTimeUtc()](const Backup& backup) {
        return std::abs(backup.made.secsTo(now)) < 3600;
    };
    try {
        if (std::ranges::none_of(backups, isRecent))
            makeBackup(folder);
    } catch (const Error&) {
        return;
    }
}

} // namespace carrel
