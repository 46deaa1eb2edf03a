// Which records are one publication, and that marks stay on it.
#include "models/base/files.h"
#include "tests/library/promises/console.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace carrel;
using namespace carrel::test;

namespace {

const Citation lazy{"lazy", "Lazy Sparse Gradients on Rings", "Wen, Lio and Mo, Rita", 2020,
                    "booktitle={WXY}, pages={11--20}"};
const Citation dense{"dense", "Dense Updates on Fat Trees", "Marrin, Odo", 2019,
                     "booktitle={WXY}, doi={10.5555/dense}"};
const Citation lazyPreprint{
    "early", lazy.title, lazy.authors, 2019, "eprint={1901.00001}, archivePrefix={arXiv}", "misc"};
const Citation lazyInJournal{
    "long",   lazy.title, lazy.authors, 2022, "journal={Journal of Mesh Computing}, pages={301--330}",
    "article"};

Citation chapter(const QString& key, const QString& title, const QString& authors)
{
    return {key, title, authors, 2020, "booktitle={Handbook of Meshes}, doi={10.5555/book}", "incollection"};
}

Citation changed(Citation entry, const std::function<void(Citation&)>& change)
{
    change(entry);
    return entry;
}

QString dblpRecord(const QString& key, const QString& more = {})
{
    return "@prefix d: <https://dblp.org/rdf/schema#> .\n<https://dblp.org/rec/" + key +
           "> a d:" + (key.contains("corr") ? "Informal" : "Inproceedings") + " ; d:title \"" + lazy.title +
           ".\" ; d:yearOfPublication \"2020\" ; d:hasSignature [ d:signatureOrdinal 1 ; d:signatureDblpName "
           "\"Lio Wen 0003\" ]" +
           more + " .\n";
}

} // namespace

class RightPaperSuite : public QObject {
    Q_OBJECT

private slots:
    void aNoteStaysOnItsChapter()
    {
        const Console console;
        console.import("a.bib", {chapter("rings", "Rings in Practice", "Wen, Lio")});
        console.does({"mark note Mine rings", "collection add Survey rings",
                      "collection export Survey s.ttl --notes"});
        console.import("b.bib", {chapter("trees", "Trees in Theory", "Mo, Rita")});
        console.does({"source remove a.bib", "import b.bib --library other", "import s.ttl --library other"});
        for (const char* library : {"library", "other"}) {
            QCOMPARE(console.titles(QString("note:mine --library ") + library),
                     QStringList{"Rings in Practice"});
            QCOMPARE(console.count(QString("--library ") + library), 2);
        }
    }

    void chaptersWithOneDoiAreTwoRecordsWithTwoIds()
    {
        const Console console;
        console.does(
            {R"(record add type=incollection "title=Rings in Practice" "authors=Lio Wen; Rita Mo" doi=10.5555/book)",
             R"(record add type=incollection "title=Trees in Theory" "authors=Rita Mo; Odo Marrin" doi=10.5555/book)"});
        const QStringList ids = console.values("id", "");
        QCOMPARE(ids.size(), 2);
        const QString path = console.prints(R"(path "Lio Wen" "Odo Marrin" --format csv)");
        QVERIFY2(ids[0] != ids[1] && path.contains(ids[0]) && path.contains(ids[1]), qPrintable(path));
    }

    void marksFollowAnEntryWhoseWrongDoiIsCorrected()
    {
        const Console console;
        console.import("theirs.bib", {dense});
        const auto withDoi = [](const QString& doi) {
            return changed(lazy, [&](Citation& entry) { entry.more += ", doi={" + doi + '}'; });
        };
        QVERIFY(console.import("own.bib", {withDoi("10.5555/dense")}).contains("clash"));
        console.does("mark note Mine lazy");
        QCOMPARE(console.key("lazy"), "lazy");
        console.import("own.bib", {withDoi("10.5555/lazy")});
        QCOMPARE(console.values("doi", "note:mine key:lazy"), QStringList{"10.5555/lazy"});
        QCOMPARE(console.count(""), 2);
    }

