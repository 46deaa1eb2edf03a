// Holds the output against the programs that read it. With CARREL_THOROUGH=1 and the real records, that
// takes in all papers of hpc-dl.ttl and the 5,000 oddest records, and runs for several minutes.
#include "models/base/files.h"
#include "models/bibliography/csl.h"
#include "models/record/text/maths.h"
#include "models/record/text/names.h"
#include "tests/bibliography/formats/corpus.h"
#include "tests/bibliography/formats/samples.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace carrel;
using namespace carrel::test;

#define SKIP_WITHOUT(program)                                                                                \
    if (QStandardPaths::findExecutable(program).isEmpty())                                                   \
    QSKIP("A program that this test needs is not installed")

namespace {

/// The text of pandoc's inline elements, with maths as Carrel shows it.
QString inlineText(const QJsonValue& value)
{
    if (value.isArray()) {
        QString text;
        for (const QJsonValue part : value.toArray())
            text += inlineText(part);
        return text;
    }
    const QString type = value["t"].toString();
    const QJsonValue content = value["c"];
    if (type == "Math")
        return qt(withPlainMaths("\\(" + content[1].toString().toStdString() + "\\)"));
    if (type == "Quoted")
        return '"' + inlineText(content[1]) + '"';
    if (type == "Span")
        return inlineText(content[1]);
    return type == "Space" || type == "SoftBreak" ? " "
           : content.isString()                   ? content.toString()
           : content.isArray()                    ? inlineText(content)
                                                  : "";
}

/// Without what TeX and pandoc are free to set their own way: quotation marks, dashes, spaces and
/// underlining.
QString untypeset(const QString& text)
{
    static const QRegularExpression free("</?u>|[\\s\\p{Z}\\p{Pd}'\"`‘’“”]");
    return text.normalized(QString::NormalizationForm_KC).remove(free);
}

} // namespace

