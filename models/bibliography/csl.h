// Citation Style Language styles: finding them on this machine, and applying them with pandoc. Any thread.
#pragma once

#include "models/base/progress.h"

#include <string>
#include <vector>

namespace carrel {

struct CslStyle {
    QString file;
    QString title;  ///< the file's name if it has none
    QString parent; ///< the name of the style that a dependent one takes its rules from
    QString locale;
    bool valid = false;
};

CslStyle readStyle(const QString& file);
/// By title.
std::vector<CslStyle> installedStyles(const Progress& progress = {});
/// The file of a style that is given by path or by name, such as "nature". Empty if there is none.
QString findStyle(const QString& name);

/// Why CSL styles cannot be used on this machine, or an empty string.
QString citeprocObstacle();

struct StyledText {
    std::string text;
    std::string html;
};

/// The bibliography of all items of a CSL-JSON array. Uses no network. Throws Error or Cancelled.
StyledText runCiteproc(std::string_view json, const QString& styleFile, const Progress& progress);

} // namespace carrel