    void aNoteFollowsItsEntryPastARecordThatIsLikeIt()
    {
        const Console console;
        const QString doi = "10.5555/lazy";
        const Citation own{"own", lazy.title, "Wen, L.", 2020, lazy.more};
        // This entry joins dblp's record by its DOI, and keeps the user's own entry apart from it.
        const Citation careless{"careless", "Lazy Sparse Gradents on Rings", "Wen, L.", 2019,
                                "booktitle={WXY}, doi={" + doi + '}'};
        const QString details = " ; d:publishedIn \"WXY\" ; d:pagination \"11-20\" ; d:doi <https://doi.org/";
        console.import("own.bib", {own});
        console.import("careless.bib", {careless});
        console.write("dblp.ttl", dblpRecord("conf/wxy/Wen20", details + doi + '>'));
        console.does({"import dblp.ttl", "mark note Mine key:own"});
        QCOMPARE(console.count(""), 2);

        console.import("own.bib", {changed(own, [](Citation& entry) { entry.more = "booktitle={WXY}"; })});
        QCOMPARE(console.values("doi", "note:mine key:own"), QStringList{""});
    }

    void filesOfOneOrTwoPapers_data()
    {
        QTest::addColumn<int>("works");
        for (const char* name : {"merge-and-others", "merge-control", "merge-initials",
                                 "merge-middle-initial", "merge-venue-spelling"})
            QTest::newRow(name) << 1;
        QTest::newRow("edition-same-year") << 3;
        QTest::newRow("wrong-eprint-vs-dblp") << 2;
    }

    void filesOfOneOrTwoPapers()
    {
        QFETCH(const int, works);
        const Console console;
        const QString report =
            console.does({QString("import " FIXTURES "/dblp-record.ttl " FIXTURES "/%1.bib")
                              .arg(QTest::currentDataTag())});
        QCOMPARE(console.count("-robots"), works);
        QCOMPARE(report.contains("clash"), QByteArray(QTest::currentDataTag()).contains("wrong"));
    }

    void editorialsAndJournalVersionsAreNoDuplicates()
    {
        const Console console;
        const auto editorial = [](const QString& page) {
            return Citation{
                "e" + page, "Editorial", "Wen, Lio", 2020, "journal={J}, volume={3}, pages={" + page + '}',
                "article"};
        };
        console.import("a.bib", {editorial("171"), editorial("245"), lazy, lazyInJournal});
        console.does("duplicates accept --all");
        QCOMPARE(console.count(""), 4);
    }

    void anEntryThatFitsTwoWorksJoinsNeitherInBulk()
    {
        const Console console;
        const Citation bare{"bare", lazy.title, lazy.authors, 2021, "", "misc"};
        const QString report = console.import("a.bib", {lazy, lazyInJournal, bare});
        QVERIFY2(report.contains("2 possible duplicates") &&
                     report.contains("duplicates list 'source:a.bib'"),
                 qPrintable(report));
        QVERIFY(
            console.prints("duplicates list --format csv").contains(",title; authors,year (2020 / 2021)"));
        QVERIFY(console.does("duplicates accept --all").contains("2 pairs must be judged"));
        QCOMPARE(console.count(""), 3);
    }

    void correctingOnesOwnFileCorrectsThePaper_data()
    {
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("right");
        QTest::newRow("a slip in the title") << "Gradeints"
                                             << "Gradients";
        QTest::newRow("another title") << "Working Draft" << lazy.title;
        QTest::newRow("the year") << "2002"
                                  << "2020";
        QTest::newRow("the authors") << "Quill, Ada" << lazy.authors;
        QTest::newRow("the pages") << "91--99"
                                   << "11--20";
    }

