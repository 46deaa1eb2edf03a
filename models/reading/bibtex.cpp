#include "models/reading/bibtex.h"

#include "models/base/error.h"

namespace carrel::reading {

Bibliography readBibtex(std::string_view, const Progress&)
{
    throw Error(Tr::tr("BibTeX cannot be read yet."));
}

} // namespace carrel::reading
