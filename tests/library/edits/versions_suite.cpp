#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/edits/overview.h"
#include "models/library/edits/versions.h"
#include "tests/library/edits/desk.h"
#include "tests/support/suite.h"

using namespace carrel;
using namespace carrel::test;

class VersionsSuite : public QObject {
    Q_OBJECT

private slots:
    void preprintBecomesItsPublishedVersion()
    {
        Desk desk;
        desk.import("a.ttl", {preprint("2101.00001", "Lazy Gradients on Rings")});
        desk.editAll("lazy", addToCollection, "Survey");
        QCOMPARE(desk.keyOf("lazy"), "wen2021");
        desk.import("b.ttl", {conferencePaper("WenM21", "Lazy Gradients on Rings.", "10.5555/lazy")});
        QCOMPARE(desk.count("lazy versions:all"), 2);
        QCOMPARE(desk.now().catalog.kind(desk.one("in:Survey")), Kind::Inproceedings);
        QCOMPARE(desk.one("key:wen2021"), desk.one("doi:10.5555/lazy"));
        QCOMPARE(desk.keyOf("lazy"), "wen2021");
        QCOMPARE(desk.keyOf("type:preprint versions:all"), "wen2021a");
        QCOMPARE(desk.keyOf("lazy"), "wen2021");
        desk.editAll("lazy", removeFromCollection, "Survey");
        QCOMPARE(desk.count("in:Survey versions:all"), 0);

        desk.edit(separateVersions, linksOf(desk.now().user, std::array{desk.one("lazy")}));
        desk.import("c.ttl", studies(1));
        QCOMPARE(desk.count("lazy"), 2);
        QVERIFY(desk.doubtfulPairs().empty());
    }

    void workStaysWholeWhenTheSourceOfAVersionGoes()
    {
        for (const bool collected : {false, true}) {
            Desk desk;
            desk.import("a.ttl", {preprint("2101.00001", "Lazy Gradients on Rings")});
            desk.keyOf("lazy");
            if (collected)
                desk.editAll("lazy", addToCollection, "Survey");
            desk.import("b.ttl", {conferencePaper("WenM21", "Lazy Gradients on Rings.")});
            desk.library.removeSource("a.ttl");
            QCOMPARE(desk.marks("lazy").citationKey, "wen2021");
            desk.library.removeSource("b.ttl");
            QCOMPARE(desk.count("key:wen2021 type:inproceedings"), size_t(collected));
            QCOMPARE(desk.count(""), size_t(collected));
        }
    }

    void doubtfulPairsAreOfferedNotMerged()
    {
        Desk desk;
        desk.import("a.ttl", {preprint("2101.00001", "Lazy Sparse Gradients on Rings"),
                              conferencePaper("A", "Lazy Sparse Gradients on Large Rings"),
                              conferencePaper("B", "Editorial"), conferencePaper("C", "Editorial")});
        QCOMPARE(desk.count(""), 4);
        desk.editAll("type:preprint", setNotes, "one");
        desk.editAll("large", setNotes, "two");
        desk.edit(linkVersions, desk.doubtfulPairs("lazy"));
        QCOMPARE(desk.marks("lazy").note, "one\n\ntwo");
        desk.editAll("study OR editorial", setStar, true);
        desk.editAll("lazy", setNotes, "three");
        QCOMPARE(desk.marks("lazy").note, "three");
        QCOMPARE(desk.count("is:starred"), 2);
    }

