// The query language.
#include "models/base/error.h"
#include "models/search/query.h"
#include "tests/fuzz/require.h"

using namespace carrel;

static std::optional<Query> parsed(std::string_view text, Syntax syntax)
{
    try {
        return parseQuery(text, syntax);
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const std::optional<Query> strict = parsed({data, size}, Syntax::Strict);
    const std::optional<Query> forgiving = parsed({data, size}, Syntax::Forgiving);
    fuzz::require(!strict || strict == forgiving, "the window reads a valid query as the command line does");
    return 0;
}
