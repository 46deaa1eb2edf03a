#include "models/maps/map_maker.h"

namespace carrel::network {

bool MapRequest::hasSameGraph(const MapRequest& other) const
{
    return options == other.options && catalog.sharesIdsWith(other.catalog) && *selection == *other.selection;
}

void MapMaker::request(const MapRequest& request, const NetworkMap& shown)
{
    cancel();
    if (!m_recent.empty() && m_recent.front().map.graph == shown.graph)
        m_recent.front().map = shown;
    std::erase_if(m_recent,
                  [&](const Entry& entry) { return !entry.request.catalog.sharesIdsWith(request.catalog); });

    std::shared_ptr<const Graph> graph;
    for (auto entry = m_recent.begin(); entry != m_recent.end(); ++entry) {
        if (!entry->request.hasSameGraph(request))
            continue;
        graph = entry->map.graph;
        if (entry->request.aspect == request.aspect) {
            Entry found = std::move(*entry);
            m_recent.erase(entry);
            return keep(std::move(found));
        }
    }
    start(
        [request, shown, graph](const Progress& progress) {
            return makeMap(graph ? graph
                                 : std::make_shared<Graph>(makeGraph(request.catalog, *request.selection,
                                                                     request.options, progress)),
                           request.aspect, shown, progress);
        },
        [this, request](NetworkMap map) { keep({request, std::move(map)}); });
}

void MapMaker::requestAfresh(const MapRequest& request)
{
    m_recent.clear();
    this->request(request, {});
}

void MapMaker::keep(Entry entry)
{
    constexpr size_t mostMaps = 40;
    constexpr size_t mostLinks = 2'000'000;
    m_recent.push_front(std::move(entry));
    size_t kept = 1;
    for (size_t links = 0; kept < std::min(m_recent.size(), mostMaps); ++kept) {
        links += m_recent[kept].map.graph->links.size();
        if (links > mostLinks)
            break;
    }
    m_recent.resize(kept);
    emit made(m_recent.front().map);
}

} // namespace carrel::network
