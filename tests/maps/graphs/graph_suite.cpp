// Weights, counts, paths and measures, each against a naive computation.
#include "models/base/error.h"
#include "models/base/text.h"
#include "models/maps/map.h"
#include "models/maps/path.h"
#include "models/maps/structure.h"
#include "models/search/people.h"
#include "models/search/query.h"
#include "tests/maps/graphs/papers.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <set>
#include <thread>

using namespace carrel;
using namespace carrel::network;
using namespace carrel::test;

namespace {

constexpr int far = 1'000'000;

std::set<QString> namesOn(const Record& record)
{
    std::set<QString> names;
    for (const Signature& author : record.authors)
        names.insert(qt(author.name));
    return names;
}

struct NaiveGraph {
    std::map<QString, std::vector<int>> years;
    std::map<std::pair<QString, QString>, Link> links;

    NaiveGraph(const std::vector<Record>& records, const NetworkOptions& options)
    {
        for (const Record& record : records) {
            const std::set<QString> names = namesOn(record);
            if ((options.largestTeam && std::ssize(record.authors) > options.largestTeam) ||
                (options.years.last &&
                 (record.year < options.years.first || record.year > options.years.last)))
                continue;
            for (const QString& a : names) {
                years[a].push_back(record.year);
                for (const QString& b : names) {
                    if (a < b) {
                        ++links[{a, b}].papers;
                        links[{a, b}].weight +=
                            options.counting == Counting::Full ? 1 : 1.0 / (record.authors.size() - 1);
                    }
                }
            }
        }
    }
};

/// Steps and numbers of shortest paths between all pairs, by Floyd and Warshall.
struct AllPairs {
    std::vector<std::vector<int>> steps;
    std::vector<std::vector<double>> paths;

    explicit AllPairs(const Graph& graph)
        : steps(graph.nodes.size(), std::vector(graph.nodes.size(), far)),
          paths(graph.nodes.size(), std::vector(graph.nodes.size(), 0.0))
    {
        for (const Link& link : graph.links)
            paths[link.a][link.b] = paths[link.b][link.a] = steps[link.a][link.b] = steps[link.b][link.a] = 1;
        for (size_t via = 0; via < steps.size(); ++via)
            for (size_t a = 0; a < steps.size(); ++a)
                for (size_t b = 0; b < steps.size(); ++b)
                    relax(a, via, b);
    }

    void relax(size_t a, size_t via, size_t b)
    {
        const int length = steps[a][via] + steps[via][b];
        if (a == b || length > steps[a][b])
            return;
        paths[a][b] = (length == steps[a][b] ? paths[a][b] : 0) + paths[a][via] * paths[via][b];
        steps[a][b] = length;
    }
};

} // namespace

