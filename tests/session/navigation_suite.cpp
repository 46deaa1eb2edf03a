#include "models/session/navigation.h"
#include "models/session/remembered.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace carrel;
using test::paper;

class NavigationSuite : public QObject {
    Q_OBJECT

    const Record m_rings = paper("Lazy Gradients on Rings", {"Lio Wen"}, 2020);
    const Record m_trees = paper("Dense Updates for Trees", {"Rita Mo"}, 2019);
    const Record m_newer = paper("Sparse Kernels at Scale", {"Ada Birk"}, 2024);
    const Catalog m_before = Catalog::of(std::array{m_rings, m_trees});
    const Catalog m_after = Catalog::of(std::array{m_rings, m_newer});

private slots:
    void whatIsRememberedIsFoundUnderItsNewId()
    {
        const PublicationId rings = m_before.resolve(m_rings).value();
        const PublicationId trees = m_before.resolve(m_trees).value();
        const PublicationId ringsAfter = m_after.resolve(m_rings).value();
        QVERIFY(rings != ringsAfter);
        QVERIFY(Remembered(m_before, rings).in(m_after) == Subject(ringsAfter));
        QVERIFY(Remembered(m_before, trees).in(m_after) == Subject());
        QVERIFY(Remembered().in(m_after) == Subject());
        QVERIFY(RememberedPapers(m_before, {trees, rings}).in(m_after) == std::vector{ringsAfter});

        const Remembered author(m_before, m_before.findPerson("Lio Wen").value());
        QVERIFY(author.in(m_after) == Subject(m_after.findPerson("Lio Wen").value()));
    }

    void keystrokesAreOneStep()
    {
        Focus focus;
        Navigation navigation(focus);
        for (const char* typed : {"r", "ri", "ring"})
            navigation.type(typed);
        navigation.endTyping();
        navigation.type("rings");
        navigation.goBack();
        QCOMPARE(navigation.query(), "ring");
        navigation.goBack();
        QCOMPARE(navigation.query(), "");
        QVERIFY(!navigation.canGoBack() && navigation.canGoForward());
        navigation.goTo("trees");
        QVERIFY(navigation.canGoBack() && !navigation.canGoForward());
    }

    void goingBackShowsThePaperAgainInANewerCatalog()
    {
        Focus focus;
        Navigation navigation(focus);
        focus.moveTo(m_before, [] {});
        focus.show(m_before.resolve(m_rings).value());
        navigation.goTo("trees");
        QVERIFY(focus.isStale());
        focus.show(m_before.resolve(m_trees).value());

        focus.hold(true);
        QVERIFY(focus.holdsPaperMissingFrom(m_after));
        focus.hold(false);
        focus.moveTo(m_after, [] {});
        QVERIFY(!focus.paper());
        navigation.goBack();
        QVERIFY(focus.paper() == m_after.resolve(m_rings));
    }
};

CARREL_SUITE(NavigationSuite)
#include "navigation_suite.moc"
