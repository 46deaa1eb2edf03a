#include "models/maps/graph.h"

#include "models/base/error.h"
#include "models/base/hash.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/maps/authors.h"
#include "models/search/query.h"

#include <algorithm>
#include <atomic>

namespace carrel::network {
namespace {

constexpr NodeIndex noNode = UINT32_MAX;

/// The papers that the options let in. Also notes the years that the selection spans.
Selection admittedPapers(Graph& graph, const Selection& selection)
{
    const NetworkOptions& options = graph.options;
    Selection papers = selection;
    selection.forEach([&](PublicationId paper) {
        const int year = graph.catalog.year(paper);
        if (year > 0)
            graph.years = {graph.years.last ? std::min(graph.years.first, year) : year,
                           std::max(graph.years.last, year)};
        if ((options.years.last && (year == 0 || year < options.years.first || year > options.years.last)) ||
            (options.largestTeam && graph.catalog.authors(paper).size() > size_t(options.largestTeam)))
            papers.erase(paper);
    });
    return papers;
}

Node nodeFor(const Catalog& catalog, PersonId person, const Selection& papers)
{
    Node node{.person = person, .key = hashOf(catalog.handle(person)), .name = qt(catalog.name(person))};
    double years = 0;
    int dated = 0;
    for (const PublicationId paper : catalog.publicationsOf(person)) {
        if (!papers.contains(paper))
            continue;
        node.papers.push_back(paper);
        years += catalog.year(paper);
        if (catalog.year(paper) > 0)
            ++dated;
    }
    node.meanYear = dated ? years / dated : 0;
    return node;
}

void labelNodes(Graph& graph)
{
    const auto bareName = [&](const Node& node) {
        return withoutHomonymNumber(graph.catalog.name(node.person));
    };
    TextMap<std::string_view, int> bearers;
    for (const Node& node : graph.nodes)
        ++bearers[bareName(node)];
    for (Node& node : graph.nodes)
        node.label = bearers[bareName(node)] > 1 ? node.name : qt(bareName(node));
}

/// Sums the links of one node at a time, so that memory follows the links and not the pairs on papers.
class Linker {
public:
    Linker(const Graph& graph, std::span<const NodeIndex> nodeOf)
        : m_graph(graph), m_nodeOf(nodeOf), m_sums(graph.nodes.size()), m_lastPaper(graph.nodes.size())
    {
    }

    /// Those to later nodes.
    std::vector<Link> linksOf(NodeIndex a)
    {
        std::vector<Link> links;
        for (const PublicationId paper : m_graph.nodes[a].papers) {
            const auto authors = m_graph.catalog.authors(paper);
            for (const PersonId author : authors) {
                const NodeIndex b = m_nodeOf[indexOf(author)];
                if (b == noNode || b <= a || (m_sums[b].papers > 0 && m_lastPaper[b] == paper))
                    continue;
                if (m_sums[b].papers++ == 0)
                    links.push_back({a, b});
                m_sums[b].weight +=
                    m_graph.options.counting == Counting::Full ? 1 : 1.0 / (authors.size() - 1);
                m_lastPaper[b] = paper;
            }
        }
        for (Link& link : links) {
            const Link sum = std::exchange(m_sums[link.b], {});
            link = {a, link.b, sum.papers, sum.weight};
        }
        std::erase_if(links,
                      [&](const Link& link) { return int(link.papers) < m_graph.options.leastJointPapers; });
        links.shrink_to_fit();
        return links;
    }

private:
    const Graph& m_graph;
    std::span<const NodeIndex> m_nodeOf;
    std::vector<Link> m_sums;
    std::vector<PublicationId> m_lastPaper;
};

void addLinks(Graph& graph, const Progress& progress)
{
    std::vector<NodeIndex> nodeOf(graph.catalog.personCount(), noNode);
    for (NodeIndex node = 0; node < graph.nodes.size(); ++node)
        nodeOf[indexOf(graph.nodes[node].person)] = node;
    std::vector linkers(workerCount(), Linker(graph, nodeOf));
    std::vector<std::vector<Link>> rows(graph.nodes.size());
    std::atomic<size_t> count = 0;
    parallelFor(rows.size(), [&](size_t node, unsigned worker) {
        progress.check();
        rows[node] = linkers[worker].linksOf(NodeIndex(node));
        count += rows[node].size();
        if (count > maxLinks)
            throw Error(Tr::tr("The network has more than %L1 links. Show fewer authors, or leave out the "
                               "papers with very many.")
                            .arg(maxLinks));
    });
    graph.links.reserve(count);
    for (const std::vector<Link>& row : rows)
        graph.links.insert(graph.links.end(), row.begin(), row.end());
    std::ranges::stable_sort(graph.links, std::greater(), &Link::weight);
}

} // namespace

std::optional<NodeIndex> Graph::find(PersonId person) const
{
    const auto found = std::ranges::find(nodes, person, &Node::person);
    return found == nodes.end() ? std::nullopt : std::optional(NodeIndex(found - nodes.begin()));
}

std::vector<NodeIndex> Graph::neighbours(NodeIndex node) const
{
    std::vector<NodeIndex> found;
    for (const Link& link : links)
        if (link.a == node || link.b == node)
            found.push_back(link.a == node ? link.b : link.a);
    return found;
}

Graph linkAuthors(const Catalog& catalog, const Selection& selection, const NetworkOptions& options,
                  const Progress& progress)
{
    Graph graph{.catalog = catalog, .options = options};
    const Selection papers = admittedPapers(graph, selection);
    const ChosenAuthors chosen = chooseAuthors(catalog, papers, options, progress);
    graph.authorCount = chosen.candidates;
    graph.nodes.resize(chosen.people.size());
    parallelFor(graph.nodes.size(), [&](size_t node, unsigned) {
        progress.check();
        graph.nodes[node] = nodeFor(catalog, chosen.people[node], papers);
    });
    labelNodes(graph);
    addLinks(graph, progress);
    for (const Link& link : graph.links) {
        for (const NodeIndex end : {link.a, link.b}) {
            ++graph.nodes[end].degree;
            graph.nodes[end].strength += link.weight;
        }
    }
    return graph;
}

QString summaryOf(const Graph& graph)
{
    const int all = int(graph.authorCount);
    const QString authors = graph.nodes.size() < graph.authorCount
                                ? Tr::tr("%L1 of %Ln author(s) shown", nullptr, all).arg(graph.nodes.size())
                                : Tr::tr("%Ln author(s)", nullptr, all);
    return authors + " · " + Tr::tr("%Ln link(s)", nullptr, int(graph.links.size()));
}

QString anyAuthorTerm(const Graph& graph, std::span<const NodeIndex> nodes)
{
    QStringList terms;
    for (const NodeIndex node : nodes)
        terms << exactTerm(graph.catalog, graph.nodes[node].person);
    return terms.size() == 1 ? terms.front() : u'(' + terms.join(u" OR ") + u')';
}

QString jointTerm(const Catalog& catalog, PersonId first, PersonId second)
{
    return exactTerm(catalog, first) + u' ' + exactTerm(catalog, second);
}

} // namespace carrel::network
