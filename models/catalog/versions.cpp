// Which publications are versions of one work: as the catalog was built, and as the user says.
#include "models/base/text.h"
#include "models/catalog/layers.h"

#include <QRegularExpression>
#include <ranges>

namespace carrel {
namespace {

std::span<const VersionLink> linksFrom(const Column<VersionLink>& links, std::optional<PublicationId> id)
{
    if (!id)
        return {};
    const auto places = std::views::iota(size_t(0), links.size());
    const auto found = std::ranges::equal_range(places, *id, {}, [&](size_t at) { return links[at].from; });
    return links.slice(found.begin() - places.begin(), found.end() - places.begin());
}

bool isAbridged(std::string_view title)
{
    static const QRegularExpression mark(
        R"(^(poster|demo|brief announcement|work in progress)\b|\b(abstract|poster|(short|invited) paper)$)");
    return qt(fold(title)).contains(mark);
}

} // namespace

PublicationId Catalog::foremost(std::span<const PublicationId> versions) const
{
    return std::ranges::max(versions, {}, [&](PublicationId id) {
        const bool isFromDblp = record(id).authority == Authority::Dblp;
        return std::tuple(kind(id) != Kind::Preprint, !isAbridged(title(id)), isFromDblp, year(id), id);
    });
}

std::vector<PublicationId> Catalog::retitledVersions() const
{
    std::vector<PublicationId> versions;
    for (const PublicationId id : base().retitled.all())
        versions.push_back(current(id));
    for (const auto& [to, from] : m_layers->linkedFrom)
        versions.push_back(from);
    for (const auto& [corrected, built] : m_layers->overlay->originals) {
        if (!works().contains(corrected))
            versions.push_back(corrected);
        for (const VersionLink& link : linksFrom(base().preprints, built))
            versions.push_back(current(link.to));
    }
    return versions;
}

bool Catalog::isPreprintAsBuilt(PublicationId id) const
{
    return !linksFrom(base().published, original(id)).empty();
}

PublicationId Catalog::linkFrom(PublicationId id) const
{
    if (const auto found = m_layers->links.find(id); found != m_layers->links.end())
        return found->second;
    const auto built = linksFrom(base().published, original(id));
    return built.empty() ? id : current(built.front().to);
}

PublicationId Catalog::workOf(PublicationId id) const
{
    if (works().contains(id))
        return id;
    id = current(id);
    for (PublicationId next = linkFrom(id); next != id; next = linkFrom(id))
        id = next;
    return id;
}

std::vector<PublicationId> Catalog::otherVersions(PublicationId id) const
{
    std::vector<PublicationId> all{workOf(id)};
    for (size_t at = 0; at < all.size(); ++at) {
        const PublicationId version = all[at];
        for (const VersionLink& link : linksFrom(base().preprints, original(version)))
            if (!m_layers->links.contains(current(link.to)))
                all.push_back(current(link.to));
        for (auto [link, end] = m_layers->linkedFrom.equal_range(version); link != end; ++link)
            all.push_back(link->second);
    }
    std::erase(all, id);
    return all;
}

Catalog Catalog::relinked(std::span<const VersionPair> same, std::span<const VersionPair> different) const
{
    const auto layers = std::make_shared<Layers>(*m_layers);
    Catalog result = *this;
    result.m_layers = layers;
    for (const auto& [first, second] : different) {
        const PublicationId a = current(first);
        const PublicationId b = current(second);
        layers->different.insert(std::minmax(a, b));
        if (a != b && result.workOf(a) == result.workOf(b)) {
            const PublicationId freed = result.works().contains(a) ? b : a;
            layers->links[freed] = freed;
            layers->works.insert(freed);
        }
    }
    for (const auto& [first, second] : same) {
        const PublicationId to = result.workOf(second);
        const bool leavesItsPaper = isPreprintAsBuilt(current(first)) && kind(to) != Kind::Preprint &&
                                    !layers->links.contains(current(first));
        const PublicationId from = leavesItsPaper ? current(first) : result.workOf(first);
        if (result.workOf(first) != to) {
            layers->links[from] = to;
            layers->works.erase(from);
        }
    }
    layers->linkedFrom.clear();
    for (const auto& [from, to] : layers->links)
        if (from != to)
            layers->linkedFrom.emplace(to, from);
    return result;
}

} // namespace carrel
