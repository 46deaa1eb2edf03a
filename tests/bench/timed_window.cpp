#include "tests/bench/timed_window.h"

#include "tests/bench/bench.h"

namespace carrel::bench {

TimedWindow::TimedWindow(const std::shared_ptr<Library>& library) : ShownWindow(library, {1440, 900})
{
    session.navigation().goTo({});
}

double TimedWindow::paintRowsAndFacets() const
{
    return runEventsUntil([this] { return hasRows() && facets->settled(); });
}

double TimedWindow::settle() const
{
    return runEventsUntil([this] { return settled(); });
}

int openUntilPainted(const QString& folder)
{
    const TimedWindow driven(std::make_shared<Library>(folder));
    runEventsUntil([&] { return driven.hasRows(); });
    std::_Exit(0); // closing is no part of opening
}

} // namespace carrel::bench
