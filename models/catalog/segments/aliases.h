// The hashes by which records and publications are found. Any thread.
#pragma once

#include "models/base/parallel.h"
#include "models/record/identifiers.h"
#include "models/record/identity/identity.h"

namespace carrel {

/// Leads from an identifier or a probe to a publication. A "work:" alias is entered under its digest alone.
struct Alias {
    uint64_t hash;
    uint32_t target;
    Scheme scheme;
    bool hasKey; ///< whether its record has a dblp key

    /// Two records with dblp keys are only ever one if they share an identifier. So in a run of aliases, only
    /// the pairs with an open one need comparing.
    bool isOpen() const { return !hasKey || (scheme != Scheme::Title && scheme != Scheme::Place); }
    bool isProbe() const
    {
        return scheme != Scheme::Work && scheme != Scheme::CitationKey && scheme != Scheme::Iri;
    }
};

/// The aliases by which the identity rule finds the candidates of a record. Some may have the hash 0.
inline std::array<Alias, 5> probeAliases(const Probes& probes, uint32_t target)
{
    const bool hasKey = probes.key != 0;
    return {{{probes.key, target, Scheme::Key, hasKey},
             {probes.doi, target, Scheme::Doi, hasKey},
             {probes.arxiv, target, Scheme::Arxiv, hasKey},
             {probes.title, target, Scheme::Title, hasKey},
             {probes.place, target, Scheme::Place, hasKey}}};
}

/// A probe with more open aliases than this is crowded. Each of its records is compared with only so many.
constexpr size_t mostNeighbours = 64;

/// Calls `visit(run, worker)`, on several threads, with each run of sorted `aliases` that share a probe.
template <class Visit>
void forEachSharedProbe(std::span<const Alias> aliases, const Progress& progress, Visit visit)
{
    parallelRanges(aliases.size(), 65'536, [&](size_t begin, size_t end, unsigned worker) {
        progress.check();
        // A run belongs to the range that it starts in.
        while (begin > 0 && begin < end && aliases[begin - 1].hash == aliases[begin].hash)
            ++begin;
        for (size_t next = begin; begin < end; begin = next) {
            while (next < aliases.size() && aliases[next].hash == aliases[begin].hash)
                ++next;
            if (next - begin > 1 && aliases[begin].isProbe())
                visit(aliases.subspan(begin, next - begin), worker);
        }
    });
}

} // namespace carrel
