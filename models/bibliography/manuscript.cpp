#include "models/bibliography/manuscript.h"

#include "models/base/error.h"
#include "models/base/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QTextStream>
#include <QXmlStreamReader>

namespace carrel {
namespace {

class ManuscriptReader {
public:
    Manuscript read(const QString& path)
    {
        m_folder = QFileInfo(path).dir();
        if (path.endsWith(".bcf", Qt::CaseInsensitive))
            readBcf(path);
        else
            readAux(path, 0);
        return m_manuscript;
    }

private:
    void cite(const QString& key)
    {
        // Packages cite these to pass options to their BibTeX styles.
        static const QRegularExpression control(R"(^(biblatex-control|(REVTEX|apsrev|aip)\d*Control)$)");
        if (key == "*") {
            m_manuscript.citesAll = true;
        } else if (!key.isEmpty() && !key.contains(control) && !m_cited.contains(key)) {
            m_cited.insert(key);
            m_manuscript.keys.push_back(key.toStdString());
        }
    }

    void readBcf(const QString& path)
    {
        m_manuscript.usesBiblatex = true;
        QXmlStreamReader xml(readFile(path));
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"citekey")
                cite(xml.readElementText());
        if (xml.hasError())
            throw Error(Tr::tr("%1 is incomplete or damaged. Run LaTeX again.").arg(path));
    }

    void readAux(const QString& path, int depth)
    {
        constexpr int deepest = 16;
        static const QRegularExpression command(
            R"((*ANYCRLF)^\h*\\(citation|abx@aux@cite(?:\{\d+\})?|@input)\{([^{}]*)\})",
            QRegularExpression::MultilineOption);
        const QString text = QTextStream(readFile(path)).readAll();
        if (depth == 0 && (!text.contains(QRegularExpression(R"(\\(relax|citation|abx@aux))")) ||
                           text.contains("\\documentclass")))
            throw Error(Tr::tr("%1 is not an .aux or .bcf file from a LaTeX run.").arg(path));
        if (depth > deepest)
            throw Error(
                Tr::tr("%1 is included more than %2 levels deep.").arg(path, QString::number(deepest)));
        m_files.insert(QFileInfo(path).canonicalFilePath());
        m_manuscript.usesBiblatex |= text.contains("\\abx@aux@");
        for (const QRegularExpressionMatch& match : command.globalMatch(text)) {
            if (match.captured(1) != "@input") {
                for (const QString& key : match.captured(2).split(u','))
                    cite(key.trimmed());
            } else if (const QFileInfo chapter(m_folder, match.captured(2).remove(u'"'));
                       chapter.isFile() && chapter.suffix() == "aux" &&
                       !m_files.contains(chapter.canonicalFilePath())) {
                readAux(chapter.filePath(), depth + 1);
            }
        }
    }

    Manuscript m_manuscript;
    QDir m_folder;
    QSet<QString> m_cited;
    QSet<QString> m_files;
};

} // namespace

Manuscript readManuscript(const QString& path)
{
    return ManuscriptReader().read(path);
}

} // namespace carrel
