#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/sharing/linked_bibliography.h"
#include "models/library/sharing/sharing.h"
#include "models/library/work/fields.h"
#include "tests/library/edits/desk.h"
#include "tests/support/suite.h"

using namespace carrel;
using namespace carrel::test;

namespace {

QString exported(Desk& desk, const QString& collection, const QString& file, bool notes = true)
{
    exportCollection(
        desk.library,
        {.collection = collection, .path = desk.folder.filePath(file), .notes = notes, .excluded = true});
    return desk.folder.filePath(file);
}

/// What a user sees of a collection, by other ways than the export takes.
QStringList appearanceOf(Desk& desk, const QString& name)
{
    const UserData user = desk.now().user;
    const auto describe = [&](PublicationId id, ListId collection) {
        const Marks marks = user.marks(id);
        QStringList facts{qt(marks.citationKey), marks.note, QString::number(marks.own),
                          QString::number(user.versionsOf(id).size())};
        Record record = user.catalog().record(id);
        for (size_t place = 0; const PersonId author : user.catalog().authors(id)) {
            const Person person = user.catalog().person(author);
            record.authors[place] = {
                std::string(person.name), std::string(person.id), {}, record.authors[place].parts};
            ++place;
        }
        record.keywords.clear(); // which stay at home
        for (const RecordField& field : recordFields())
            facts += qt(field.of(record));
        for (const Tag& tag : marks.tags)
            facts += tag.name + tag.colour;
        for (const auto& [from, reason] : marks.exclusions)
            facts += from.id == collection ? QStringList{reason} : QStringList();
        return facts.join('|');
    };
    QStringList lines;
    for (const Collection& collection : user.subtree(user.collection(name).id)) {
        lines += collection.name;
        for (const PublicationId id : user.directMembers(collection.id))
            lines += describe(id, collection.id);
        QStringList excluded;
        (user.excluded(collection.id) &= user.catalog().works()).forEach([&](PublicationId id) {
            excluded += describe(id, collection.id);
        });
        excluded.sort();
        lines += excluded;
    }
    return lines;
}

} // namespace

class SharingSuite : public QObject {
    Q_OBJECT

private slots:
    void exportThenImportIsTheIdentity()
    {
        for (unsigned seed = 0; seed < 10; ++seed) {
            std::mt19937 random(seed);
            Desk desk;
            desk.import("a.ttl", studies(8));
            desk.import("b.ttl", {preprint("2101.00001", "Lazy Gradients"),
                                  conferencePaper("W21", "Lazy Gradients.", "10.5555/x(07)2;1")});
            for (int step = 0; step < 70; ++step)
                editAtRandom(desk, random);
            desk.editAll("study7 OR lazy", addToCollection, "Survey");
            const QString path = exported(desk, "Survey", "first.ttl");
            Desk other;
            QCOMPARE(importCollection(other.library, path).clashes, QStringList());
            QCOMPARE(appearanceOf(other, "Survey"), appearanceOf(desk, "Survey"));
            QCOMPARE(readFile(exported(other, "Survey", "second.ttl")).split('\n'),
                     readFile(path).split('\n'));

            const std::vector<Fact> before = desk.now().user.ledger().allFacts();
            QCOMPARE(importCollection(desk.library, path).clashes, QStringList());
            QVERIFY(desk.now().user.ledger().allFacts() == before);
        }
    }

    void realRecordsSurviveTheRoundTrip()
    {
        SKIP_WITHOUT_REAL_DATA();
        Desk desk;
        desk.library.sources().import(inputsAt({realData("hpc-dl.ttl"), realData("rdf"), realData("pages")}),
                                      {}, {});
        desk.editAll("", addToCollection, "All");
        Desk other;
        const QString path = exported(desk, "All", "all.ttl");
        importCollection(other.library, path);
        QCOMPARE(appearanceOf(other, "All"), appearanceOf(desk, "All"));
        QVERIFY(readFile(exported(other, "All", "again.ttl")) == readFile(path));
    }

