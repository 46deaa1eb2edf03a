// The subcommands, in the order of the help.
#pragma once

#include "app/command.h"

namespace carrel {

std::vector<Command> sourceCommands();
std::vector<Command> listCommands();
std::vector<Command> plotCommands();
std::vector<Command> fetchCommands();

std::vector<Command> allCommands();
/// What `carrel --help` says about them.
QString commandOverview();
/// Parses the arguments after the command's name, runs it, and reports any failure.
int runCommand(const Command& command, const QStringList& arguments);

} // namespace carrel
