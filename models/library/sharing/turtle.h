// A bundle as one Turtle document, which is also an ordinary source. See docs/collections.md. Any thread.
#pragma once

#include "models/library/sharing/bundle.h"

namespace carrel {

/// Equal bundles give equal bytes, whatever the order of their papers.
std::string turtleOf(const Bundle& bundle);

/// Throws Error, which names the cause.
Bundle bundleFromTurtle(std::string_view text);

} // namespace carrel
