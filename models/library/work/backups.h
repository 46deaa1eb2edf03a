// Copies of the user's work, in a library's folder. Any thread, and any number of processes.
#pragma once

#include <QDateTime>

#include <vector>

namespace carrel {

struct Backup {
    QString path;
    QDateTime made;
};

/// The SQLite file of the library in `folder`.
QString userDataPath(const QString& folder);

/// Newest first. The latest copy is among them only if the library's own file has lost what it holds.
std::vector<Backup> backupsIn(const QString& folder);

/// Also drops old ones: the newest eight stay, and the last of each of the latest fourteen days of work.
Backup makeBackup(const QString& folder, const QDateTime& now = QDateTime::currentDateTimeUtc());
/// Makes one if the last is an hour old, and there is anything to back up.
void backUpIfDue(const QString& folder);

/// Brings the latest copy up to date. One that holds other edits than the library's becomes a rival copy.
void renewLatestCopy(const QString& folder);
/// Makes the latest copy an ordinary backup, for when the library's own file starts anew.
void retireLatestCopy(const QString& folder);

/// Throws DamagedUserData if the library's file is empty or missing, although there was work in it.
void checkNotEmptied(const QString& folder);

/// The files with work that the library's own may lack: what a sync tool left of a conflict, and the latest
/// copy if the library's file was swapped for one with other edits.
QStringList rivalUserData(const QString& folder);

} // namespace carrel
