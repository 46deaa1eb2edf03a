// Splitting names, and printing their parts.
#include "models/record/text/names.h"
#include "tests/fuzz/require.h"

using namespace carrel;

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    const std::string_view name(data, size);
    const NameParts parts = splitName(name);
    for (const std::string& text :
         {surname(parts), initials(parts.given), givenFirst(parts), familyFirst(parts)})
        fuzz::require(fuzz::isUtf8(text) || !fuzz::isUtf8(name), "no character is cut in two");
    return 0;
}
