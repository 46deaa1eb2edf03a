#include "models/bibliography/csl.h"

#include "models/base/error.h"
#include "models/base/pandoc.h"
#include "models/base/parallel.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace carrel {
namespace {

QStringList styleFolders()
{
    QStringList folders;
    for (const char* name :
         {"citation-style-language/styles", "citation-style-language/styles/dependent", "pandoc/csl"})
        folders << QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, name,
                                             QStandardPaths::LocateDirectory);
    return folders;
}

QString styleIn(const QStringList& folders, const QString& name)
{
    for (const QString& folder : folders)
        if (const QFileInfo file(folder + u'/' + name + ".csl"); file.isFile())
            return file.absoluteFilePath();
    return {};
}

/// Left to itself, pandoc would download the parent of a dependent style.
QString independentFile(const CslStyle& style)
{
    if (!style.valid)
        throw Error(Tr::tr("%1 is not a CSL style.").arg(style.file));
    if (style.parent.isEmpty())
        return style.file;
    const QString folder = QFileInfo(style.file).absolutePath();
    const CslStyle parent =
        readStyle(styleIn(QStringList{folder, folder + "/.."} + styleFolders(), style.parent));
    if (!parent.valid || !parent.parent.isEmpty())
        throw Error(Tr::tr("The style “%1” takes its rules from %2.csl. Put that file in the same folder.")
                        .arg(style.title, style.parent));
    return parent.file;
}

QString citeprocOutput(const QStringList& arguments, std::string_view json, const Progress& progress)
{
    const PandocResult result = runPandoc(arguments, json, progress);
    if (result.failure)
        throw Error(Tr::tr("pandoc could not apply the style: %1").arg(*result.failure));
    return QString::fromUtf8(result.output);
}

/// One paragraph for each reference. A word processor would break the line at each of pandoc's blocks.
QString asParagraphs(QString html)
{
    static const QRegularExpression entry(R"(<div id="ref-[^>]*>\s*(.*?)\s*\n</div>)",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression block(R"(\s*(</?div[^>]*>\s*)+)");
    QString paragraphs;
    for (const QRegularExpressionMatch& match : entry.globalMatch(html.remove(u'\r')))
        paragraphs += "<p>" + match.captured(1).replace(block, " ").trimmed() + "</p>\n";
    return paragraphs;
}

} // namespace

CslStyle readStyle(const QString& file)
{
    CslStyle style{file, QFileInfo(file).completeBaseName()};
    QFile device(file);
    if (file.isEmpty() || !device.open(QIODevice::ReadOnly))
        return style;
    QXmlStreamReader xml(&device);
    if (!xml.readNextStartElement() || xml.name() != u"style")
        return style;
    style.locale = xml.attributes().value("default-locale").toString();
    if (!xml.readNextStartElement() || xml.name() != u"info")
        return style;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"title") {
            style.title = xml.readElementText().simplified();
            continue;
        }
        if (xml.attributes().value("rel") == u"independent-parent")
            style.parent =
                xml.attributes().value("href").toString().section(u'/', -1, -1, QString::SectionSkipEmpty);
        xml.skipCurrentElement();
    }
    style.valid = !xml.hasError();
    return style;
}

std::vector<CslStyle> installedStyles(const Progress& progress)
{
    std::vector<CslStyle> styles;
    for (const QString& folder : styleFolders()) {
        for (QDirIterator files(folder, {"*.csl"}, QDir::Files); files.hasNext(); progress.check())
            if (CslStyle style = readStyle(files.next()); style.valid)
                styles.push_back(std::move(style));
    }
    std::ranges::sort(styles, [](const CslStyle& a, const CslStyle& b) {
        return a.title.compare(b.title, Qt::CaseInsensitive) < 0;
    });
    return styles;
}

QString findStyle(const QString& name)
{
    const QFileInfo file(name);
    return file.isFile() && (file.suffix() == "csl" || name.contains(u'/')) ? file.absoluteFilePath()
                                                                            : styleIn(styleFolders(), name);
}

QString citeprocObstacle()
{
    return QStandardPaths::findExecutable("pandoc").isEmpty()
               ? Tr::tr(
                     "CSL styles need the program pandoc, which is not installed. IEEE, ACM and APA work without it.")
               : QString();
}

StyledText runCiteproc(std::string_view json, const QString& styleFile, const Progress& progress)
{
    if (const QString obstacle = citeprocObstacle(); !obstacle.isEmpty())
        throw Error(obstacle);
    const CslStyle style = readStyle(styleFile);
    QStringList arguments{"--from=csljson", "--citeproc", "--wrap=none", "--csl=" + independentFile(style)};
    if (!style.locale.isEmpty())
        arguments << "--metadata=lang:" + style.locale;

    progress.begin(Tr::tr("Waiting for pandoc"));
    QString text;
    QString html;
    parallelRun({[&] { text = citeprocOutput(arguments + QStringList("--to=plain"), json, progress); },
                 [&] { html = citeprocOutput(arguments + QStringList("--to=html"), json, progress); }});
    if (text.trimmed().isEmpty())
        throw Error(
            Tr::tr("The style “%1” is for notes only, and defines no bibliography.").arg(style.title));
    return {text.replace("\n\n", "\n").toStdString(), asParagraphs(html).toStdString()};
}

} // namespace carrel
