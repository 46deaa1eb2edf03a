#include "models/base/error.h"
#include "models/base/files.h"
#include "models/bibliography/csl.h"
#include "models/bibliography/manuscript.h"
#include "models/record/identifiers.h"
#include "models/record/text/names.h"
#include "tests/bibliography/formats/samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace carrel;
using namespace carrel::test;

class CitationCases : public QObject {
    Q_OBJECT

    static void row(const Record& record, const char* format, const QString& expected)
    {
        QTest::addRow("%s: %s", format, qUtf8Printable(expected.left(60)))
            << written({record}, format).text << expected;
    }

    static void columns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
    }

    static void compare()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QVERIFY2(text.contains(expected), qUtf8Printable(text));
    }

    static Record by(const QStringList& authors) { return paper("Lazy Gradients.", authors); }

    static Record with(std::string Record::* field, const std::string& value)
    {
        Record record = paper();
        record.*field = value;
        return record;
    }

    static QStringList crowd(int size)
    {
        QStringList names;
        for (int place = 1; place <= size; ++place)
            names << QString("Ada N%1").arg(place);
        return names;
    }

private slots:
    void splitsNames()
    {
        const std::map<std::string, QString> expected{
            {"Lio Wen 0003", "Lio||Wen||"},
            {"Joost van der Velm", "Joost|van der|Velm||"},
            {"van der Velm, Joost", "Joost|van der|Velm||"},
            {"Bo Van Ressen", "Bo||Van Ressen||"},
            {"Van Ressen", "Van||Ressen||"},
            {"Ana Roig i Vall", "Ana||Roig i Vall||"},
            {"Jong hyun Oru", "Jong hyun||Oru||"},
            {"Odo Marrin III 0002", "Odo||Marrin|III|"},
            {"Rex Tarn, Jr.", "Rex||Tarn|Jr.|"},
            {"Kuo Wen (Kit)", "Kuo (Kit)||Wen||"},
            {"The Anh Oru", "The Anh||Oru||"},
            {"Suvira 0002", "||||Suvira"},
            {"王 岚溪", "||||王 岚溪"},
            {"Search and Rescue Lab", "||||Search and Rescue Lab"},
            {"", "||||"},
        };
        for (const auto& [name, parts] : expected) {
            const NameParts p = splitName(name);
            QCOMPARE(qt(p.given + '|' + p.particle + '|' + p.family + '|' + p.suffix + '|' + p.literal),
                     parts);
        }
        QCOMPARE(qt(initials("Émile-Jean (Jo) K.L. Mei-lan Th.")), "É.-J. K. L. M. Th.");
    }

    void names_data()
    {
        columns();
        row(paper(), "bibtex", "@article{wen2020lazy,\n  author = {Wen, Lio},");
        row(by({"Joost van der Velm"}), "bibtex", "{van der Velm, Joost}");
        row(by({"Joost van der Velm"}), "ieee", "J. van der Velm, “");
        row(by({"Rex Tarn Jr."}), "bibtex", "{Tarn, Jr., Rex}");
        row(by({"Rex Tarn Jr."}), "ris", "AU  - Tarn, Rex, Jr.\n");
        row(by({"Rex Tarn Jr."}), "apa", "Tarn, R., Jr. (2020).");
        row(by({"Mei-Lan Oru"}), "ieee", "M.-L. Oru");
        row(by({"Suvira"}), "apa", "Suvira. (2020).");
        row(by({"王岚溪"}), "ieee", "王岚溪, “");
        row(by({"王岚溪"}), "bibtex", "@article{wanglanxi2020lazy,\n  author = {{王岚溪}},");
        row(by({"Search and Rescue Lab"}), "bibtex", "author = {{Search and Rescue Lab}},");
        row(by({"Search and Rescue Lab"}), "csl-json", R"("literal": "Search and Rescue Lab")");
        row(by({"Éva Sørli"}), "bibtex", R"({S{\o}rli, {\'E}va})");
        row(by({"Éva Sørli"}), "biblatex", "{sorli2020lazy,\n  author = {Sørli, Éva}");
        row(by(crowd(6)), "ieee", "A. N5, and A. N6, “");
        row(by(crowd(7)), "ieee", "A. N1 et al., “");
        row(by(crowd(20)), "apa", "N19, A., & N20, A. (2020)");
        row(by(crowd(21)), "apa", "N19, A., … N21, A. (2020)");
        row(by(crowd(3000)), "acm", "Ada N2999, and Ada N3000. 2020.");
        Record cut = by(crowd(2));
        cut.incomplete = true;
        cut.authority = Authority::Bibliography;
        row(cut, "bibtex", "{N1, Ada and N2, Ada and others}");
        row(cut, "ieee", "A. N1 et al., “Lazy");
        row(cut, "acm", "Ada N1, Ada N2, et al. 2020.");
        row(cut, "apa", "N1, A., N2, A., et al. (2020)");
        Record corrected = by({"Wen Lio"});
        corrected.authors[0].parts = NameParts{.given = "Lio", .family = "Wen"};
        row(corrected, "apa", "Wen, L. (2020)");
    }
    void names() { compare(); }

    void titles_data()
    {
        columns();
        const QString signs = "Shard & Sync in C# on my_grid in ~5 s";
        row(paper("99% Uptime"), "bibtex", R"({99\% Uptime})");
        row(paper(signs), "bibtex", R"({Shard \& Sync in {C}\# on my\_grid in \textasciitilde{}5 s})");
        row(paper(signs), "ris", "TI  - " + signs + "\n");
        row(paper(signs), "csl-json", '"' + signs + '"');
        row(paper("On {AND} Gates"), "bibtex", R"({On \{{AND}\} Gates})");
        row(paper("Open { Ended"), "bibtex", R"({Open \{\vphantom{\}} Ended})");
        row(paper(R"(An $O(\log p)$ Reduce)"), "bibtex", R"({An {$O(\log p)$} Reduce})");
        row(paper(R"(An $O(\log p)$ Reduce)"), "ris", R"(An $O(\log p)$ Reduce)");
        row(paper(R"(An \(O(\sqrt{n^2}+\alpha)\) Reduce)"), "apa", "An O(√(n²)+α) Reduce.");
        row(paper("Training for $40"), "bibtex", R"({Training for \$40})");
        row(paper("From $5-$10 to $40 or $50"), "bibtex", R"({From \$5-\$10 to \$40 or \$50})");
        row(paper(R"($\input{x}$)"), "bibtex", R"({\$\textbackslash{}input\{x\}\$})");
        row(paper("ZipGrad: SGD on GPUs"), "bibtex", "{{ZipGrad}: {SGD} on {GPUs}}");
        row(paper("Fast Bayesian I/O: A Study"), "bibtex", "{Fast {Bayesian} {I}/{O}: A Study}");
        row(paper("Training large models on Summit"), "bibtex", "models on {Summit}}");
        row(paper("An α Bound"), "bibtex", R"({An {$\alpha$} Bound})");
        row(paper(), "bibtex", "title = {Lazy Gradients},");
        row(paper("Ring or Tree?"), "ieee", "“Ring or Tree?” Journal");
        row(paper("Ring or Tree?."), "apa", "Ring or Tree? Journal");
        row(paper("Ring or Tree?"), "acm", "Ring or Tree? Journal");
    }
    void titles() { compare(); }

    void fields_data()
    {
        columns();
        row(with(&Record::pages, "7:1-7:12"), "bibtex", "{7:1--7:12}");
        row(with(&Record::pages, "7:1-7:12"), "ieee", "pp. 7:1–7:12");
        row(with(&Record::pages, "7:1-7:12"), "acm", "Article 7, 12 pages");
        row(with(&Record::pages, "7:1-7:12"), "ris", "SP  - 7:1\nEP  - 7:12\n");
        row(with(&Record::doi, "10.5555/978-0-00_12"), "bibtex", "doi = {10.5555/978-0-00_12}");
        const Record odd = with(&Record::doi, "10.5555/x(07)[QQ]2;1");
        row(odd, "biblatex", "doi = {10.5555/x(07)[QQ]2;1}");
        row(odd, "doi", "10.5555/x(07)[QQ]2;1");
        row(odd, "markdown", "[Lazy Gradients](https://doi.org/10.5555/x%2807%29%5BQQ%5D2%3B1)");
        Record corr = with(&Record::volume, "abs/2101.00001");
        corr.venue = corr.venueTitle = "CoRR";
        deriveFields(corr);
        row(corr, "bibtex", "@misc{");
        row(corr, "bibtex", "eprint = {2101.00001}");
        QVERIFY(!written({corr}, "bibtex").text.contains("CoRR"));
        Record workshop = with(&Record::venueTitle, "Symposium on Tests (SOT)");
        workshop.kind = Kind::Inproceedings;
        workshop.venue = "SOT Workshops";
        row(workshop, "bibtex", "booktitle = {Symposium on Tests (SOT Workshops)}");
        workshop.bookTitle = "Third Symposium on Tests";
        row(workshop, "bibtex", "booktitle = {Third Symposium on Tests}");
    }
    void fields() { compare(); }

    void citesWhatThereIs()
    {
        const Record bare{.title = "Lazy Gradients.", .kind = Kind::Inproceedings};
        QCOMPARE(written({bare}, "bibtex").text, "@inproceedings{lazy,\n  title = {Lazy Gradients},\n}\n");
        QCOMPARE(written({bare}, "ieee").text, "“Lazy Gradients.”");
        QCOMPARE(written({bare}, "acm").text, "Lazy Gradients. [n. d.].");
        QCOMPARE(written({bare}, "apa").text, "Lazy Gradients. (n.d.).");
        QCOMPARE(written({}, "csl-json").text.simplified(), "[ ]");
    }

    void escapesOnlyTheHtml()
    {
        const Written out = written({paper("When p < q & q > r")}, "apa");
        QCOMPARE(out.text, "Wen, L. (2020). When p < q & q > r. Journal of Tests.");
        QCOMPARE(out.html, "Wen, L. (2020). When p &lt; q &amp; q &gt; r. <i>Journal of Tests</i>.");
    }

    void ordersLists()
    {
        const std::vector records{paper("Zebras"), paper("Yaks", {"Ada Oru"}), paper("The Yetis")};
        QCOMPARE(written(records, "apa").text, "Oru, A. (2020). Yaks. Journal of Tests.\n"
                                               "Wen, L. (2020a). The Yetis. Journal of Tests.\n"
                                               "Wen, L. (2020b). Zebras. Journal of Tests.\n");
        QVERIFY(written(records, "ieee").text.startsWith("[1] L. Wen, “Zebras,”"));
        QVERIFY(written(records, "acm").text.startsWith("[1] Ada Oru."));
        QCOMPARE(written(records, "latex").text, "\\cite{k0,k1,k2}");
        QCOMPARE(written(records, "pandoc").text, "[@k0; @k1; @k2]");
    }

    void followsKeyPatterns()
    {
        Record record = paper("On the Łazy Gradient of 3 Nets", {"Joost van der Velm 0002"});
        record.venue = "SC";
        const auto key = [&](QStringView pattern) { return qt(KeyPattern(pattern).keyFor(record)); };
        QCOMPARE(key(KeyPattern::standard), "vandervelm2020lazy");
        QCOMPARE(key(u"{Author}:{yy}-{Title}_{venue}"), "VanDerVelm:20-LazyGradientNets_sc");
        QCOMPARE(key(KeyPattern::dblp), "vandervelm2020lazy");
        record.key = "conf/sc/Velm20";
        QCOMPARE(key(KeyPattern::dblp), "DBLP:conf/sc/Velm20");
        QCOMPARE(qt(KeyPattern().keyFor({})), "untitled");
        for (const QString wrong : {"", "fixed", "{autor}", "{year", "a b{year}", "é{year}"})
            QVERIFY_THROWS_EXCEPTION(UsageError, KeyPattern{wrong});
    }

    void readsManuscripts()
    {
        const QTemporaryDir folder;
        const auto file = [&](const QString& name, std::string_view text) {
            writeFile(folder.filePath(name), text);
            return folder.filePath(name);
        };
        file("one.aux", "\\relax\n\\citation{c}\n\\@input{paper.aux}\n");
        const Manuscript plain =
            readManuscript(file("paper.aux", "\xEF\xBB\xBF\\citation{b, a}\r\n\\@input{one.aux}\r\n"
                                             "\\@input{none.aux}\r\n\\citation{a}\r\n"));
        QCOMPARE(plain.keys, (std::vector<std::string>{"b", "a", "c"}));
        QVERIFY(!plain.usesBiblatex && !plain.citesAll);
        const Manuscript biblatex =
            readManuscript(file("b.aux", "\\abx@aux@cite{0}{x}\n\\abx@aux@cite{y}\n\\abx@aux@cite{0}{*}\n"));
        QCOMPARE(biblatex.keys, (std::vector<std::string>{"x", "y"}));
        QVERIFY(biblatex.usesBiblatex && biblatex.citesAll);
        QCOMPARE(readManuscript(file("b.bcf", "<b:c xmlns:b='u'><b:citekey order='1'>x</b:citekey></b:c>"))
                     .keys.at(0),
                 "x");
        QVERIFY_THROWS_EXCEPTION(Error, readManuscript(file("cut.bcf", "<c><citekey>x")));
        QVERIFY_THROWS_EXCEPTION(
            Error, readManuscript(file("paper.tex", "\\documentclass{article}\\relax\\cite{a}")));
    }

    void appliesCslStyles()
    {
        if (!citeprocObstacle().isEmpty())
            QSKIP("pandoc is not installed");
        const Written out = written({paper("When p < q"), paper("$n^2$")}, FIXTURES "/child.csl");
        QCOMPARE(out.text, "1. When p < q, Journal of Tests\n2. n², Journal of Tests\n");
        QCOMPARE(
            out.html,
            "<p>1. When p &lt; q, <em>Journal of Tests</em></p>\n<p>2. n<sup>2</sup>, <em>Journal of Tests</em></p>\n");
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(FIXTURES "/child.csl", folder.filePath("orphan.csl")));
        QVERIFY_THROWS_EXCEPTION(Error, written({paper()}, folder.filePath("orphan.csl")));
        QVERIFY_THROWS_EXCEPTION(UsageError, CitationFormat::named("no-such-style"));
    }

    void saysWhenPandocIsMissing()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", FIXTURES);
        QVERIFY(citeprocObstacle().contains("pandoc"));
        QVERIFY_THROWS_EXCEPTION(Error, written({paper()}, FIXTURES "/child.csl"));
    }
};

CARREL_SUITE(CitationCases)
#include "cases_suite.moc"
