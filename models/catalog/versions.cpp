// Which publications are versions of one work: as the catalog was built, as the user says, and in doubt.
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

size_t sharedAuthors(const Catalog& catalog, PublicationId a, PublicationId b)
{
    std::set<std::string_view> names;
    for (const PersonId author : catalog.authors(a))
        names.insert(withoutHomonymNumber(catalog.name(author)));
    return std::ranges::count_if(catalog.authors(b), [&](PersonId author) {
        return names.contains(withoutHomonymNumber(catalog.name(author)));
    });
}

/// Whether two thirds of the words of the two titles are in both.
bool readAlike(std::span<const TermId> a, std::span<const TermId> b)
{
    const size_t shared =
        std::ranges::count_if(a, [&](TermId term) { return std::ranges::count(b, term) > 0; });
    return shared >= 3 && shared * 3 >= (a.size() + b.size() - std::min(shared, b.size())) * 2;
}

/// Whether the longer title is the shorter with a few words before or after it, as a system's name or
/// "Extended Abstract".
bool extendsTitle(std::span<const TermId> a, std::span<const TermId> b)
{
    if (a.size() > b.size())
        std::swap(a, b);
    return a.size() >= 4 && b.size() <= a.size() + 4 &&
           (std::ranges::equal(a, b.first(a.size())) || std::ranges::equal(a, b.last(a.size())));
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
        return std::tuple(kind(id) != Kind::Preprint, !isAbridged(title(id)), year(id), id);
    });
}

std::vector<PublicationId> Catalog::retitledVersions() const
{
    std::vector<PublicationId> versions;
    for (const PublicationId id : base().retitled.all())
        versions.push_back(current(id));
    for (const auto& [to, from] : m_layers->linkedFrom)
        versions.push_back(from);
    return versions;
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
        const PublicationId from = result.workOf(first);
        const PublicationId to = result.workOf(second);
        if (from != to) {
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

std::vector<VersionPair> Catalog::doubtfulPairs(const Progress& progress) const
{
    std::set<VersionPair> pairs;
    const auto consider = [&](PublicationId a, PublicationId b) {
        if (a == b || !works().contains(a) || !works().contains(b) ||
            m_layers->different.contains(std::minmax(a, b)))
            return;
        // One word, such as "Editorial", is no evidence unless the year is the same too.
        if (sharedAuthors(*this, a, b) > 0 && (titleTerms(a).size() > 1 || year(a) == year(b)))
            pairs.insert(foremost(std::array{a, b}) == b ? VersionPair(a, b) : VersionPair(b, a));
    };

    constexpr size_t commonTitle = 50;
    const auto byTitle = base().titleOrder.all();
    for (size_t rank = 0; rank < byTitle.size(); ++rank, progress.check())
        for (size_t next = rank + 1; next < std::min(byTitle.size(), rank + commonTitle) &&
                                     std::ranges::equal(titleTerms(byTitle[rank]), titleTerms(byTitle[next]));
             ++next)
            consider(current(byTitle[rank]), current(byTitle[next]));

    // Titles change between preprint and paper, and the user's own records are not in that order.
    works().forEach([&](PublicationId id) {
        if ((kind(id) != Kind::Preprint && indexOf(id) < m_layers->baseSize) || authors(id).empty())
            return;
        progress.check();
        for (const PublicationId other : publicationsOf(authors(id).front())) {
            const bool couldBePublished = (kind(id) == Kind::Preprint) != (kind(other) == Kind::Preprint) &&
                                          std::abs(year(other) - year(id)) <= 3;
            if (couldBePublished ? readAlike(titleTerms(id), titleTerms(other))
                                 : std::ranges::equal(titleTerms(id), titleTerms(other)))
                consider(id, other);
        }
    });

    for (uint32_t person = 0; person < personCount(); ++person, progress.check()) {
        std::vector<PublicationId> led = publicationsOf(PersonId(person));
        std::erase_if(led, [&](PublicationId id) { return authors(id).front() != PersonId(person); });
        for (auto one = led.begin(); one != led.end(); ++one)
            for (auto other = one + 1; other != led.end() && std::abs(year(*one) - year(*other)) <= 3;
                 ++other)
                if (extendsTitle(titleTerms(*one), titleTerms(*other)))
                    consider(*one, *other);
    }
    return {pairs.begin(), pairs.end()};
}

} // namespace carrel
