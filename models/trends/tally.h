// Counting over a selection on all cores. Any thread.
#pragma once

#include "models/base/parallel.h"
#include "models/catalog/catalog.h"

namespace carrel {

/// `size` counters, as `count(id, counters)` leaves them after every selected publication.
template <class Count>
std::vector<uint32_t> tallyOver(const Selection& selection, size_t size, const Progress& progress,
                                Count count)
{
    constexpr size_t grain = 1 << 16;
    constexpr size_t mostCounters = 1 << 24; // in all the workers' copies
    const size_t ranges = (selection.capacity() + grain - 1) / grain;
    const size_t workers = std::clamp<size_t>(std::min(ranges, mostCounters / (size + 1)), 1, workerCount());
    std::vector<std::vector<uint32_t>> parts(workers);
    parallelFor(workers, [&](size_t part, unsigned) {
        parts[part].resize(size);
        uint32_t* const counters = parts[part].data();
        for (size_t range = part; range < ranges; range += workers) {
            progress.check();
            selection.forEach([&](PublicationId id) { count(id, counters); }, range * grain,
                              (range + 1) * grain);
        }
    });
    for (size_t part = 1; part < workers; ++part)
        std::ranges::transform(parts[0], parts[part], parts[0].begin(), std::plus());
    return std::move(parts[0]);
}

/// The years of a plot, as places from 0. Undated publications take the place after the last year.
struct YearSpan {
    int first = 0;
    size_t count = 0;

    size_t places() const { return count + 1; }
    /// A year outside the span shares the place of the undated.
    size_t placeOf(int year) const { return std::min(size_t(year - first), count); }
};

} // namespace carrel
