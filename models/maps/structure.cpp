#include "models/maps/structure.h"

#include "models/base/error.h"

#include <igraph/igraph.h>

#include <algorithm>
#include <functional>
#include <mutex>

namespace carrel::network {
namespace {

/// Makes one call to igraph, with no other under way, and turns its failure into an Error.
void callIgraph(const std::function<igraph_error_t()>& call)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    igraph_set_error_handler(igraph_error_handler_ignore);
    if (const igraph_error_t error = call())
        throw Error(Tr::tr("Cannot analyse the network: %1").arg(QString::fromUtf8(igraph_strerror(error))));
}

/// An igraph object, made by one call and destroyed with this.
template <class Object, void (*destroy)(Object*)>
struct Owned : Object {
    template <class Make, class... Arguments>
    explicit Owned(Make make, Arguments... arguments)
    {
        callIgraph([&] { return make(this, arguments...); });
    }
    ~Owned() { destroy(this); }
    Q_DISABLE_COPY_MOVE(Owned)
};
using Reals = Owned<igraph_vector_t, igraph_vector_destroy>;
using Integers = Owned<igraph_vector_int_t, igraph_vector_int_destroy>;
using Igraph = Owned<igraph_t, igraph_destroy>;

Igraph igraphOf(const Graph& graph)
{
    Integers ends(igraph_vector_int_init, 2 * graph.links.size());
    for (size_t index = 0; index < graph.links.size(); ++index) {
        VECTOR(ends)[2 * index] = graph.links[index].a;
        VECTOR(ends)[2 * index + 1] = graph.links[index].b;
    }
    return Igraph(igraph_create, &ends, graph.nodes.size(), IGRAPH_UNDIRECTED);
}

} // namespace

void findCommunities(Graph& graph, const Progress& progress)
{
    Reals weights(igraph_vector_init, graph.links.size());
    Reals strengths(igraph_vector_init, graph.nodes.size());
    std::ranges::transform(graph.links, VECTOR(weights), &Link::weight);
    std::ranges::transform(graph.nodes, VECTOR(strengths), &Node::strength);
    Integers membership(igraph_vector_int_init_range, 0, graph.nodes.size());
    const Igraph igraph = igraphOf(graph);

    // Small graphs are the ones that are read name by name, and further rounds cost them nothing.
    const int rounds = graph.links.empty() ? 0 : graph.links.size() < 20'000 ? 8 : 2;
    for (int round = 0; round < rounds; ++round) {
        progress.check();
        callIgraph([&] {
            igraph_rng_seed(igraph_rng_default(), round + 1);
            igraph_integer_t count = 0;
            return igraph_community_leiden(&igraph, &weights, &strengths,
                                           graph.options.resolution / igraph_vector_sum(&strengths), 0.01,
                                           true, 1, &membership, &count, nullptr);
        });
    }

    std::vector<Community> communities(graph.nodes.size());
    for (NodeIndex node = 0; node < graph.nodes.size(); ++node)
        communities[VECTOR(membership)[node]].members.push_back(node);
    std::erase_if(communities, [](const Community& community) { return community.members.empty(); });
    std::ranges::sort(communities, {}, [](const Community& community) {
        return std::pair(-std::ssize(community.members), community.members.front());
    });
    for (uint32_t index = 0; index < communities.size(); ++index)
        for (const NodeIndex node : communities[index].members)
            graph.nodes[node].community = index;
    graph.communities = std::move(communities);
}

std::vector<double> betweennessOf(const Graph& graph, const Progress& progress)
{
    const size_t count = graph.nodes.size();
    progress.begin(Tr::tr("Measuring betweenness"), qint64(count));
    const Igraph igraph = igraphOf(graph);
    Reals part(igraph_vector_init, 0);
    std::vector<double> sums(count);
    // A few sources a call, so that it can be stopped and a new map need not wait for it.
    const size_t batch = std::max<size_t>(8, 20'000'000 / (graph.links.size() + count + 1));
    for (size_t begin = 0; begin < count; begin += batch) {
        const size_t end = std::min(count, begin + batch);
        callIgraph([&] {
            return igraph_betweenness_subset(&igraph, &part, igraph_vss_all(), false,
                                             igraph_vss_range(begin, end), igraph_vss_all(), nullptr);
        });
        std::transform(sums.begin(), sums.end(), VECTOR(part), sums.begin(), std::plus());
        progress.advance(qint64(end - begin));
    }
    return sums;
}

} // namespace carrel::network
