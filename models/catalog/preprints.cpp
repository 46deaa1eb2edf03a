#include "models/catalog/preprints.h"

#include "models/base/text.h"

#include <map>
#include <set>

namespace carrel {
namespace {

bool isPreprint(const Tables& tables, PublicationId id)
{
    return tables.kinds[indexOf(id)] == Kind::Preprint;
}

/// The same people in any order, even if only one version has their homonym numbers.
bool haveSameAuthors(const Tables& tables, PublicationId a, PublicationId b)
{
    const auto same = [&](PersonId one, PersonId other) {
        const std::string_view ours = tables.names.text(indexOf(one));
        const std::string_view theirs = tables.names.text(indexOf(other));
        return ours == theirs || withoutHomonymNumber(ours) == theirs || ours == withoutHomonymNumber(theirs);
    };
    const auto ours = tables.authors[indexOf(a)];
    const auto theirs = tables.authors[indexOf(b)];
    return !ours.empty() && ours.size() == theirs.size() && std::ranges::all_of(ours, [&](PersonId one) {
        return std::ranges::any_of(theirs, [&](PersonId other) { return same(one, other); });
    });
}

bool couldFollow(const Tables& tables, PublicationId preprint, PublicationId paper)
{
    const Kind kind = tables.kinds[indexOf(paper)];
    const int first = tables.years[indexOf(preprint)];
    const int second = tables.years[indexOf(paper)];
    return (kind == Kind::Article || kind == Kind::Inproceedings || kind == Kind::Incollection) &&
           (first == 0 || second == 0 || std::abs(second - first) <= 5);
}

/// A title as a value that compares by its words.
struct TitleWords {
    std::span<const TermId> words;
    bool operator==(const TitleWords& other) const { return std::ranges::equal(words, other.words); }
};

} // namespace

void linkPreprints(Tables& tables)
{
    if (std::ranges::count(tables.kinds, Kind::Preprint) == 0)
        return;
    std::map<PublicationId, std::set<PublicationId>> candidates;

    const auto titleAt = [&](size_t rank) {
        return TitleWords{tables.titles.documents[indexOf(tables.titleOrder[rank])]};
    };
    constexpr size_t commonTitle = 50; // so many publications share no title by being one work
    for (size_t rank = 0; rank < tables.titleOrder.size(); ++rank) {
        const PublicationId preprint = tables.titleOrder[rank];
        if (!isPreprint(tables, preprint) || titleAt(rank).words.size() < 2)
            continue;
        size_t begin = rank;
        size_t end = rank + 1;
        while (begin > 0 && end - begin < commonTitle && titleAt(begin - 1) == titleAt(rank))
            --begin;
        while (end < tables.titleOrder.size() && end - begin < commonTitle && titleAt(end) == titleAt(rank))
            ++end;
        for (const PublicationId paper :
             std::span(tables.titleOrder).subspan(begin, (end - begin) % commonTitle))
            if (couldFollow(tables, preprint, paper) && haveSameAuthors(tables, preprint, paper))
                candidates[preprint].insert(paper);
    }

    forEachRun(tables.aliases, &Alias::hash, [&](std::span<const Alias> run) {
        if (run.front().scheme != Alias::Arxiv || run.size() == 1)
            return;
        const auto first = std::ranges::find_if(
            run, [&](const Alias& one) { return isPreprint(tables, PublicationId(one.target)); });
        for (const Alias& paper : run)
            if (first != run.end() && !isPreprint(tables, PublicationId(paper.target)))
                candidates[PublicationId(first->target)].insert(PublicationId(paper.target));
    });

    for (const auto& [preprint, papers] : candidates) {
        if (papers.size() == 1) {
            tables.published.push_back({preprint, *papers.begin()});
            tables.preprints.push_back({*papers.begin(), preprint});
            if (!std::ranges::equal(tables.titles.documents[indexOf(preprint)],
                                    tables.titles.documents[indexOf(*papers.begin())]))
                tables.retitled.push_back(preprint);
        }
    }
    std::ranges::sort(tables.preprints);
}

} // namespace carrel
