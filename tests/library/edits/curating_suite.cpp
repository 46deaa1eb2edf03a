#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/edits/overview.h"
#include "models/library/edits/people.h"
#include "models/library/edits/screening.h"
#include "models/search/people.h"
#include "tests/library/edits/desk.h"
#include "tests/support/suite.h"

using namespace carrel;
using namespace carrel::test;

class CuratingSuite : public QObject {
    Q_OBJECT

private slots:
    void marksCanBeSearched()
    {
        Desk desk;
        desk.import("a.ttl", studies(9));
        desk.editAll("topic0", addTag, "Big GPUs");
        desk.editAll("study1", setStar, true);
        desk.editAll("study1 OR study2", setStatus, ReadingStatus::Read);
        desk.editAll("study2", setStatus, ReadingStatus::Reading);
        desk.editAll("study4", setNotes, "Über the ring\nall-reduce");
        desk.editAll("study5", linkPdf, desk.library.folder() + "-a.ttl");
        const std::map<QString, size_t> counts{
            {"tag:\"big gpus\"", 3}, {"tag:big", 0},   {"is:starred", 1}, {"is:read", 1},
            {"is:reading", 1},       {"is:unread", 7}, {"note:uber", 1},  {"note:\"ring all\"", 1},
            {"note:educe", 0},       {"is:noted", 1},  {"is:pdf", 1},     {"source:a.ttl -is:tagged", 6}};
        for (const auto& [query, count] : counts)
            QVERIFY2(desk.count(query) == count, qPrintable(query));
        QCOMPARE(desk.now().select("tag:big", Syntax::Forgiving).count(), 3);
        QVERIFY_THROWS_EXCEPTION(UsageError, desk.count("is:shiny"));
        QVERIFY_THROWS_EXCEPTION(UsageError, desk.count("in:Nowhere"));
        QVERIFY_THROWS_EXCEPTION(Error, desk.editAll("study5", linkPdf, "/no/such.pdf"));
    }

    void collectionsNestAndKeepTheirOrder()
    {
        Desk desk;
        desk.import("a.ttl", studies(5));
        for (const char* query : {"study3", "study0", "study2", "study3"})
            desk.editAll(query, addToCollection, "Survey");
        desk.edit(createCollection, "Part", "survey");
        desk.editAll("study4 OR study0", addToCollection, "Part");
        QCOMPARE(desk.titlesIn("Survey").join(' '), "Study3 Study0 Study2 Study4");
        QCOMPARE(listSizes(desk.now().user).at(desk.now().user.collection("Survey").id), 4);
        desk.editAll("study2", moveInCollection, "Survey", 0);
        desk.editAll("study3", moveInCollection, "Survey", 9);
        QCOMPARE(desk.titlesIn("Survey").join(' '), "Study2 Study0 Study3 Study4");
        QVERIFY_THROWS_EXCEPTION(UsageError, desk.edit(nestCollection, "Survey", "Part"));
        QVERIFY_THROWS_EXCEPTION(UsageError, desk.edit(createCollection, "PART", ""));
        desk.editAll("study0", removeFromCollection, "Survey");
        QCOMPARE(desk.count("in:Survey"), 3);
        desk.edit(deleteCollection, "Survey");
        QVERIFY(desk.now().user.collections().empty());
        desk.library.undo();
        QCOMPARE(desk.titlesIn("Survey").join(' '), "Study2 Study3 Study4");
    }

    void screeningCounts()
    {
        Desk desk;
        desk.import("a.ttl", studies(9));
        desk.editAll("study0 OR study3 OR study1", addToCollection, "Survey");
        desk.editAll("study3", excludeFromCollection, "Survey", "No evaluation");
        const Screening counts = screeningOf(desk.now(), desk.now().select("topic0"), "Survey");
        QCOMPARE((std::array{counts.found, counts.screened(), counts.excluded, counts.included}),
                 (std::array<size_t, 4>{3, 2, 1, 1}));
        QCOMPARE(desk.one(hidingScreened("topic0", "Survey")), desk.one("study6"));
        QCOMPARE(desk.marks("excluded:Survey").exclusions.at(0).reason, "No evaluation");
        desk.editAll("study3", addToCollection, "Survey");
        QCOMPARE(desk.count("is:excluded"), 0);
    }

