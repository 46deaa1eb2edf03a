// Which publications are versions of one work: as the catalog was built, and as the user says.
#include "models/base/text.h"
#include "models/catalog/segments/stack.h"

#include <QRegularExpression>
#include <ranges>

namespace carrel {
namespace {

bool isAbridged(std::string_view title)
{
    static const QRegularExpression mark(
        R"(^(poster|demo|brief announcement|work in progress)\b|\b(abstract|poster|(short|invited) paper)$)");
    return qt(fold(title)).contains(mark);
}

} // namespace

PublicationId Catalog::foremost(std::span<const PublicationId> versions) const
{
    const auto rankOf = [&](PublicationId id) {
        const bool isFromDblp = record(id).authority == Authority::Dblp;
        return std::tuple(kind(id) != Kind::Preprint, !isAbridged(title(id)), isFromDblp, year(id));
    };
    return std::ranges::max(versions, [&](PublicationId one, PublicationId other) {
        const auto order = rankOf(one) <=> rankOf(other);
        return order != 0 ? order < 0 : stack().isListedBefore(one, other);
    });
}

std::vector<PublicationId> Catalog::retitledVersions() const
{
    std::vector<PublicationId> versions;
    for (const auto& segment : stack().built())
        for (const PublicationId own : segment->retitled.all())
            if (const PublicationId id = current(segment->idOf(own)); allVersions().contains(id))
                versions.push_back(id);
    for (const auto& [to, from] : stack().verdicts.linkedFrom)
        versions.push_back(from);
    std::ranges::copy(stack().amendedVersions(), std::back_inserter(versions));
    return versions;
}

bool Catalog::isPreprintAsBuilt(PublicationId id) const
{
    return !stack().builtLinks(&Segment::published, id).empty();
}

PublicationId Catalog::linkFrom(PublicationId id) const
{
    if (const auto found = stack().verdicts.links.find(id); found != stack().verdicts.links.end())
        return found->second;
    const std::vector<PublicationId> published = stack().builtLinks(&Segment::published, id);
    return published.empty() ? id : published.front();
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

Selection Catalog::worksAmong(Selection versions) const
{
    Selection preprints = versions;
    preprints -= works();
    preprints.forEach([&](PublicationId id) { versions.insert(workOf(id)); });
    return versions &= works();
}

std::vector<PublicationId> Catalog::otherVersions(PublicationId id) const
{
    const VersionVerdicts& verdicts = stack().verdicts;
    std::vector<PublicationId> all{workOf(id)};
    for (size_t at = 0; at < all.size(); ++at) {
        const PublicationId version = all[at];
        for (const PublicationId preprint : stack().builtLinks(&Segment::preprints, version))
            if (!verdicts.links.contains(preprint))
                all.push_back(preprint);
        for (auto [link, end] = verdicts.linkedFrom.equal_range(version); link != end; ++link)
            all.push_back(link->second);
    }
    std::sort(all.begin() + 1, all.end(), std::bind_front(&Stack::isListedBefore, &stack()));
    std::erase(all, id);
    return all;
}

Catalog Catalog::relinked(std::span<const VersionPair> same, std::span<const VersionPair> different) const
{
    const auto changing = std::make_shared<Stack>(stack());
    VersionVerdicts& verdicts = changing->verdicts;
    Catalog result = *this;
    result.m_stack = changing;
    for (const auto& [first, second] : different) {
        const PublicationId one = current(first);
        const PublicationId other = current(second);
        verdicts.different.insert(std::minmax(one, other));
        if (one != other && result.workOf(one) == result.workOf(other)) {
            const PublicationId freed = result.works().contains(one) ? other : one;
            verdicts.links[freed] = freed;
            changing->works.insert(freed);
        }
    }
    for (const auto& [first, second] : same) {
        const PublicationId to = result.workOf(second);
        const bool leavesItsPaper = isPreprintAsBuilt(current(first)) && kind(to) != Kind::Preprint &&
                                    !verdicts.links.contains(current(first));
        const PublicationId from = leavesItsPaper ? current(first) : result.workOf(first);
        if (result.workOf(first) != to) {
            verdicts.links[from] = to;
            changing->works.erase(from);
        }
    }
    verdicts.linkedFrom.clear();
    for (const auto& [from, to] : verdicts.links)
        if (from != to)
            verdicts.linkedFrom.emplace(to, from);
    return result;
}

} // namespace carrel
