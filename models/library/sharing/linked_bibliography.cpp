#include "models/library/sharing/linked_bibliography.h"

#include "models/base/error.h"
#include "models/base/file_lock.h"
#include "models/base/files.h"
#include "models/library/edits/citing.h"
#include "models/library/work/backups.h"
#include "models/library/work/editor.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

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

FactKey ownerFactOf(const QString& path)
{
    return factAbout(path.toUtf8(), Property::BibliographyOwner);
}

QByteArray placeOf(const Library& library)
{
    return QFileInfo(library.folder()).canonicalFilePath().toUtf8();
}

bool knowsEveryKeyIn(const QByteArray& entries, const UserData& user)
{
    static const QRegularExpression start(R"(^@\w+\{([^,]+),$)", QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& entry : start.globalMatch(QString(entries)))
        if (!user.isKeyTaken(entry.captured(1).toStdString()))
            return false;
    return true;
}

/// A copy of a library has its links, but does not write the files. One that was moved takes them along.
void checkOwnership(Library& library, const Snapshot& snapshot, const QString& path,
                    const QByteArray& present)
{
    const QByteArray owner = snapshot.user.ledger().value(ownerFactOf(path));
    const bool isOwn = owner == placeOf(library);
    const bool hasOtherOwner = !isOwn && !owner.isEmpty() && QFile::exists(userDataPath(owner));
    // Keys are never taken back, so one that is unknown here was given by another copy.
    if (hasOtherOwner || !knowsEveryKeyIn(present, snapshot.user))
        throw Error(Tr::tr("%1 was left as it is: another copy of this library keeps it up to date. Link it "
                           "again to have this one do so.")
                        .arg(path));
    if (!isOwn)
        library.edit(snapshot, [&](Editor& editor) { editor.set(ownerFactOf(path), placeOf(library)); });
}

enum class Claim { Linking, Linked };

void refresh(Library& library, const LinkedBibliography& file, Claim claim, const Progress& progress)
{
    // Otherwise a process with an older state might write last.
    const FileLock lock(library.folder() + "/bibliographies.lock", progress);
    const Snapshot snapshot = library.snapshot(progress);
    const QByteArray wanted = withChecksum(entriesOf(library, snapshot, file.collection, progress));
    const bool exists = QFile::exists(file.path);
    const QByteArray present = exists ? readFile(file.path) : QByteArray();
    if (present == wanted)
        return;
    if (exists && present != withChecksum(present.mid(present.indexOf('\n') + 1)))
        throw Error(
            Tr::tr("%1 was left as it is: Carrel did not write it, or it was edited since. Move it away "
                   "to have it written.")
                .arg(file.path));
    if (claim == Claim::Linked)
        checkOwnership(library, library.snapshot(progress), file.path, present);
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
    refresh(library, file, Claim::Linking, progress);
    return library.edit(snapshot, [&](Editor& editor) {
        editor.set(factAbout(file.path.toUtf8(), Property::Bibliography),
                   QByteArray::number(file.collection) + '\n' + file.path.toUtf8());
        editor.set(ownerFactOf(file.path), placeOf(library));
        editor.describe(Tr::tr("%1 now follows “%2”").arg(QFileInfo(path).fileName(), collection));
    });
}

void unlinkBibliography(Editor& editor, const QString& path)
{
    const FactKey key = factAbout(fullPath(path).toUtf8(), Property::Bibliography);
    if (editor.ledger().value(key).isEmpty())
        throw UsageError(Tr::tr("%1 follows no collection.").arg(path));
    editor.set(key, {});
    editor.set(ownerFactOf(fullPath(path)), {});
    editor.describe(Tr::tr("%1 is no longer kept up to date").arg(QFileInfo(path).fileName()));
}

QStringList refreshBibliographies(Library& library, const Progress& progress)
{
    QStringList problems;
    const UserData user = library.snapshot(progress).user;
    for (const LinkedBibliography& file : user.bibliographies()) {
        try {
            if (user.findCollection(file.collection))
                refresh(library, file, Claim::Linked, progress);
        } catch (const Error& error) {
            problems += error.message();
        }
    }
    return problems;
}

} // namespace carrel
