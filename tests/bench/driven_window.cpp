#include "tests/bench/driven_window.h"

#include "tests/bench/bench.h"

namespace carrel::bench {

DrivenWindow::DrivenWindow(const std::shared_ptr<Library>& library) : session(library)
{
    session.navigate({});
    window.resize(1440, 900);
    window.show();
}

bool DrivenWindow::hasRows() const
{
    const ListingModel& listing = tables->currentTable().listing();
    return session.loaded() && session.view().query == session.query() &&
           listing.view().selection == session.view().selection;
}

double DrivenWindow::paintRowsAndFacets() const
{
    return runEventsUntil([this] { return hasRows() && facets->settled(); });
}

double DrivenWindow::settle() const
{
    return runEventsUntil([this] {
        return session.settled() && hasRows() && facets->settled() &&
               tables->currentTable().listing().settled();
    });
}

int openUntilPainted(const QString& folder)
{
    const DrivenWindow driven(std::make_shared<Library>(folder));
    runEventsUntil([&] { return driven.hasRows(); });
    std::_Exit(0); // closing is no part of opening
}

} // namespace carrel::bench
