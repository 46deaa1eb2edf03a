// Pairs of publications that look like one work, but are left to the user's verdict.
#include "models/base/text.h"
#include "models/catalog/layers.h"

#include <QRegularExpression>

namespace carrel {
namespace {

constexpr size_t mostOfOneTitle = 50;
constexpr int mostYearsApart = 3;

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

/// Whether it is the title of a text about another publication, which it repeats.
bool isNotice(std::string_view title)
{
    static const QRegularExpression mark(
        R"(^((author|publisher) )?(corrections?|errat(um|a)|corrigend(um|a)|addendum|retraction|comments? on|)"
        R"((reply|response) to|critique of|artifact)\b|\b(correction|erratum|corrigendum|addendum|artifact)$)");
    return qt(fold(title)).contains(mark);
}

/// Visits the pairs of `ids` in which one title is the other with a few words before or after it, as a
/// system's name or "Extended Abstract".
void forEachExtendedTitle(const Catalog& catalog, const std::vector<PublicationId>& ids,
                          const Progress& progress, const auto& visit)
{
    constexpr size_t fewestKept = 4;
    constexpr size_t mostAdded = 4;
    const auto hash = [](std::span<const TermId> words) {
        return hashOf({reinterpret_cast<const char*>(words.data()), words.size_bytes()});
    };
    using Entry = std::pair<uint64_t, PublicationId>;
    std::vector<Entry> byTitle(ids.size());
    std::ranges::transform(ids, byTitle.begin(),
                           [&](PublicationId id) { return Entry(hash(catalog.titleTerms(id)), id); });
    std::ranges::sort(byTitle);
    for (const PublicationId id : ids) {
        progress.check();
        const auto words = catalog.titleTerms(id);
        for (size_t kept = std::max(fewestKept + mostAdded, words.size()) - mostAdded; kept < words.size();
             ++kept)
            for (const auto part : {words.first(kept), words.last(kept)})
                if (const auto found = std::ranges::equal_range(byTitle, hash(part), {}, &Entry::first);
                    found.size() < mostOfOneTitle)
                    for (const Entry& shorter : found)
                        visit(id, shorter.second);
    }
}

} // namespace

std::vector<VersionPair> Catalog::doubtfulPairs(const Progress& progress) const
{
    std::set<VersionPair> pairs;
    const auto consider = [&](PublicationId a, PublicationId b) {
        if (a == b || !works().contains(a) || !works().contains(b) ||
            m_layers->different.contains(std::minmax(a, b)))
            return;
        // One word, such as "Editorial", is no evidence unless the year is the same too.
        if (sharedAuthors(*this, a, b) > 0 && (titleTerms(a).size() > 1 || year(a) == year(b)) &&
            isNotice(title(a)) == isNotice(title(b)))
            pairs.insert(foremost(std::array{a, b}) == b ? VersionPair(a, b) : VersionPair(b, a));
    };
    const auto near = [&](PublicationId a, PublicationId b) {
        return std::abs(year(a) - year(b)) <= mostYearsApart;
    };

    const auto byTitle = base().titleOrder.all();
    for (size_t rank = 0; rank < byTitle.size(); ++rank, progress.check())
        for (size_t next = rank + 1; next < std::min(byTitle.size(), rank + mostOfOneTitle) &&
                                     std::ranges::equal(titleTerms(byTitle[rank]), titleTerms(byTitle[next]));
             ++next)
            consider(current(byTitle[rank]), current(byTitle[next]));

    // Titles change between preprint and paper, and the user's own records are not in that order.
    works().forEach([&](PublicationId id) {
        if ((kind(id) != Kind::Preprint && indexOf(id) < m_layers->baseSize) || authors(id).empty())
            return;
        progress.check();
        for (const PublicationId other : publicationsOf(authors(id).front())) {
            const bool couldBePublished =
                (kind(id) == Kind::Preprint) != (kind(other) == Kind::Preprint) && near(id, other);
            if (couldBePublished ? readAlike(titleTerms(id), titleTerms(other))
                                 : std::ranges::equal(titleTerms(id), titleTerms(other)))
                consider(id, other);
        }
    });

    for (uint32_t person = 0; person < personCount(); ++person, progress.check()) {
        std::vector<PublicationId> led = publicationsOf(PersonId(person));
        std::erase_if(led, [&](PublicationId id) { return authors(id).front() != PersonId(person); });
        if (led.size() > 1)
            forEachExtendedTitle(*this, led, progress, [&](PublicationId a, PublicationId b) {
                if (near(a, b))
                    consider(a, b);
            });
    }
    return {pairs.begin(), pairs.end()};
}

} // namespace carrel
