#include "models/base/guarded.h"

namespace carrel {

UnheardFailures& UnheardFailures::instance()
{
    static UnheardFailures failures;
    return failures;
}

} // namespace carrel
