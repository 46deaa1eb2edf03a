// The window and the command line are two faces of the same functions: the same edits give the same library.
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/work/fields.h"
#include "tests/driver/open_window.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "ui/library/source_list.h"

#include <QApplication>
#include <QDialog>
#include <QPlainTextEdit>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

using namespace carrel;
using test::OpenWindow;
using test::paper;

namespace {

void describePaper(QStringList& lines, const Snapshot& snapshot, PublicationId id)
{
    const Record record = snapshot.catalog.record(id);
    const Marks marks = snapshot.user.marks(id);
    const auto add = [&](const QString& what) { lines << qt(record.title) + ": " + what; };
    for (const RecordField& field : recordFields())
        add(QString::number(field.number) + u'=' + qt(field.of(record)));
    add("cited as " + qt(snapshot.catalog.title(snapshot.catalog.workOf(id))));
    add("key " + qt(marks.citationKey));
    add("note " + marks.note);
    add(statusLabel(marks.status));
    add(marks.starred ? "starred" : "no star");
    for (const PersonId person : snapshot.catalog.authors(id))
        add("by " + qt(snapshot.catalog.handle(person)));
    for (const Tag& tag : marks.tags)
        add("tag " + tag.name);
    for (const Exclusion& exclusion : marks.exclusions)
        add("excluded from " + exclusion.from.name + " for " + exclusion.reason);
}

/// All that a user can see of a library, a fact to a line.
QStringList contentsOf(const QString& folder)
{
    const Snapshot snapshot = Library(folder).snapshot();
    QStringList lines;
    for (const Source& source : snapshot.sources)
        lines << QString("source %1 of %2").arg(source.name).arg(source.records);
    for (const PublicationId id : snapshot.select("versions:all").ids())
        describePaper(lines, snapshot, id);
    for (const Collection& collection : snapshot.user.subtree(0)) {
        QStringList titles;
        for (const PublicationId id : snapshot.user.members(collection.id))
            titles << qt(snapshot.catalog.title(id));
        lines << "collection " + collection.name + ": " + titles.join(", ");
    }
    for (const SavedSearch& search : snapshot.user.searches())
        lines << "search " + search.name + ": " + search.query;
    lines.sort();
    return lines;
}

/// One library for each face, which both start from the same file.
struct TwoFaces {
    QTemporaryDir folder;
    OpenWindow open{path("window")};
    QStringList contents;

    QString path(const QString& name) const { return folder.filePath(name); }

    void write(const QString& name, const std::vector<Record>& records) const
    {
        writeFile(path(name), test::turtleOf(records).toStdString());
    }

    void run(const QString& line, const QString& library = "commands") const
    {
        const test::Outcome outcome =
            test::runCarrel(QProcess::splitCommand(line) << "--library" << library, folder.path());
        QVERIFY2(outcome.status == 0, qPrintable(line + ": " + outcome.errors));
    }

    /// The command must change its library to just what the window has made of its own.
    void sameAs(const QString& line)
    {
        open.settle();
        run(line);
        const QStringList expected = contentsOf(path("commands"));
        QVERIFY2(expected != contents, qPrintable("nothing came of " + line));
        contents = expected;
        QCOMPARE(contentsOf(path("window")), expected);
    }

    TwoFaces()
    {
        write("a.ttl",
              {paper("Lazy Gradients", {"Lio Wen", "Rita Mo"}, 2023),
               paper("Ring Reductions", {"Odo Marrin"}, 2022), paper("Tree Broadcasts", {"O. Marrin"}, 2021),
               paper("Sparse Kernels", {"Ada Birk"}, 2020)});
        open.window.open({path("a.ttl")});
        sameAs("import a.ttl");
    }
};

} // namespace