    void savedSearchShowsWhatIsNew()
    {
        Desk desk;
        desk.import("a.ttl", studies(6));
        desk.editAll("study0", addTag, "skip me");
        desk.edit(saveSearch, desk.now(), "Zero", "topic0 -tag:(\"skip me\" OR old)");
        desk.import("a.ttl", studies(9));
        QCOMPARE(desk.one("new:Zero"), desk.one("study6"));
        desk.edit(markSearchSeen, desk.now(), "Zero");
        QCOMPARE(desk.count("new:Zero"), 0);
        desk.edit(renameTag, "skip me", "skipped");
        QCOMPARE(desk.now().user.search("Zero").query, "topic0 -tag:(skipped OR old)");
        QCOMPARE(desk.count("in:Zero"), 2);
        QVERIFY_THROWS_EXCEPTION(UsageError, desk.edit(saveSearch, desk.now(), "Zero", "in:Zero"));
    }

    void marksFollowRecordsThatMerge()
    {
        Desk desk;
        desk.import("doi.ttl",
                    {{.iri = "https://doi.org/10.5555/ABC", .title = "Ring or Tree?", .doi = "10.5555/ABC"}});
        desk.import("key.ttl", {conferencePaper("WenM21", "Ring or Tree? A Study")});
        desk.editAll("source:doi.ttl", addTag, "first");
        desk.editAll("source:doi.ttl", setNotes, "By DOI");
        desk.editAll("source:key.ttl", addTag, "second");
        desk.editAll("source:key.ttl", setNotes, "By key");
        const std::array keys{desk.keyOf("tag:first"), desk.keyOf("tag:second")};
        desk.import("both.ttl", {conferencePaper("WenM21", "Ring or Tree? A Study", "10.5555/abc")});
        const auto check = [&] {
            QCOMPARE(desk.marks("").tags.size(), 2);
            QCOMPARE(desk.marks("").note, "By DOI\n\nBy key");
            QCOMPARE(desk.now().user.keysOf(desk.one("")), std::vector(keys.begin(), keys.end()));
        };
        check();
        for (const char* source : {"doi.ttl", "key.ttl", "both.ttl"})
            desk.library.removeSource(source);
        check();
        QCOMPARE(desk.now().catalog.record(desk.one("")).key, "conf/sc/WenM21");
    }

    void chaptersThatShareADoiKeepTheirOwnMarks()
    {
        Desk desk;
        desk.import("a.ttl", {conferencePaper("A", "First Chapter", "10.5555/book")});
        desk.import("b.ttl", {conferencePaper("B", "Second Chapter", "10.5555/book")});
        desk.editAll("first", setStar, true);
        desk.library.removeSource("a.ttl");
        QCOMPARE(desk.one("is:starred"), desk.one("first"));
        QCOMPARE(desk.count(""), 2);
    }

    void workOutlastsItsSource()
    {
        Desk desk;
        desk.import("a.ttl", studies(4));
        desk.editAll("study1", addToCollection, "Survey");
        desk.correct("study1", [](Record& record) { record.pages = "1-2"; });
        const std::string key = desk.keyOf("study2");
        desk.library.removeSource("a.ttl");
        QCOMPARE(desk.now().catalog.record(desk.one("")).pages, "1-2");
        QCOMPARE(desk.library.undo().title, "Removed the source “a.ttl”");
        QCOMPARE(desk.count(""), 4);
        desk.library.redo();
        QCOMPARE(desk.count(""), 1);

        std::vector<Paper> newer = studies(4);
        newer[1].year = 2022;
        desk.import("a.ttl", newer);
        QCOMPARE(desk.count(""), 4);
        QCOMPARE(desk.now().catalog.record(desk.one("in:Survey year:2022")).pages, "1-2");
        QCOMPARE(desk.one("key:" + QString::fromStdString(key)), desk.one("study2"));
    }