class CitationTools : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::vector<Record> m_papers;
    std::vector<Record> m_odd;
    QByteArray m_output;

    bool run(const QString& program, const QStringList& arguments, const QString& language = "C")
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANG", language + ".UTF-8");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program, arguments);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        m_output = process.readAllStandardOutput() + process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }

    void save(const QString& name, const QString& text)
    {
        writeFile(m_folder.filePath(name), text.toStdString());
    }

    void compile(const std::vector<Record>& records, const QString& format)
    {
        const bool biber = format == "biblatex";
        QDir(m_folder.path()).remove("paper.aux");
        QDir(m_folder.path()).remove("paper.bbl");
        save("refs.bib", written(records, format).text);
        save(
            "paper.tex",
            biber
                ? R"(\documentclass{article}\usepackage[maxnames=99,giveninits]{biblatex}\addbibresource{refs.bib})"
                  R"(\begin{document}x\nocite{*}\printbibliography\end{document})"
                : R"(\documentclass{article}\usepackage[numbers]{natbib}\usepackage{url}\begin{document})"
                  R"(x\nocite{*}\bibliographystyle{abbrvnat}\bibliography{refs}\end{document})");
        const QStringList latex{"-interaction=nonstopmode", "-halt-on-error", "-draftmode", "paper"};
        QVERIFY2(run("pdflatex", latex), m_output.mid(m_output.indexOf("\n!")));
        QVERIFY2(run(biber ? "biber" : "bibtex", {"paper"}), m_output.right(800));
        QVERIFY2(run("pdflatex", latex), m_output.mid(m_output.indexOf("\n!")));
        QCOMPARE(size_t(readFile(m_folder.filePath("paper.bbl")).count(biber ? "\\entry{" : "\\bibitem")),
                 records.size());
    }

    /// The first difference between a record and what pandoc read, if any.
    static QString difference(const Record& record, const QJsonValue& item)
    {
        QStringList names;
        for (const Signature& author : record.authors) {
            const NameParts parts = partsOf(author);
            names << qt(parts.given + '|' + surname(parts) + '|' + parts.suffix);
        }
        QStringList read;
        for (const QJsonValue name : item["author"]["c"].toArray()) {
            const auto part = [&](const char* field) { return inlineText(name["c"][field]); };
            read << part("given") + '|' + part("dropping-particle") + part("non-dropping-particle") +
                        part("family") + part("literal") + '|' + part("suffix");
        }
        std::vector<std::pair<QString, QString>> pairs{
            {names.join(u';'), read.join(u';')},
            {qt(plainTitle(record.title)), qt(withPlainMaths(inlineText(item["title"]).toStdString()))},
            {qt(yearOf(record)), inlineText(item["issued"]).left(4)},
            {qt(record.doi), inlineText(item["doi"]) + inlineText(item["DOI"])},
            {qt(record.pages), inlineText(item["page"])},
        };
        if (record.kind == Kind::Article || record.kind == Kind::Inproceedings) {
            pairs.emplace_back(qt(containerOf(record)), inlineText(item["container-title"]));
            pairs.emplace_back(qt(record.volume), inlineText(item["volume"]));
        }
        for (const auto& [ours, theirs] : pairs)
            if (untypeset(ours) != untypeset(theirs))
                return ours + "\n  was read as " + theirs;
        return {};
    }

    /// Evens out the differences that docs/citations.md lists.
    static QString evened(QString line, const QString& style)
    {
        static const std::vector<std::tuple<QString, QRegularExpression, QString>> rules{
            {"", QRegularExpression(R"(^\[\d+\]\s*)"), ""},
            {"", QRegularExpression(R"(([?!]”?)[.,])"), "\\1"},
            {"", QRegularExpression(R"( \(\p{L}+\)\.)"), ""},
            {"ieee", QRegularExpression("’,”"), ",’”"},
            {"apa", QRegularExpression(R"(, (\d+)–\d*1\.)"), ", \\1–1."},
            {"apa", QRegularExpression(R"(\(No\. arXiv)"), "(arXiv"},
            {"apa", QRegularExpression(R"((\(\d{4})[a-z]\))"), "\\1)"},
            {"acm", QRegularExpression(R"(DOI:https)"), "https"},
            {"acm", QRegularExpression(R"(, \((\w* ?\d{4})\))"), " (\\1)"},
            {"acm", QRegularExpression(R"(Article \w+, \d+ pages?|\w+:\d+–\w+:\d+)"), "numbered article"},
            {"acm",
             QRegularExpression(
                 R"(( In .*)[.,] ((Quill and Ink, )?([\w.]+(–[\w.]+)?|numbered article)\.( http.*)?)$)"),
             "\\1. \\2"},
        };
        for (const auto& [only, pattern, replacement] : rules)
            if (only.isEmpty() || only == style)
                line.replace(pattern, replacement);
        return QUrl::fromPercentEncoding(line.simplified().toUtf8());
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("withRealRecords");
        QTest::newRow("samples") << false;
        QTest::newRow("real records") << true;
    }

    void init()
    {
        m_papers = oneOfEachKind();
        m_odd.clear();
        QFETCH_GLOBAL(bool, withRealRecords);
        if (!withRealRecords)
            return;
        SKIP_WITHOUT_REAL_DATA();
        const bool thorough = qEnvironmentVariableIsSet("CARREL_THOROUGH");
        const std::vector<Record> field = fieldRecords();
        QCOMPARE(field.size(), 2845);
        for (size_t at = 0; at < field.size(); at += thorough ? 1 : 60)
            m_papers.push_back(field[at]);
        if (thorough) {
            m_odd = oddestRecords(5000);
            QCOMPARE(m_odd.size(), 5000);
        }
    }

    void compiles_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("program");
        QTest::newRow("bibtex") << "bibtex" << "bibtex";
        QTest::newRow("biber") << "biblatex" << "biber";
    }

    void compiles()
    {
        QFETCH(QString, format);
        QFETCH(QString, program);
        SKIP_WITHOUT("pdflatex");
        SKIP_WITHOUT(program);
        std::vector<Record> records = m_papers;
        for (const auto& more : {m_odd, recordsWithEveryCommand(), hostileRecords(m_odd.empty() ? 60 : 600)})
            records.insert(records.end(), more.begin(), more.end());
        // natbib has only 26 letters to tell apart the works of one "Wang et al." in a year.
        for (size_t at = 0; at < records.size(); ++at)
            records[at].year = int16_t(1000 + at % 1000);
        // Beyond a few thousand entries, biblatex outgrows TeX's memory.
        for (auto from = records.begin(); from < records.end() && !QTest::currentTestFailed();) {
            const auto to =
                from + std::min<ptrdiff_t>(records.end() - from, format == "biblatex" ? 1500 : 10000);
            compile({std::exchange(from, to), to}, format);
        }
    }

    void readsBack_data()
    {
        QTest::addColumn<QString>("format");
        for (const char* format : {"bibtex", "biblatex", "csl-json"})
            QTest::newRow(format) << format;
    }

    void readsBack()
    {
        QFETCH(QString, format);
        SKIP_WITHOUT("pandoc");
        std::vector<Record> records = m_papers;
        records.insert(records.end(), m_odd.begin(), m_odd.end());
        save("refs", written(records, format).text);
        // In English, pandoc would change the case of titles.
        QVERIFY2(run("pandoc", {"-s", "-f", format.remove(u'-'), "-t", "json", "refs"}, "de_DE"), m_output);
        const QJsonArray items = QJsonDocument::fromJson(m_output)["meta"]["references"]["c"].toArray();
        QCOMPARE(size_t(items.size()), records.size());
        QStringList differences;
        for (size_t at = 0; at < records.size(); ++at)
            differences << difference(records[at], items[qsizetype(at)]["c"]);
        differences.removeAll(QString());
        QVERIFY2(differences.isEmpty(), qUtf8Printable(differences.join(u'\n')));
    }

    void matchesCiteproc_data()
    {
        QTest::addColumn<QString>("style");
        QTest::addColumn<QString>("file");
        QTest::newRow("ieee") << "ieee" << findStyle("ieee");
        QTest::newRow("acm") << "acm" << findStyle("association-for-computing-machinery");
        QTest::newRow("apa") << "apa" << findStyle("apa");
    }

    void matchesCiteproc()
    {
        QFETCH(QString, style);
        QFETCH(QString, file);
        SKIP_WITHOUT("pandoc");
        if (file.isEmpty())
            QSKIP("The CSL styles are not installed");
        // Of the other kinds, the IEEE and ACM styles for citeproc leave out what their guides ask for.
        std::vector<Record> records = m_papers;
        std::erase_if(records, [&](const Record& record) {
            const bool common = record.kind == Kind::Article || record.kind == Kind::Inproceedings ||
                                record.kind == Kind::Book || record.kind == Kind::Proceedings ||
                                record.kind == Kind::Thesis;
            return style == "apa" ? record.kind == Kind::Software : !common;
        });
        const auto lines = [&](const QString& format) {
            QStringList all = written(records, format).text.split(u'\n', Qt::SkipEmptyParts);
            for (QString& line : all)
                line = evened(line, style);
            all.sort();
            return all;
        };
        const QStringList ours = lines(style);
        const QStringList theirs = lines(file);
        QCOMPARE(size_t(ours.size()), records.size());
        QCOMPARE(ours, theirs);
    }
};

CARREL_SUITE(CitationTools)
#include "tools_suite.moc"