    void sharedFileIsAnOrdinarySourceAndDiffsWell()
    {
        Desk desk;
        desk.import("a.ttl", studies(5));
        desk.editAll("-study2", addToCollection, "Survey");
        desk.editAll("study1", setNotes, "private");
        const QString path = exported(desk, "Survey", "survey.ttl", false);
        const QByteArray before = readFile(path);
        QVERIFY(!before.contains("private"));
        QVERIFY(isCollectionFile(path));
        QVERIFY(!isCollectionFile(desk.library.folder() + "-a.ttl"));
        Desk other;
        other.library.sources().import(inputsAt({path}), {}, {});
        QCOMPARE(other.count(""), 4);
        QCOMPARE(other.now().catalog.record(other.one("study1")),
                 desk.now().catalog.record(desk.one("study1")));

        desk.editAll("study2", addToCollection, "Survey");
        const QByteArrayList after = readFile(exported(desk, "Survey", "survey.ttl", false)).split('\n');
        auto next = after.begin();
        for (const QByteArray& line : before.split('\n')) {
            next = std::find(next, after.end(), line);
            QVERIFY2(next != after.end(), line);
        }
    }

    void colleaguesCopyMerges()
    {
        Desk mine;
        Desk theirs;
        mine.import("a.ttl", studies(5));
        theirs.import("a.ttl", studies(3, 3));
        mine.editAll("study0 OR study1", addToCollection, "Survey");
        mine.editAll("study0", setNotes, "Shared thought");
        importCollection(theirs.library, exported(mine, "Survey", "out.ttl"));
        mine.editAll("study0", setNotes, "My thought");
        mine.edit(setCitationKey, mine.one("study2"), "taken");
        theirs.editAll("study0", setNotes, "Their thought");
        theirs.editAll("study5", addToCollection, "Survey");
        theirs.editAll("study1", excludeFromCollection, "Survey", "Old");
        theirs.edit(setCitationKey, theirs.one("study5"), "taken");
        theirs.edit(renameCollection, "Survey", "Review");

        const QString path = exported(theirs, "Review", "back.ttl");
        const MergeReport report = importCollection(mine.library, path);
        importCollection(mine.library, path);
        QCOMPARE(mine.titlesIn("Survey").join(' '), "Study0 Study1 Study5");
        QCOMPARE(mine.marks("study0").note, "My thought\n\nTheir thought");
        QCOMPARE(mine.one("key:taken"), mine.one("study2"));
        QCOMPARE(report.added, 1);
        QCOMPARE(report.clashes.size(), 2);
        QCOMPARE(report.clashes.filter("key clash").size(), 1);
        mine.library.undo();
        QCOMPARE(mine.count("study5"), 0);
    }

    void badFilesChangeNothing()
    {
        Desk desk;
        desk.import("a.ttl", studies(3));
        desk.editAll("", addToCollection, "Survey");
        const QByteArray whole = readFile(exported(desk, "Survey", "survey.ttl"));
        Desk other;
        const QString path = other.folder.filePath("bad.ttl");
        for (const QByteArray& bytes :
             {whole.left(whole.size() / 2), whole.left(whole.lastIndexOf("\n<https")), QByteArray(),
              QByteArray(whole).replace("carrel:format 1", "carrel:format 2"),
              readFile(desk.library.folder() + "-a.ttl")}) {
            writeFile(path, bytes.toStdString());
            QVERIFY_THROWS_EXCEPTION(Error, importCollection(other.library, path));
        }
        QVERIFY(other.now().user.collections().empty());
        writeFile(path, "\xef\xbb\xbf" + QByteArray(whole).replace("\n", "\r\n").toStdString());
        importCollection(other.library, path);
        QCOMPARE(appearanceOf(other, "Survey"), appearanceOf(desk, "Survey"));
    }