class SameEditsSuite : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void marks()
    {
        TwoFaces faces;
        OpenWindow& open = faces.open;
        open.choose("lazy OR ring");
        open.press(Qt::Key_S);
        faces.sameAs("mark star lazy OR ring");
        open.press(Qt::Key_R);
        faces.sameAs("mark read lazy OR ring");
        open.press(Qt::Key_T);
        open.answer("gpu");
        faces.sameAs("tag add gpu lazy OR ring");
        open.choose("ring");
        open.press(Qt::Key_T);
        open.answer("gpu");
        faces.sameAs("tag remove gpu ring");
        open.press(Qt::Key_S);
        faces.sameAs("mark unstar ring");
        open.press(QKeySequence::Undo);
        faces.sameAs("undo");
        open.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        faces.sameAs("redo");
        open.press(Qt::Key_N);
        QTest::keyClicks(open.window.findChild<QPlainTextEdit*>("note"), "Worth a look");
        open.press(Qt::Key_Escape);
        faces.sameAs(R"(mark note "Worth a look" ring)");
    }

    void collectionsAndScreening()
    {
        TwoFaces faces;
        OpenWindow& open = faces.open;
        open.choose("lazy OR ring");
        open.press(Qt::Key_C);
        open.answer("Survey");
        faces.sameAs("collection add Survey lazy OR ring");
        open.choose("in:Survey ring");
        open.trigger("Move Up in Collection");
        faces.sameAs("collection move Survey 1 ring");
        open.trigger("Move Down in Collection");
        faces.sameAs("collection move Survey 3 ring");

        open.choose("year:2020..");
        open.trigger("Screen Results");
        open.answer("Survey");
        open.press(Qt::Key_I);
        faces.sameAs("collection add Survey tree");
        open.press(Qt::Key_X);
        open.answer("Off topic");
        faces.sameAs(R"(collection exclude Survey sparse --reason "Off topic")");
        open.choose("lazy");
        open.press(Qt::Key_Backspace);
        faces.sameAs("collection remove Survey lazy");
        open.trigger("Save Search");
        open.answer("Idle");
        faces.sameAs("saved add Idle lazy");
    }

    void recordsVersionsAndPeople()
    {
        TwoFaces faces;
        OpenWindow& open = faces.open;
        open.choose("lazy");
        open.press(Qt::CTRL | Qt::Key_E);
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        for (QLineEdit* field : dialog->findChildren<QLineEdit*>())
            if (field->accessibleName() == "DOI")
                field->setText("https://doi.org/10.1145/3236367.3236381");
        dialog->accept();
        faces.sameAs("record correct lazy doi=https://doi.org/10.1145/3236367.3236381");

        open.session.visit(open.session.catalog().findPerson("O. Marrin").value());
        open.settle();
        open.trigger("Same Author As");
        open.answer("Odo Marrin");
        faces.sameAs(R"(person same "O. Marrin" "Odo Marrin")");

        open.choose("ring OR tree");
        open.trigger("Mark as One Work");
        faces.sameAs("duplicates link ring OR tree");
        open.choose("ring");
        open.trigger("Separate Versions");
        faces.sameAs("duplicates unlink ring");
    }

    void filesAndSources()
    {
        TwoFaces faces;
        faces.write("b.ttl", {paper("Elastic Checkpoints", {"Rolf Palermo"}, 2019)});
        for (const char* line : {"import a.ttl b.ttl", "collection add Theirs lazy OR elastic",
                                 "mark note Shared lazy", "collection export Theirs shared.ttl --notes"})
            faces.run(line, "colleague");
        faces.open.window.open({faces.path("shared.ttl"), faces.path("b.ttl")});
        faces.sameAs("import shared.ttl b.ttl");
        QVERIFY(faces.contents.contains("collection Theirs: Lazy Gradients, Elastic Checkpoints"));

        auto* sources = faces.open.window.findChild<SourceList*>();
        sources->setCurrentIndex(sources->model()->index(1, 0));
        QTest::keyClick(sources, Qt::Key_Delete);
        faces.sameAs("source remove a.ttl");
    }
};

CARREL_SUITE(SameEditsSuite)
#include "same_edits_suite.moc"
