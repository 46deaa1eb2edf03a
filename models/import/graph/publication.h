// Makes a record of the node of a publication and the nodes around it. One thread at a time.
#pragma once

#include "models/import/graph/creators.h"

namespace carrel::reading {

/// Whether a node is a publication, as opposed to a journal, an attachment or a note on provenance.
bool isPublication(const Node& node);
/// The field that holds the title of a publication, or Field::None.
Field titleFieldOf(const Node& publication);

class PublicationReader {
public:
    explicit PublicationReader(NodeReader& nodes) : m_nodes(nodes), m_creators(nodes) {}

    /// Fills the empty `record`, and gives the names that were repaired.
    const std::vector<std::string>& read(const Node& publication, size_t input, Record& record);

private:
    void readIdentifiers(const Node& node, Record& record);
    void readDetails(const Node& node, Record& record);
    void readVenue(const Node& node, Record& record);
    void readHolders(const Node& node, bool fromZotero, int depth, Record& record);
    void readHolder(const Node& holder, bool fromZotero, Record& record);
    std::string_view wording(const Statement& statement);
    void fill(std::string& out, const Node& node, Field field);

    NodeReader& m_nodes;
    CreatorReader m_creators;
    size_t m_input = 0;
};

} // namespace carrel::reading
