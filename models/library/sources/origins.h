// Where the inputs of an import come from, and whether they are as they were at an earlier one. Any thread.
#pragma once

#include "models/library/sources/manifest.h"

namespace carrel {

class Origins {
public:
    /// Looks at the files. Make it before they are read, so that a change meanwhile counts as one.
    Origins(std::span<const Input> inputs, const ImportFilter& filter);

    /// Sets the source's `origin` and `stamp`.
    void describe(size_t input, Source& source) const;
    /// For `Source::batch`, once it is known how many sources the import makes. Empty unless the same inputs
    /// are sure to give the same sources for as long as their stamps last.
    QString batchOf(size_t sources) const;
    /// By input, the sources that an import of these very files made; null for one that made none. Empty
    /// unless all of them are still there and whole.
    std::vector<const Source*> unchangedSourcesIn(const Manifest& manifest) const;

private:
    struct Origin {
        QString place; ///< empty for text that came from nowhere
        QString stamp;
    };
    std::vector<Origin> m_origins;
    QString m_digest;
};

} // namespace carrel
