#include "models/base/parallel.h"

#include <QThread>

#include <atomic>
#include <mutex>
#include <thread>

namespace carrel {

unsigned workerCount()
{
    const int wanted = qEnvironmentVariableIntValue("CARREL_THREADS");
    static const int cores = std::clamp(QThread::idealThreadCount(), 1, 16);
    return wanted > 0 ? std::min(wanted, 64) : cores;
}

void parallelFor(size_t count, const std::function<void(size_t, unsigned)>& work)
{
    std::atomic<size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto run = [&](unsigned worker) {
        try {
            for (size_t index = next++; index < count; index = next++)
                work(index, worker);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> threads;
        for (unsigned worker = 1; worker < std::min<size_t>(workerCount(), count); ++worker)
            threads.emplace_back(run, worker);
        run(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void parallelRun(const std::vector<std::function<void()>>& tasks)
{
    parallelFor(tasks.size(), [&](size_t index, unsigned) { tasks[index](); });
}

} // namespace carrel
