#include "models/base/error.h"
#include "models/import/reading.h"

#include <QDirIterator>

namespace carrel {

/// Hidden files and folders are left out, and links to folders are not followed.
static QStringList filesBelow(const QString& folder)
{
    QStringList files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        files += entries.next();
    files.sort();
    return files;
}

std::vector<Input> inputsAt(const QStringList& paths)
{
    std::vector<Input> inputs;
    QHash<QString, size_t> places;
    const auto add = [&](const Input& input) {
        if (!places.contains(input.path)) {
            places.insert(input.path, inputs.size());
            inputs.push_back(input);
        }
        inputs[places[input.path]].fromFolder &= input.fromFolder;
    };
    for (const QString& path : paths) {
        const QFileInfo info(path);
        if (path == "-") {
            add({Tr::tr("standard input"), path});
        } else if (!info.exists()) {
            throw Error(Tr::tr("Cannot read %1: there is no such file or folder.").arg(path));
        } else if (!info.isDir()) {
            add({info.fileName(), info.absoluteFilePath()});
        } else {
            const QStringList files = filesBelow(QDir::cleanPath(info.absoluteFilePath()));
            if (files.isEmpty())
                throw Error(Tr::tr("The folder %1 holds no files that can be read.").arg(path));
            for (const QString& file : files)
                add({QFileInfo(file).fileName(), file, std::nullopt, true});
        }
    }
    return inputs;
}

} // namespace carrel
