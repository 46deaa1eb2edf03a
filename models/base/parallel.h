// Spreads work over the machine's cores. Any thread.
#pragma once

#include <algorithm>
#include <functional>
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

} // namespace carrel
