// The hashes by which records and publications are found. Any thread.
#pragma once

#include "models/base/parallel.h"
#include "models/record/identifiers.h"

namespace carrel {

/// Leads from an identifier or a probe to a publication. A "work:" alias is entered under its digest alone.
struct Alias {
    uint64_t hash;
    uint32_t target;
    Scheme scheme;
};

/// Where very many share a probe, each is compared with only so many of the others.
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
            const Scheme scheme = aliases[begin].scheme;
            const bool isProbe =
                scheme != Scheme::Work && scheme != Scheme::CitationKey && scheme != Scheme::Iri;
            if (next - begin > 1 && isProbe)
                visit(aliases.subspan(begin, next - begin), worker);
        }
    });
}

} // namespace carrel
