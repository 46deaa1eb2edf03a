// `carrel [FILE...]`: the window, and the help and version of the whole program.
#pragma once

namespace carrel {

int startWindow(int argc, char** argv);

} // namespace carrel
