// What a command does for a person at a terminal. Main thread.
#pragma once

#include "models/base/progress.h"

#include <thread>

namespace carrel {

/// Whoever reads the output has had enough, as `head` has.
class OutputClosed : public std::exception {};

/// While it lives, Ctrl+C stops `progress`, and a terminal shows how far long work is.
class TerminalProgress {
public:
    explicit TerminalProgress(const Progress& progress);
    ~TerminalProgress();

private:
    std::jthread m_painter;
};

void clearProgressLine();

/// The columns of standard output, or 0 if it is no terminal.
int terminalWidth();
/// Without the control characters that a terminal would obey.
QString printable(QString text);

} // namespace carrel
