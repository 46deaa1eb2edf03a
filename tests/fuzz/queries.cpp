// The query language.
#include "models/base/error.h"
#include "models/search/query.h"
#include "tests/fuzz/require.h"

using namespace carrel;

static bool same(const Query& a, const Query& b)
{
    return a.op == b.op && a.field == b.field && a.value == b.value && a.match == b.match &&
           std::ranges::equal(a.operands, b.operands, same);
}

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
    fuzz::require(!strict || (forgiving && same(*strict, *forgiving)),
                  "the window reads a valid query as the command line does");
    return 0;
}
