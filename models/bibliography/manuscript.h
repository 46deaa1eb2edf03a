// What a LaTeX document cites, from the .aux or .bcf file that its last run left. Any thread.
#pragma once

#include <QString>

#include <string>
#include <vector>

namespace carrel {

struct Manuscript {
    std::vector<std::string> keys; ///< each once, in the order of first citation
    bool citesAll = false;         ///< it has `\nocite{*}`
    bool usesBiblatex = false;
};

/// Also reads the .aux files of included chapters. Throws Error.
Manuscript readManuscript(const QString& path);

} // namespace carrel
