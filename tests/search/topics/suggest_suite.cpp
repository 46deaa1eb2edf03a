#include "models/search/suggestions/suggest.h"

#include "models/base/error.h"
#include "tests/search/topics/papers.h"
#include "tests/support/suite.h"

using namespace carrel;
using test::paper;
using test::titled;

namespace {

Catalog shelf()
{
    const QStringList team{"Rita Mo", "Lio Wen 0003"};
    std::vector<Record> records{
        paper("Seed: Gradient Compression on GPUs", "conf/sc", team),
        paper("Photonic: Gradient Compression with Photonic Links", "conf/icpp"),
        paper("Sketch: Gradient Compression with Random Sketches", "conf/icpp"),
        paper("Optics: Photonic Links and Photonic Switches for Compression", "conf/icc"),
        paper("Hashes: Random Sketches and Random Hashes for Compression", "conf/icc"),
        paper("Team: Sorting Socks", "conf/soda", {"Rita Mo"}),
        paper("Plural: One GPU", "conf/soda"),
        paper("Seed: Gradient Compression on GPUs", "journals/corr", team),
    };
    records.back().kind = Kind::Preprint;
    records.back().arxiv = "2001.00001";
    for (int number = 0; number < 50; ++number)
        records.push_back(paper(QString("Gardening with the Spade %1").arg(number), "conf/chi"));
    return Catalog::of(records);
}

QStringList headsOf(const Catalog& catalog, const SuggestionRequest& request)
{
    QStringList heads;
    for (const Suggestion& suggestion : suggest(catalog, Topics(catalog), request))
        heads << qt(catalog.title(suggestion.id)).section(':', 0, 0);
    return heads;
}

} // namespace

class SuggestSuite : public QObject {
    Q_OBJECT

private slots:
    void ranksWhatSharesMostFirstAndLeavesOutTheRest()
    {
        const Catalog catalog = shelf();
        const QStringList heads = headsOf(catalog, {.like = {titled(catalog, "Seed")}});
        QCOMPARE(QSet(heads.begin(), heads.begin() + 2), (QSet<QString>{"Photonic", "Sketch"}));
        QCOMPARE(QSet(heads.begin() + 2, heads.end()), (QSet<QString>{"Optics", "Hashes", "Team", "Plural"}));
        QCOMPARE(headsOf(catalog, {.like = {titled(catalog, "Seed")}, .limit = 3}), heads.mid(0, 3));
        QVERIFY(headsOf(catalog, {}).isEmpty());
    }

    void neverSuggestsAnotherVersion()
    {
        const Catalog catalog = shelf();
        const PublicationId preprint = catalog.find("arxiv:2001.00001").at(0);
        QVERIFY(catalog.workOf(preprint) != preprint);
        QVERIFY(!headsOf(catalog, {.like = {preprint}}).contains("Seed"));
        QVERIFY(!headsOf(catalog, {.like = {catalog.workOf(preprint)}}).contains("Seed"));
        QCOMPARE(headsOf(catalog, {.like = {titled(catalog, "Sketch")}}).count("Seed"), 1);
        QVERIFY(
            !headsOf(catalog, {.like = {titled(catalog, "Sketch")}, .unlike = {preprint}}).contains("Seed"));
    }

    void exclusionsPushTheirLikeDown()
    {
        const Catalog catalog = shelf();
        for (const auto& [excluded, first] :
             {std::pair("Optics", "Sketch"), std::pair("Hashes", "Photonic")}) {
            const QStringList heads =
                headsOf(catalog, {.like = {titled(catalog, "Seed")}, .unlike = {titled(catalog, excluded)}});
            QCOMPARE(heads.value(0), first);
            QVERIFY(!heads.contains(excluded));
        }
    }

    void saysWhy()
    {
        const Catalog catalog = shelf();
        std::map<PublicationId, QString> reasons;
        for (const Suggestion& suggestion :
             suggest(catalog, Topics(catalog), {.like = {titled(catalog, "Seed")}}))
            reasons[suggestion.id] = suggestion.reason;
        QCOMPARE(reasons[titled(catalog, "Sketch")], "“Gradient Compression” · also on Communication");
        QCOMPARE(reasons[titled(catalog, "Team")], "also by Rita Mo");
    }

    void stops()
    {
        const Catalog catalog = shelf();
        const Progress progress;
        progress.stop();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, suggest(catalog, Topics(catalog), {.like = {titled(catalog, "Seed")}}, progress));
    }
};

CARREL_SUITE(SuggestSuite)
#include "suggest_suite.moc"