    void theFullVersionIsCitedUntilAnotherIsPreferred()
    {
        Desk desk;
        Paper abridged = conferencePaper("B", "Rapid: Lazy Sparse Gradients on Rings (Extended Abstract).");
        abridged.year = 2023;
        desk.import("a.ttl", {preprint("2101.00001", "Lazy Sparse Gradients on Rings"),
                              conferencePaper("A", "Lazy Sparse Gradients on Rings."), abridged,
                              conferencePaper("C", "Lazy Sparse Gradients on Trees.")});
        desk.editAll("key:conf/sc/A OR key:conf/sc/B", [](Editor& editor, Publications ids) {
            linkVersions(editor, pairsAmong(editor.seen().catalog(), ids));
        });
        const auto cited = [&](const char* query) { return desk.now().catalog.record(desk.one(query)).key; };
        QCOMPARE(cited("rings"), "conf/sc/A");
        QCOMPARE(cited("rapid"), "conf/sc/A"); // by the title of the other version
        QCOMPARE(cited("rings -abstract"), "conf/sc/A");
        QCOMPARE(cited("-(-rapid)"), "conf/sc/A");
        const std::string key = desk.keyOf("rings");

        for (const char* version : {"conf/sc/B", "conf/sc/A", "conf/sc/B"}) {
            desk.edit(preferVersion, desk.one(QString("versions:all key:") + version));
            QCOMPARE(cited("rings"), version);
            QCOMPARE(desk.count("rings versions:all"), 3);
            QCOMPARE(desk.one("key:" + qt(key)), desk.one("rings"));
        }
        desk.library.undo();
        QCOMPARE(cited("rings"), "conf/sc/A");
        QVERIFY_THROWS_EXCEPTION(UsageError,
                                 desk.edit(preferVersion, desk.one("type:preprint versions:all")));
    }

    void aTitleWithAFewMoreWordsIsOffered()
    {
        Desk desk;
        desk.import("a.ttl", {conferencePaper("A", "Lazy Sparse Gradients on Rings."),
                              conferencePaper("B", "Lazy Sparse Gradients on Rings (Poster)."),
                              conferencePaper("C", "Rapid: Dense Updates on Fat Trees."),
                              conferencePaper("D", "Dense Updates on Fat Trees."),
                              conferencePaper("E", "Notes on Tori, Part I."),
                              conferencePaper("F", "Notes on Tori, Part II.")});
        QCOMPARE(desk.count(""), 6);
        desk.edit(linkVersions, desk.doubtfulPairs());
        QCOMPARE(desk.count(""), 4);
        QCOMPARE(desk.now().catalog.record(desk.one("rings")).key, "conf/sc/A");
        QCOMPARE(desk.count("tori"), 2);
    }

    void aCorrectedRecordIsStillOffered()
    {
        Desk desk;
        Paper early = conferencePaper("C", "Tori");
        early.year = 2005;
        desk.import("a.ttl", {conferencePaper("A", "Lazy Sparse Gradients on Rings."),
                              conferencePaper("B", "Lazy Sparse Gradients on Rings (Poster)."), early});
        desk.correct("key:conf/sc/A", [](Record& record) { record.pages = "1-9"; });
        QCOMPARE(desk.doubtfulPairs().size(), 1);
    }

    void anErratumIsNoVersion()
    {
        for (const char* title :
             {"Correction to: Lazy Sparse Gradients on Rings.", "Lazy Sparse Gradients on Rings (Erratum).",
              "Comments on Lazy Sparse Gradients on Rings."}) {
            Desk desk;
            desk.import("a.ttl",
                        {conferencePaper("A", "Lazy Sparse Gradients on Rings."), conferencePaper("B", title),
                         preprint("2101.00001", "Lazy Sparse Gradients on Large Rings")});
            const auto pairs = desk.doubtfulPairs();
            QCOMPARE(pairs.size(), 1);
            QCOMPARE(pairs[0].second, desk.one("key:conf/sc/A"));
        }
    }

    void correctionsLeaveAWorkAsItIs()
    {
        Desk desk;
        desk.import("a.ttl", {preprint("2101.00001", "Lazy Gradients on Rings"),
                              conferencePaper("A", "Lazy Gradients on Rings.")});
        desk.correct("key:conf/sc/A", [](Record& record) { record.title = "Quick Updates"; });
        QCOMPARE(desk.one("lazy"), desk.one("quick"));
        desk.correct("lazy versions:all", [](Record& record) {
            record.title = "Slow Steps";
            record.kind = Kind::Report;
        });
        QCOMPARE(desk.one("slow"), desk.one("quick"));
        QVERIFY_THROWS_EXCEPTION(UsageError, desk.edit(preferVersion, desk.one("slow versions:all")));
    }
};

CARREL_SUITE(VersionsSuite)
#include "versions_suite.moc"