    void editsOfAnOlderViewReachTheRightPapers()
    {
        Desk desk;
        desk.import("a.ttl", studies(3, 5));
        const Snapshot old = desk.now();
        desk.import("a.ttl", studies(6));
        desk.library.edit(
            old, [&](Editor& editor) { setStar(editor, old.select("study5 OR study7").ids(), true); });
        QCOMPARE(desk.now().select("is:starred"), desk.now().select("study5 OR study7"));
        QCOMPARE(desk.count("is:starred"), 2);
    }

    void ownRecordsComeAndGo()
    {
        Desk desk;
        Record page{.title = "User Guide", .url = "https://example.org/a", .kind = Kind::Webpage};
        desk.edit(addRecord, page);
        page.url = "https://example.org/b";
        desk.edit(addRecord, page);
        desk.edit(addRecord, Record{.title = "Toolkit", .kind = Kind::Software});
        desk.correct("toolkit", [](Record& record) { record.title = "Toolbox"; });
        QCOMPARE(desk.count("is:own"), 3);
        QCOMPARE(Library(desk.library.folder()).snapshot().select("toolbox").count(), 1);
        desk.edit(deleteRecord, desk.one("toolbox"));
        QCOMPARE(desk.count(""), 2);
        QVERIFY_THROWS_EXCEPTION(UsageError, desk.edit(addRecord, Record()));
    }

    void correctedAuthorsAreComplete()
    {
        Desk desk;
        desk.edit(addRecord, Record{.title = "Toolkit", .authors = {{"Lio Wen"}}, .incomplete = true});
        QVERIFY(desk.now().catalog.record(desk.one("")).incomplete);
        desk.correct("", [](Record& record) { record.authors.push_back({"Rita Mo"}); });
        QVERIFY(!desk.now().catalog.record(desk.one("mo")).incomplete);
    }

    void keysAreUniqueAndLasting()
    {
        Desk desk;
        desk.import("a.ttl", studies(30));
        QCOMPARE(desk.keyOf("study29"), "wen2021");
        const auto all = desk.now().select("").ids();
        const auto propose = [](const Record&) { return "WEN2021"; };
        const auto previewed = citationKeys(nullptr, desk.now(), all, propose);
        QCOMPARE(desk.count("is:cited"), 1);
        QCOMPARE(citationKeys(&desk.library, desk.now(), all, propose), previewed);
        QCOMPARE(std::ranges::count(previewed, "WEN2021ac"), 1);
        QVERIFY_THROWS_EXCEPTION(UsageError, desk.edit(setCitationKey, desk.one("study29"), "wen2021A"));
        desk.edit(setCitationKey, desk.one("study29"), "mine");
        QCOMPARE(desk.keyOf("key:wen2021"), "mine");
        desk.library.undo();
        QCOMPARE(desk.keyOf("key:mine"), "wen2021");
    }

    void authorsCanBeJoinedAndParted()
    {
        Desk desk;
        desk.import("a.ttl", studies(2));
        const auto person = [&](const char* name) { return authorCalled(desk.now().catalog, name); };
        desk.edit(joinPeople, person("Ada Writer0"), person("Ada Writer1"));
        desk.editAll("study0", setStar, true);
        desk.import("a.ttl", studies(3));
        QCOMPARE(desk.count("author:=\"Ada Writer1\""), 2);
        QCOMPARE(desk.one("is:starred"), desk.one("study0"));
        desk.edit(separatePerson, person("Ada Writer1"));
        QCOMPARE(desk.one("author:=\"Ada Writer0\""), desk.one("is:starred"));
    }

    void anEditLeavesTheCatalogAlone()
    {
        Desk desk;
        desk.import("a.ttl", studies(3));
        desk.correct("study0", [](Record& record) { record.year = 1999; });
        const Snapshot before = desk.now();
        desk.editAll("study0 OR study1", addTag, "gpu");
        QVERIFY(desk.now().catalog.sharesIdsWith(before.catalog));
        QCOMPARE(before.select("is:tagged").count(), 0);
    }
};

CARREL_SUITE(CuratingSuite)
#include "curating_suite.moc"
