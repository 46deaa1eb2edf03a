#include "models/bibliography/format.h"

#include "models/base/error.h"
#include "models/bibliography/csl.h"

#include <QFileInfo>

namespace carrel {
namespace {

struct FormatFacts {
    const char* name;
    const char* label;
    const char* suffix;
};

/// In the order of CitationFormat::Kind.
constexpr auto formatFacts = std::to_array<FormatFacts>({
    {"bibtex", "BibTeX", "bib"},
    {"biblatex", "BibLaTeX", "bib"},
    {"ris", "RIS", "ris"},
    {"csl-json", "CSL-JSON", "json"},
    {"ieee", "IEEE", "txt"},
    {"acm", "ACM", "txt"},
    {"apa", "APA 7", "txt"},
    {"latex", "LaTeX \\cite{…}", "tex"},
    {"pandoc", "Pandoc [@…]", "md"},
    {"markdown", QT_TRANSLATE_NOOP("Tr", "Markdown Link"), "md"},
    {"doi", "DOI", "txt"},
    {"", "", "txt"},
});

} // namespace

std::vector<CitationFormat> CitationFormat::builtIn()
{
    std::vector<CitationFormat> formats;
    for (int kind = Bibtex; kind < Csl; ++kind)
        formats.push_back({Kind(kind)});
    return formats;
}

CitationFormat CitationFormat::named(const QString& name)
{
    QStringList names;
    for (const CitationFormat& format : builtIn()) {
        if (format.name().compare(name, Qt::CaseInsensitive) == 0)
            return format;
        names << format.name();
    }
    if (const QString file = findStyle(name); !file.isEmpty())
        return {Csl, file};
    throw UsageError(
        Tr::tr("There is no citation format “%1”. Use one of %2, or the name or file of a CSL style.")
            .arg(name, names.join(", ")));
}

std::optional<CitationFormat> CitationFormat::ofFile(const QString& path)
{
    for (const CitationFormat& format : std::to_array<CitationFormat>({{Bibtex}, {Ris}, {CslJson}}))
        if (path.endsWith(u'.' + format.suffix(), Qt::CaseInsensitive))
            return format;
    return {};
}

QString CitationFormat::name() const
{
    return kind == Csl ? styleFile : formatFacts.at(kind).name;
}

QString CitationFormat::label() const
{
    return kind == Csl ? readStyle(styleFile).title : Tr::tr(formatFacts.at(kind).label);
}

QString CitationFormat::suffix() const
{
    return formatFacts.at(kind).suffix;
}

bool CitationFormat::showsKeys() const
{
    return kind <= CslJson || kind == Latex || kind == Pandoc;
}

bool CitationFormat::showsAuthors() const
{
    return kind <= Apa || kind == Csl;
}

bool CitationFormat::isStyled() const
{
    return kind == Ieee || kind == Acm || kind == Apa || kind == Csl;
}

} // namespace carrel
