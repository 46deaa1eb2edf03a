// Everything that an import says of one node, and the way from node to node. One thread at a time.
#pragma once

#include "models/import/graph/graph.h"

#include <deque>
#include <memory_resource>

namespace carrel::reading {

struct Statement {
    Field field = Field::None;
    Object object = Object::Literal;
    uint32_t rank = 0; ///< for a member, its place
    uint32_t block = 0;
    std::string_view text;

    /// Otherwise `text` holds the bytes of a key or an offset.
    bool hasText() const { return object == Object::Literal || object == Object::Iri; }
};

/// Its statements are sorted and distinct, so nothing read from it depends on the order of the triples.
class Node {
public:
    bool has(Field field) const { return m_fields >> unsigned(field) & 1; }
    bool empty() const { return m_statements.empty(); }
    /// Best first.
    std::span<const Statement> all(Field field) const;
    /// The best literal or IRI, or an empty string.
    std::string_view text(Field field) const;
    /// The most telling of its classes, or null.
    const NodeClass* type() const;
    bool is(NodeClass::Role role) const { return type() && type()->role == role; }

private:
    friend class NodeReader;
    uint64_t m_fields = 0;
    std::vector<Statement> m_statements;
    std::array<std::pair<uint32_t, uint32_t>, size_t(Field::Keyword) + 1>
        m_ranges; ///< of the fields that it has
};

/// Nodes stay valid until `release`.
class NodeReader {
public:
    explicit NodeReader(const Graph& graph) : m_graph(graph) {}

    /// Makes `block` the one that is at hand, and gives it.
    std::string_view open(uint32_t block);
    void release();

    /// The node as `input` sees it. Inputs that each give the node a title or name do not see each other's
    /// statements, but all see those of an input that gives it none.
    const Node& named(std::span<const Graph::Entry> entries, size_t input);
    const Node& anonymous(uint32_t block, uint32_t offset);
    /// The object of a statement of a record of `input`. Empty for a literal, or if nothing is said of it.
    const Node& follow(const Statement& statement, size_t input);

    /// The same, but it may be empty too if the node gives no ORCID or pid.
    const Node& followForIds(const Statement& statement, size_t input);

private:
    Node& fresh();
    void gather(Node& node, std::span<const Graph::Entry> entries, size_t input,
                std::pmr::memory_resource& memory);
    void append(Node& node, uint32_t block, uint32_t offset, std::pmr::memory_resource& memory);
    static void settle(Node& node);

    const Graph& m_graph;
    uint32_t m_block = 0;
    std::string_view m_bytes;
    std::string m_blockBuffer;
    std::string m_buffer;
    std::deque<Node> m_nodes;
    size_t m_used = 0;
    std::pmr::monotonic_buffer_resource m_memory;

    // Venues and people come up again and again.
    std::unordered_map<uint64_t, Node> m_cache;
    std::pmr::monotonic_buffer_resource m_cacheMemory;
    size_t m_cacheSize = 0;
    Node m_nothing;
};

} // namespace carrel::reading
