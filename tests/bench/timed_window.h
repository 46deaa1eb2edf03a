// The real window, with waits that watch for stalls.
#pragma once

#include "tests/driver/open_window.h"

namespace carrel::bench {

struct TimedWindow : test::ShownWindow {
    explicit TimedWindow(const std::shared_ptr<Library>& library);

    /// Both give the longest stall of the GUI thread.
    double paintRowsAndFacets() const;
    double settle() const;
};

/// Opens the window as `carrel` does, and returns once its first rows are painted.
int openUntilPainted(const QString& folder);

} // namespace carrel::bench
