// Spreads work over the machine's cores. Any thread.
#pragma once

#include "models/base/progress.h"

#include <algorithm>
#include <functional>
#include <span>
#include <vector>

namespace carrel {

/// The number of cores, or the value of CARREL_THREADS.
unsigned workerCount();

/// Calls `work(index, worker)` for each index below `count`, with `worker` below `workerCount()`.
/// Indices start in rising order. After an exception no further one starts, and it is rethrown.
void parallelFor(size_t count, const std::function<void(size_t index, unsigned worker)>& work);

/// Runs the tasks side by side.
void parallelRun(const std::vector<std::function<void()>>& tasks);

/// Calls `work(begin, end, worker)` for consecutive ranges of at most `grain` that cover `count`.
template <class Work>
void parallelRanges(size_t count, size_t grain, Work work)
{
    parallelFor((count + grain - 1) / grain, [&](size_t index, unsigned worker) {
        work(index * grain, std::min(count, (index + 1) * grain), worker);
    });
}

/// Halves the values around their medians until the parts are small, and then sorts each. The parts are small
/// enough for a stop to take effect soon.
template <class T, class Less>
void parallelSort(std::vector<T>& values, Less less, const Progress& progress)
{
    const size_t grain = std::clamp<size_t>(values.size() / workerCount() + 1, 20'000, 1'000'000);
    std::vector<std::span<T>> parts{values};
    while (parts.back().size() > grain) {
        std::vector<std::span<T>> halves(parts.size() * 2);
        parallelFor(parts.size(), [&](size_t index, unsigned) {
            progress.check();
            const std::span<T> part = parts[index];
            std::nth_element(part.begin(), part.begin() + part.size() / 2, part.end(), less);
            halves[2 * index] = part.first(part.size() / 2);
            halves[2 * index + 1] = part.subspan(part.size() / 2);
        });
        parts = std::move(halves);
    }
    parallelFor(parts.size(), [&](size_t index, unsigned) {
        progress.check();
        std::sort(parts[index].begin(), parts[index].end(), less);
    });
}

} // namespace carrel