    void listsForPeople()
    {
        Desk desk;
        desk.import("a.ttl", {conferencePaper("A", "=Sum of <b>*x*</b>.", "10.5555/a"),
                              conferencePaper("B", "Editorial")});
        desk.editAll("sum", addToCollection, "Survey");
        desk.editAll("sum", setNotes, "One\n- two");
        desk.editAll("editorial", excludeFromCollection, "Survey", "Short");
        desk.edit(setCitationKey, desk.one("sum"), "k");
        QCOMPARE(
            QString(readFile(exported(desk, "Survey", "list.md"))),
            "# Survey\n\n1. **[\\=Sum of \\<b\\>\\*x\\*\\</b\\>](https://doi.org/10.5555/a)**  \n"
            "   Lio Wen, Rita Mo · SC 2021\n   > One\n   > \\- two\n\n"
            "- **[Editorial](https://dblp.org/rec/conf/sc/B)**  \n  Lio Wen, Rita Mo · SC 2021 · Excluded: Short\n");
        QCOMPARE(
            readFile(exported(desk, "Survey", "list.csv", false)).split('\n').at(1),
            "k,'=Sum of <b>*x*</b>,Lio Wen; Rita Mo,2021,SC,inproceedings,10.5555/a,https://doi.org/10.5555/a,"
            "Survey,included,,,unread,no");
        QVERIFY(readFile(exported(desk, "Survey", "list.bib")).startsWith("@inproceedings{k,"));
        QVERIFY_THROWS_EXCEPTION(UsageError, exported(desk, "Survey", "list.xyz"));
    }

    void bibliographyFollowsButNeverOverwrites()
    {
        Desk desk;
        desk.import("a.ttl", studies(3));
        desk.editAll("study0", addToCollection, "Survey");
        const QString path = desk.folder.filePath("refs.bib");
        writeFile(path, "@misc{precious}\n");
        QVERIFY_THROWS_EXCEPTION(Error, linkBibliography(desk.library, "Survey", path));
        QCOMPARE(readFile(path), "@misc{precious}\n");
        QVERIFY(desk.now().user.bibliographies().empty());

        QFile::remove(path);
        linkBibliography(desk.library, "Survey", path);
        const QByteArray firstKey = QByteArray::fromStdString(desk.keyOf("study0"));
        desk.editAll("study1", addToCollection, "Survey");
        desk.edit(setCitationKey, desk.one("study0"), "renamed");
        QCOMPARE(refreshBibliographies(desk.library), QStringList());
        const QByteArray written = readFile(path);
        QVERIFY(written.contains("Study1") && written.contains("{renamed,") &&
                written.contains('{' + firstKey + ','));

        writeFile(path, written.toStdString() + "% mine\n");
        desk.editAll("study2", addToCollection, "Survey");
        QCOMPARE(refreshBibliographies(desk.library).size(), 1);
        QCOMPARE(readFile(path), written + "% mine\n");
        desk.edit(unlinkBibliography, path);
        QCOMPARE(refreshBibliographies(desk.library), QStringList());
    }

    void authorsStayTheSamePeople()
    {
        Desk desk;
        std::vector<Paper> papers{conferencePaper("A", "Rings"), conferencePaper("B", "Trees"),
                                  conferencePaper("C", "The Evidence")};
        papers[0].authors = {"Lio Wen", "Rita Mo"};
        papers[1].authors = {"Lio Wen 0003", "Odo Marrin"};
        papers[2].authors = {"Lio Wen 0003", "Rita Mo"};
        desk.import("a.ttl", papers);
        desk.editAll("rings OR trees", addToCollection, "Survey");
        const QString query = "in:Survey author:=\"Lio Wen 0003\"";
        QCOMPARE(desk.count(query), 2);

        Desk colleague;
        importCollection(colleague.library, exported(desk, "Survey", "survey.ttl"));
        QCOMPARE(colleague.count(query), 2);
        QVERIFY(importCollection(desk.library, exported(colleague, "Survey", "back.ttl")).clashes.isEmpty());
        QCOMPARE(desk.count(""), 3);
    }
};

CARREL_SUITE(SharingSuite)
#include "sharing_suite.moc"
