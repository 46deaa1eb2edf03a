#include "models/import/graph/node.h"

namespace carrel::reading {

std::span<const Statement> Node::all(Field field) const
{
    if (!has(field))
        return {};
    const auto [begin, end] = m_ranges[size_t(field)];
    return std::span(m_statements).subspan(begin, end - begin);
}

std::string_view Node::text(Field field) const
{
    for (const Statement& statement : all(field))
        if (statement.hasText() && !statement.text.empty())
            return statement.text;
    return {};
}

const NodeClass* Node::type() const
{
    return has(Field::Type) ? &Vocabulary::instance().classAt(all(Field::Type).front().rank) : nullptr;
}

std::string_view NodeReader::open(uint32_t block)
{
    m_block = block;
    return m_bytes = m_graph.block(block, m_blockBuffer);
}

void NodeReader::release()
{
    m_used = 0;
    m_memory.release();
    constexpr size_t largestCache = 8 << 20;
    if (m_cacheSize > largestCache) {
        m_cache.clear();
        m_cacheMemory.release();
        m_cacheSize = 0;
    }
}

Node& NodeReader::fresh()
{
    Node& node = m_used < m_nodes.size() ? m_nodes[m_used] : m_nodes.emplace_back();
    ++m_used;
    node.m_statements.clear();
    node.m_fields = 0;
    return node;
}

/// Copies the description into `memory`, unless it is at hand and only needed until `release`.
void NodeReader::append(Node& node, uint32_t block, uint32_t offset, std::pmr::memory_resource& memory)
{
    const char* at = nullptr;
    if (block == m_block && &memory == &m_memory) {
        at = m_bytes.data() + offset;
    } else {
        const std::string_view bytes = m_graph.description(block, offset, m_buffer);
        at = static_cast<char*>(std::memcpy(memory.allocate(bytes.size(), 1), bytes.data(), bytes.size()));
        if (&memory == &m_cacheMemory)
            m_cacheSize += bytes.size() + sizeof(Node);
    }
    const char* end = at + valueAt<DescriptionHead>(at).size;
    uint32_t place = 0;
    for (at += sizeof(DescriptionHead); at < end;) {
        const auto tag = valueAt<StatementTag>(at);
        const std::string_view text(at + sizeof tag, tag.size);
        at += sizeof tag + tag.size;
        if (Field(tag.field) == Field::Member) {
            place = valueAt<uint32_t>(text);
            continue;
        }
        const Field field = place > 0 ? Field::Member : Field(tag.field);
        const uint32_t rank = place > 0 ? std::exchange(place, 0) : tag.rank;
        node.m_statements.push_back({field, Object(tag.object), rank, block, text});
        node.m_fields |= uint64_t(1) << unsigned(field);
    }
}

void NodeReader::settle(Node& node)
{
    const auto compare = [](const Statement& a, const Statement& b) {
        if (a.field != b.field)
            return a.field <=> b.field;
        const auto rest = [](const Statement& each) {
            return std::tuple(each.rank, each.object, each.text,
                              each.object == Object::Anonymous ? each.block : 0);
        };
        return rest(a) <=> rest(b);
    };
    std::vector<Statement>& all = node.m_statements;
    std::ranges::sort(all, [&](const Statement& a, const Statement& b) { return std::is_lt(compare(a, b)); });
    const auto same = [&](const Statement& a, const Statement& b) { return std::is_eq(compare(a, b)); };
    all.erase(std::unique(all.begin(), all.end(), same), all.end());
    for (uint32_t place = 0; place < all.size(); ++place) {
        auto& [begin, end] = node.m_ranges[size_t(all[place].field)];
        if (place == 0 || all[place - 1].field != all[place].field)
            begin = place;
        end = place + 1;
    }
}

void NodeReader::gather(Node& node, std::span<const Graph::Entry> entries, size_t input,
                        std::pmr::memory_resource& memory)
{
    std::vector<size_t> naming;
    if (entries.size() > 1)
        for (const Graph::Entry& entry : entries)
            if (entry.names)
                naming.push_back(m_graph.inputOf(entry.block));
    std::ranges::sort(naming);
    const bool named = std::ranges::binary_search(naming, input);
    for (const Graph::Entry& entry : entries)
        if (const size_t from = m_graph.inputOf(entry.block);
            from == input || !named || !std::ranges::binary_search(naming, from))
            append(node, entry.block, entry.offset, memory);
    settle(node);
}

const Node& NodeReader::named(std::span<const Graph::Entry> entries, size_t input)
{
    Node& node = fresh();
    gather(node, entries, input, m_memory);
    return node;
}

const Node& NodeReader::anonymous(uint32_t block, uint32_t offset)
{
    Node& node = fresh();
    append(node, block, offset, m_memory);
    settle(node);
    return node;
}

const Node& NodeReader::followForIds(const Statement& statement, size_t input)
{
    const bool futile = statement.object == Object::Iri && !m_graph.mayIdentify(keyOfIri(statement.text));
    return futile ? m_nothing : follow(statement, input);
}

const Node& NodeReader::follow(const Statement& statement, size_t input)
{
    if (statement.object == Object::Literal)
        return m_nothing;
    if (statement.object == Object::Anonymous)
        return anonymous(statement.block, valueAt<uint32_t>(statement.text));
    const bool blank = statement.object == Object::Blank;
    const uint64_t key = blank ? valueAt<uint64_t>(statement.text) : keyOfIri(statement.text);
    const std::span<const Graph::Entry> entries = m_graph.entriesOf(key);
    if (entries.empty())
        return m_nothing;
    // Most blank nodes are small and have one user.
    constexpr size_t small = 1000;
    if (blank && entries.size() == 1 && entries[0].block == m_block &&
        valueAt<DescriptionHead>(m_bytes.data() + entries[0].offset).size < small)
        return named(entries, input);
    const auto [cached, added] = m_cache.try_emplace(hashOf(bytesOfValue(key), input));
    if (added)
        gather(cached->second, entries, input, m_cacheMemory);
    return cached->second;
}

} // namespace carrel::reading
