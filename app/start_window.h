// `carrel [FILE...]`: the window, and the help and version of the whole program.
#pragma once

#include "app/command.h"

namespace carrel {

Status startWindow(int argc, char** argv);

} // namespace carrel