class GraphSuite : public QObject {
    Q_OBJECT

private slots:
    void mapsAndMeasuresMayBeMadeAtOnce()
    {
        std::mt19937 random(1);
        const Catalog catalog = Catalog::of(carrel::test::randomRecords(random, 300));
        const Graph graph = makeGraph(catalog, catalog.works(), {});
        const std::vector<double> expected = betweennessOf(graph);
        const std::jthread mapping([&](const std::stop_token& stop) {
            while (!stop.stop_requested())
                makeGraph(catalog, catalog.works(), {});
        });
        for (int round = 0; round < 3'000; ++round)
            QCOMPARE(betweennessOf(graph), expected);
    }

    void weightsAndCountsMatchANaiveScan()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            const auto records = groupPapers(seed, 4, 15, 150);
            const Catalog catalog = Catalog::of(records);
            const NetworkOptions options{.maxAuthors = seed % 2 ? 25 : 300,
                                         .leastPublications = 1 + int(seed % 5),
                                         .leastJointPapers = 1 + int(seed / 2 % 2),
                                         .largestTeam = seed % 7 < 2 ? 3 : 0,
                                         .counting = seed % 3 ? Counting::Full : Counting::Fractional,
                                         .years = seed % 11 < 4 ? YearRange{2017, 2021} : YearRange()};
            const Graph graph = linkAuthors(catalog, catalog.works(), options);
            NaiveGraph naive(records, options);
            std::erase_if(naive.years, [&](const auto& one) {
                return std::ssize(one.second) < options.leastPublications;
            });
            QCOMPARE(graph.authorCount, naive.years.size());
            QCOMPARE(graph.nodes.size(), std::min<size_t>(options.maxAuthors, naive.years.size()));

            std::set<QString> shown;
            for (const Node& node : graph.nodes) {
                std::vector<int> years = naive.years.extract(node.name).mapped();
                QCOMPARE(node.papers.size(), years.size());
                std::erase(years, 0);
                QCOMPARE(node.meanYear,
                         years.empty() ? 0 : std::reduce(years.begin(), years.end(), 0.0) / years.size());
                shown.insert(node.name);
            }
            for (const auto& [name, years] : naive.years)
                QVERIFY(years.size() <= graph.nodes.back().papers.size());
            std::erase_if(naive.links, [&](const auto& one) {
                return int(one.second.papers) < options.leastJointPapers ||
                       !shown.contains(one.first.first) || !shown.contains(one.first.second);
            });
            QCOMPARE(graph.links.size(), naive.links.size());
            for (const Link& link : graph.links) {
                const Link& expected =
                    naive.links.at(std::minmax(graph.nodes[link.a].name, graph.nodes[link.b].name));
                QCOMPARE(link.papers, expected.papers);
                QCOMPARE(link.weight, expected.weight);
            }
            for (const Node& node : graph.nodes) {
                Link sum;
                for (const auto& [ends, link] : naive.links)
                    if (ends.first == node.name || ends.second == node.name)
                        sum = {.papers = sum.papers + 1, .weight = sum.weight + link.weight};
                QCOMPARE(node.degree, sum.papers);
                QCOMPARE(node.strength, sum.weight);
            }
        }
    }

    void pathsBetweennessAndNeighbourhoodsMatchAllPairs()
    {
        for (unsigned seed = 0; seed < 8; ++seed) {
            const Catalog catalog = Catalog::of(groupPapers(seed, 5, 20, 40));
            const Graph graph = linkAuthors(catalog, catalog.works(), {});
            const AllPairs all(graph);
            std::vector<double> expected(graph.nodes.size());
            for (NodeIndex a = 0; a < graph.nodes.size(); ++a) {
                for (NodeIndex b = 0; b < a; ++b) {
                    for (NodeIndex via = 0; via < graph.nodes.size(); ++via)
                        if (all.steps[a][via] + all.steps[via][b] == all.steps[a][b])
                            expected[via] += all.paths[a][via] * all.paths[via][b] / all.paths[a][b];
                    const auto path = shortestPath(catalog, graph.nodes[a].person, graph.nodes[b].person);
                    QCOMPARE(path ? int(path->size()) : far, all.steps[a][b]);
                    PersonId at = graph.nodes[a].person;
                    for (const PathStep& step : path.value_or(std::vector<PathStep>())) {
                        QCOMPARE(step.from, std::exchange(at, step.to));
                        QVERIFY(std::ranges::count(catalog.authors(step.paper), step.from));
                        QVERIFY(std::ranges::count(catalog.authors(step.paper), step.to));
                    }
                    QVERIFY(!path || at == graph.nodes[b].person);
                }
                for (const int depth : {1, 2}) {
                    const Graph near = linkAuthors(catalog, catalog.works(),
                                                   {.centre = graph.nodes[a].person, .depth = depth});
                    QCOMPARE(near.nodes.size(), near.authorCount);
                    for (NodeIndex b = 0; b < graph.nodes.size(); ++b)
                        QCOMPARE(near.find(graph.nodes[b].person).has_value(),
                                 a == b || all.steps[a][b] <= depth);
                }
            }
            const std::vector<double> measured = betweennessOf(graph);
            for (NodeIndex node = 0; node < graph.nodes.size(); ++node)
                QCOMPARE(measured[node] + 1, expected[node] + 1);
        }
    }

    void aCutNeighbourhoodKeepsItsCentreAndBothRings()
    {
        const Catalog catalog = Catalog::of(groupPapers(1, 4, 30, 900));
        const PersonId centre = authorCalled(catalog, "Group0 Member0");
        const Graph graph =
            linkAuthors(catalog, catalog.works(), {.maxAuthors = 21, .centre = centre, .depth = 2});
        QCOMPARE(graph.nodes.size(), 21);
        QCOMPARE(graph.neighbours(*graph.centre()).size(), 10);
        QVERIFY(std::ranges::all_of(graph.nodes, &Node::degree));
    }

    void communitiesAreTheGroupsAndCarryTheirSubjects()
    {
        const Catalog catalog = Catalog::of(groupPapers(3, 4, 20, 600));
        const Graph graph = makeGraph(catalog, catalog.works(), {});
        std::set<std::pair<QString, QString>> named;
        for (const Node& node : graph.nodes)
            named.emplace(node.name.left(6), graph.communities[node.community].name);
        const std::set<std::pair<QString, QString>> expected{{"Group0", "gradient compression"},
                                                             {"Group1", "GPU kernels"},
                                                             {"Group2", "checkpoints"},
                                                             {"Group3", "storage"}};
        QCOMPARE(QList(named.begin(), named.end()), QList(expected.begin(), expected.end()));
        QVERIFY(makeGraph(catalog, catalog.works(), {.resolution = 8}).communities.size() > 4);
    }

    void termsSelectWhatTheyStandFor()
    {
        const Catalog catalog = Catalog::of(groupPapers(4, 3, 12, 120));
        const Graph graph = makeGraph(catalog, catalog.works(), {});
        const auto selected = [&](const QString& term) {
            return select(parseQuery(term.toStdString()), catalog);
        };
        for (const Link& link : graph.links)
            QCOMPARE(
                selected(jointTerm(catalog, graph.nodes[link.a].person, graph.nodes[link.b].person)).count(),
                link.papers);
        for (const Community& community : graph.communities) {
            Selection papers(catalog.publicationCount());
            for (const NodeIndex node : community.members)
                papers |= Selection(catalog.publicationCount(), graph.nodes[node].papers);
            QVERIFY(selected(anyAuthorTerm(graph, community.members)) == papers);
        }
    }

    void aPaperWithThousandsOfAuthors()
    {
        std::vector<std::string> crowd(3300);
        for (size_t index = 0; index < crowd.size(); ++index)
            crowd[index] = memberName(0, index);
        const Catalog catalog =
            Catalog::of(std::vector{paperBy(crowd, "Crowd"), paperBy({crowd[7], "Rita Mo"}, "Pair")});
        const Graph graph = makeGraph(catalog, catalog.works(), {});
        QCOMPARE(graph.authorCount, 3301);
        QCOMPARE(graph.links.size(), 300 * 299 / 2);
        QCOMPARE(makeGraph(catalog, catalog.works(), {.largestTeam = 25}).links.size(), 1);
        QCOMPARE(
            shortestPath(catalog, authorCalled(catalog, "rita mo"), authorCalled(catalog, qt(crowd[3000])))
                ->size(),
            2);
        QVERIFY_THROWS_EXCEPTION(Error, linkAuthors(catalog, catalog.works(), {.maxAuthors = 5000}));
    }

    void namesAreFoundOrRefused()
    {
        const Catalog catalog = Catalog::of(std::vector{paperBy({"Lio Wen 0003", "Ana Bardón 0001"}, "One"),
                                                        paperBy({"Lio Wen 0007"}, "Two")});
        QCOMPARE(catalog.name(authorCalled(catalog, "ana  bardon")), "Ana Bardón 0001");
        QCOMPARE(catalog.name(authorCalled(catalog, "lio wen 0007")), "Lio Wen 0007");
        for (const char* name : {"Lio Wen", "Ana", "Nobody", ""})
            QVERIFY_THROWS_EXCEPTION(UsageError, authorCalled(catalog, name));
        QStringList labels;
        for (const Node& node : linkAuthors(catalog, catalog.works(), {}).nodes)
            labels << node.label;
        QCOMPARE(labels, QStringList({"Ana Bardón", "Lio Wen 0003", "Lio Wen 0007"}));
    }
};

CARREL_SUITE(GraphSuite)
#include "graph_suite.moc"
