#include "app/start_window.h"

#include "app/commands.h"

namespace carrel {

int startWindow(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    tell(commandOverview());
    return int(Status::WrongCall);
}

} // namespace carrel
