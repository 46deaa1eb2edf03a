// Whole-file reading and atomic writing. Failures throw an Error that names the file. Any thread.
#pragma once

#include "models/base/error.h"

#include <QIODevice>

#include <functional>
#include <string_view>

namespace carrel {

Error cannotWrite(const QString& path, const QString& cause);

QByteArray readFile(const QString& path);

/// Replaces `path` with what `write` writes, or leaves it as it was if anything fails.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, std::string_view bytes);

/// Puts the file in the place of any other at `to`, in one step.
void moveFile(const QString& from, const QString& to);

/// The files beside `path` that sync tools name after it when two machines have changed it:
/// "user (conflicted copy).sqlite", "user.sync-conflict-1.sqlite", "user.sqlite.conflict1".
QStringList conflictedCopiesOf(const QString& path);

/// Moves such a copy, once it is merged, into "merged" below `folder`.
void shelveMerged(const QString& folder, const QString& path);

/// For the name of a file that each machine must have its own of, in a folder that may be synced.
QString machineTag();

/// Writes all of `bytes`, or throws.
void writeAll(QIODevice& device, std::string_view bytes);

/// The rows of a tab-separated resource, without blank lines and `#` comments.
std::vector<std::vector<std::string>> readTable(const QString& path);

/// A cell that a spreadsheet would run as a formula is kept as text, and control characters are left out.
void appendCsvCell(std::string_view raw, std::string& line);
/// One line of such cells, with its ending.
std::string csvLine(const std::vector<std::string>& cells);

} // namespace carrel