    void correctingOnesOwnFileCorrectsThePaper()
    {
        QFETCH(const QString, wrong);
        QFETCH(const QString, right);
        const Console console;
        console.write("own.bib", std::vector{lazy});
        const QString correct = console.read("own.bib");
        console.write("own.bib", QString(correct).replace(right, wrong));
        console.does({"import own.bib", "mark note Mine --all", "cite", "saved add All year:2000.."});
        console.write("own.bib", correct);
        QVERIFY(console.does("import own.bib").startsWith("0 publications added"));
        QCOMPARE(console.count(""), 1);
        QCOMPARE(console.values("pages", "note:mine key:lazy gradients year:2020 author:wen"),
                 QStringList{"11-20"});
        QCOMPARE(console.count("new:All"), 0);

        console.does("undo");
        QCOMPARE(console.count("note:mine key:lazy"), 1);
        QCOMPARE(console.count(""), 1);
        console.does({"redo", "source remove own.bib"});
        QCOMPARE(console.values("pages", "note:mine gradients year:2020 author:wen"), QStringList{"11-20"});
    }

    void theNextDownloadWithThatKeyIsAnotherPaper()
    {
        const Console console;
        console.import("citation.bib", {{"li2020", "Efficient training of large language models",
                                         lazy.authors, 2020, "pages={1--14}"}});
        console.does("mark note Mine training");
        console.import("citation.bib", {{"li2020", "Efficient serving of large language models", lazy.authors,
                                         2020, "pages={201--215}"}});
        QCOMPARE(console.count("(training note:mine key:li2020) OR (serving -is:noted)"), 2);
        QCOMPARE(console.values("citation_key", ""), QStringList({"", "li2020"}));
    }

    void anEntryIsUpdatedFromAPreprintToItsRetitledPaper()
    {
        const Console console;
        console.import("own.bib", {lazyPreprint});
        console.does("mark note Mine lazy");
        const QString report =
            console.import("own.bib", {{"early", "RingKit: Lazy Sparse Gradients on Very Large Rings"}});
        QVERIFY(report.contains("1 corrected"));
        QCOMPARE(console.values("type", "note:mine key:early"), QStringList{"inproceedings"});
    }

    void aCollectionThatIsSharedAgainOffersItsCorrections()
    {
        const Console console;
        for (const int year : {2002, 2020}) {
            console.import("own.bib", {changed(lazy, [&](Citation& entry) { entry.year = year; })});
            console.does({"collection add Survey lazy", "collection export Survey s.ttl",
                          "import s.ttl --library other"});
        }
        QCOMPARE(console.values("year", "--library other"), QStringList{"2002"});
        console.does("import s.ttl --accept-corrections --library other");
        QCOMPARE(console.values("year", "--library other"), QStringList{"2020"});
    }

    void anotherDblpKeyIsTheSamePaper()
    {
        const Console console;
        const QString doi = " ; d:doi <https://doi.org/10.5555/lazy>";
        console.write("dblp.ttl", dblpRecord("conf/wxy/Wen20", doi));
        console.does({"import dblp.ttl", "mark star lazy"});
        console.write("dblp.ttl", dblpRecord("conf/wxy/Wen20a", doi));
        console.does("import dblp.ttl");
        QCOMPARE(console.values("key", ""), QStringList{"conf/wxy/Wen20a"});
        QCOMPARE(console.count("is:starred"), 1);
    }

    void aJournalVersionLeavesThePreprintWithItsPaper()
    {
        const Console console;
        console.import("a.bib", {lazyPreprint});
        console.does({"collection add Survey lazy", "cite lazy"});
        console.import("b.bib", {lazy});
        console.import("c.bib", {changed(lazyInJournal, [](Citation& entry) { entry.year = 2019; })});
        QCOMPARE(console.values("type", "in:Survey key:early"), QStringList{"inproceedings"});
    }

