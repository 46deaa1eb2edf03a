// Who wrote with whom in a selection: the authors, and the links between them. Plain values; any thread.
#pragma once

#include "models/catalog/catalog.h"

namespace carrel::network {

/// What a paper with n authors adds to the link between two of them: 1, or 1 / (n - 1).
enum class Counting { Full, Fractional };

struct YearRange {
    int first = 0;
    int last = 0; ///< 0 for no range
    bool operator==(const YearRange&) const = default;
};

struct NetworkOptions {
    int maxAuthors = 300;
    int leastPublications = 1;
    int leastJointPapers = 1;
    int largestTeam = 0; ///< papers with more authors are left out; 0 for no limit
    Counting counting = Counting::Full;
    double resolution = 1; ///< higher gives more and smaller communities
    YearRange years;       ///< a range leaves out undated papers
    std::optional<PersonId> centre;
    int depth = 1; ///< 1 or 2 steps from the centre
    bool operator==(const NetworkOptions&) const = default;
};

constexpr size_t maxLinks = 5'000'000;

/// A place in `Graph::nodes`.
using NodeIndex = uint32_t;

struct Node {
    PersonId person{};
    uint64_t key = 0; ///< the same for this author in every catalog
    QString name;     ///< with its homonym number
    QString label;    ///< without it, unless a namesake is in the graph too
    std::vector<PublicationId> papers;
    double meanYear = 0; ///< 0 if none of the papers has a year
    uint32_t degree = 0;
    double strength = 0;
    uint32_t community = 0;
};

struct Link {
    NodeIndex a = 0; ///< below `b`
    NodeIndex b = 0;
    uint32_t papers = 0;
    double weight = 0;
};

struct Community {
    std::vector<NodeIndex> members; ///< in rising order
    QString name;
};

struct Graph {
    Catalog catalog;
    NetworkOptions options;
    std::vector<Node> nodes;            ///< the most productive first
    std::vector<Link> links;            ///< the strongest first
    std::vector<Community> communities; ///< the largest first
    size_t authorCount = 0;             ///< of all who meet the options but `maxAuthors`
    YearRange years;                    ///< of the selection, whatever the options

    std::optional<NodeIndex> find(PersonId person) const;
    std::optional<NodeIndex> centre() const { return options.centre ? find(*options.centre) : std::nullopt; }
    std::vector<NodeIndex> neighbours(NodeIndex node) const;
};

/// The nodes and links, with no communities yet. Throws Error past `maxLinks`.
Graph linkAuthors(const Catalog& catalog, const Selection& selection, const NetworkOptions& options,
                  const Progress& progress = {});

/// "300 of 9,412 authors shown, 1,204 links"
QString summaryOf(const Graph& graph);

/// A query term for the papers that any of `nodes` wrote, or all of them together.
QString anyAuthorTerm(const Graph& graph, std::span<const NodeIndex> nodes);
QString jointTerm(const Catalog& catalog, PersonId first, PersonId second);

} // namespace carrel::network
