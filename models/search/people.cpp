#include "models/search/people.h"

#include "models/base/error.h"
#include "models/base/text.h"

#include <algorithm>
#include <set>

namespace carrel {

std::vector<PersonId> peopleMatching(const Catalog& catalog, const QString& text, size_t limit)
{
    const Phrase phrase = Phrase::of(text.toStdString(), true);
    std::set<std::pair<int64_t, PersonId>> best;
    for (const PersonId person : catalog.matchPeople(phrase)) {
        if (const size_t papers = catalog.frequency(person))
            best.emplace(-int64_t(papers), person);
        if (best.size() > limit)
            best.erase(std::prev(best.end()));
    }
    std::vector<PersonId> people(best.size());
    std::ranges::transform(best, people.begin(), [](const auto& entry) { return entry.second; });
    return people;
}

PersonId authorCalled(const Catalog& catalog, const QString& name)
{
    const std::string typed = oneLine(name).toStdString();
    if (const auto person = catalog.findPerson(typed))
        return *person;
    std::vector<PersonId> bearers;
    QStringList nearest;
    for (const PersonId person : peopleMatching(catalog, name, 1000)) {
        const std::string_view written = catalog.name(person);
        if (fold(written) == fold(typed) || fold(withoutHomonymNumber(written)) == fold(typed))
            bearers.push_back(person);
        if (nearest.size() < 5)
            nearest << qt(catalog.handle(person));
    }
    if (bearers.size() == 1)
        return bearers.front();
    if (nearest.isEmpty())
        throw UsageError(Tr::tr("No author is called “%1”.").arg(name));
    throw UsageError(
        Tr::tr("“%1” is not the name of one author. Did you mean: %2?").arg(name, nearest.join("; ")));
}

} // namespace carrel