    void aCitedPreprintIsUpdatedToItsPaper()
    {
        const Console console;
        console.write("dblp.ttl", dblpRecord("journals/corr/abs-2001-00001"));
        console.does("import dblp.ttl");
        const QString key = console.key("lazy");
        console.write("dblp.ttl", dblpRecord("conf/wxy/Wen20"));
        console.does("import dblp.ttl");
        QVERIFY(console.citedAs(key).output.startsWith("@inproceedings{" + key.toUtf8()));
        QCOMPARE(console.count(""), 1);
    }

    void partedVersionsKeepTheirOwnNotes()
    {
        const Console console;
        console.import("a.bib", {lazy, dense});
        console.does({"mark note First lazy", "mark note Second dense", "duplicates link lazy OR dense",
                      "mark note Third lazy", "duplicates unlink lazy"});
        QCOMPARE(console.values("note", "lazy"), QStringList{"First\n\nThird"});
        QCOMPARE(console.values("note", "dense"), QStringList{"Second"});
    }

    void carrelsOwnBibtexAddsNothing()
    {
        SKIP_WITHOUT_REAL_DATA();
        const Console console;
        console.does({"import " + realData("hpc-dl.ttl"), "cite versions:all --output all.bib"});
        const QString report = console.does("import all.bib");
        QVERIFY2(report.contains("0 publications added, 2845 merged") ||
                     report.contains("0 publications added, 2,845 merged"),
                 qPrintable(report));
    }

    void aNameInAnotherOrderStaysThatPerson()
    {
        const Console console;
        console.write("dblp.ttl", dblpRecord("conf/wxy/Wen20"));
        console.does({"import dblp.ttl", R"(record correct lazy "authors=Wen, Lio; Rita Mo")"});
        QVERIFY(console.prints("search --format csv").contains("Lio Wen 0003; Rita Mo"));
    }

    void aJoinedPersonIsFoundByEitherName()
    {
        const Console console;
        console.import("a.bib", {lazy, dense});
        console.does(R"(person same "Odo Marrin" "Rita Mo")");
        QVERIFY(console.titles("author:marrin").contains(dense.title));
    }

    void aCorrectedTitleIsNotNew()
    {
        const Console console;
        console.import("a.bib", {lazy});
        console.does({"saved add Rings rings", R"(record correct lazy "title=Eager Rings")"});
        QCOMPARE(console.count("new:Rings"), 0);
    }

    void aLibraryOfTheFirstReleaseOpensWhole()
    {
        const Console console;
        console.copyFolder(FIXTURES "/version-1", ".");
        const QByteArray stored = console.read("library/user.sqlite") + console.read("library/sources.json");
        QCOMPARE(console.count("in:Survey"), 7);
        QCOMPARE(console.count("new:Meshes"), 0);
        QCOMPARE(console.read("library/user.sqlite") + console.read("library/sources.json"), stored);

        // The shared file is merged into a library that has the same sources, and nothing else.
        console.copyFolder("library", "other");
        QVERIFY(QFile::remove(console.path("other/user.sqlite")) &&
                QDir(console.path("other/backups")).removeRecursively());
        console.does({"import survey.ttl --accept-corrections --library other", "mark star toolkit"});
        for (const QString library : {" --library library", " --library other"}) {
            QCOMPARE(console.values("note", "key:Oru20 key:oru2020meshkit tag:sparse" + library),
                     QStringList{"On dblp's record\n\nOn my entry"});
            QCOMPARE(console.titles("note:robots key:velm2021driving" + library),
                     QStringList{"Driving Robots with Cameras."});
            QCOMPARE(console.count("training -is:noted" + library), 1);
            QCOMPARE(console.values("citation_key", "note:book" + library), QStringList{"b"});
            QCOMPARE(
                console.count("(practice note:rings) OR (theory note:trees year:2018) OR is:own" + library),
                3);
        }
        QCOMPARE(console.count("slow is:read"), 1);
        console.does(
            {"record delete toolkit", "backup restore library/backups/2027-01-02T182152.296Z.sqlite"});
        QCOMPARE(console.count("is:own"), 1);
    }
};

CARREL_SUITE(RightPaperSuite)
#include "right_paper_suite.moc"
