#include "models/sharing/bibliography.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/citing/citing.h"
#include "models/userdata/editor.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>

namespace carrel {
namespace {

QByteArray withChecksum(const QByteArray& entries)
{
    return "% Kept up to date by Carrel until you edit it. Checksum " +
           QCryptographicHash::hash(entries, QCryptographicHash::Sha256).toHex().left(16) + '\n' + entries;
}

/// A manuscript may cite a work by any key that it ever had, so each has an entry.
QByteArray entriesOf(Library& library, const Snapshot& snapshot, ListId collection, const Progress& progress)
{
    const CitationFormat bibtex;
    const Cited members = cite(&library, snapshot, snapshot.user.members(collection), bibtex, progress);
    Cited all = members;
    for (size_t place = 0; place < members.publications.size(); ++place) {
        for (const std::string& key : snapshot.user.keysOf(members.publications[place])) {
            if (key != members.keys[place]) {
                all.publications.push_back(members.publications[place]);
                all.keys.push_back(key);
            }
        }
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeCitations(all, bibtex, Flavour::Plain, buffer, progress);
    return '\n' + buffer.data();
}

void refresh(Library& library, const LinkedBibliography& file, const Progress& progress)
{
    // Otherwise a process with an older state might write last.
    QLockFile lock(library.folder() + "/bibliographies.lock");
    lock.setStaleLockTime(0);
    while (!lock.tryLock(100) && lock.error() == QLockFile::LockFailedError)
        progress.check();

    const QByteArray wanted =
        withChecksum(entriesOf(library, library.snapshot(progress), file.collection, progress));
    if (QFile::exists(file.path)) {
        const QByteArray present = readFile(file.path);
        if (present == wanted)
            return;
        if (present != withChecksum(present.mid(present.indexOf('\n') + 1)))
            throw Error(
                Tr::tr("%1 was left as it is: Carrel did not write it, or it was edited since. Move it away "
                       "to have it written.")
                    .arg(file.path));
    }
    writeFile(file.path, wanted.toStdString());
}

QString fullPath(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

Edited linkBibliography(Library& library, const QString& collection, const QString& path,
                        const Progress& progress)
{
    const Snapshot snapshot = library.snapshot(progress);
    const LinkedBibliography file{fullPath(path), snapshot.user.collection(collection).id};
    refresh(library, file, progress);
    return library.edit(snapshot, [&](Editor& editor) {
        editor.set(factAbout(file.path.toUtf8(), Property::Bibliography),
                   QByteArray::number(file.collection) + '\n' + file.path.toUtf8());
        editor.describe(Tr::tr("%1 now follows “%2”").arg(QFileInfo(path).fileName(), collection));
    });
}

void unlinkBibliography(Editor& editor, const QString& path)
{
    const FactKey key = factAbout(fullPath(path).toUtf8(), Property::Bibliography);
    if (editor.ledger().value(key).isEmpty())
        throw UsageError(Tr::tr("%1 follows no collection.").arg(path));
    editor.set(key, {});
    editor.describe(Tr::tr("%1 is no longer kept up to date").arg(QFileInfo(path).fileName()));
}

QStringList refreshBibliographies(Library& library, const Progress& progress)
{
    QStringList problems;
    const UserData user = library.snapshot(progress).user;
    for (const LinkedBibliography& file : user.bibliographies()) {
        try {
            if (user.findCollection(file.collection))
                refresh(library, file, progress);
        } catch (const Error& error) {
            problems += error.message();
        }
    }
    return problems;
}

} // namespace carrel
