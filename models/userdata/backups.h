// Rolling copies of the user's work, in a library's folder. Any thread, and any number of processes.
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

/// Newest first.
std::vector<Backup> backupsIn(const QString& folder);

/// Also drops old ones: the newest eight stay, and the last of each of the latest fourteen days of work.
Backup makeBackup(const QString& folder, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Makes one if the last is an hour old. A failure is no reason to refuse an edit, and is passed over.
void backUpIfDue(const QString& folder);

} // namespace carrel
