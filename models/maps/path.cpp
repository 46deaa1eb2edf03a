#include "models/maps/path.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/catalog/ordering.h"

#include <algorithm>

namespace carrel::network {
namespace {

constexpr PersonId unreached{UINT32_MAX};

std::vector<PublicationId> worksBy(const Catalog& catalog, PersonId person)
{
    std::vector<PublicationId> papers = catalog.publicationsOf(person);
    std::erase_if(papers, [&](PublicationId paper) { return !catalog.works().contains(paper); });
    return papers;
}

/// A breadth-first search from one end. It reads each paper once, however many authors that has.
class Wave {
public:
    Wave(const Catalog& catalog, PersonId start)
        : m_catalog(catalog),
          m_reachedFrom(catalog.personCount(), unreached),
          m_unread(catalog.works()),
          m_front{start}
    {
        m_reachedFrom[indexOf(start)] = start;
    }

    size_t width() const { return m_front.size(); }

    /// Goes one step further, and stops at the first person whom `other` has reached.
    std::optional<PersonId> advance(const Wave& other, const Progress& progress)
    {
        for (const PersonId person : std::exchange(m_front, {})) {
            progress.check();
            for (const PublicationId paper : inListingOrder(m_catalog, m_catalog.publicationsOf(person))) {
                if (!m_unread.contains(paper))
                    continue;
                m_unread.erase(paper);
                for (const PersonId author : m_catalog.authors(paper)) {
                    if (m_reachedFrom[indexOf(author)] != unreached)
                        continue;
                    m_reachedFrom[indexOf(author)] = person;
                    if (other.m_reachedFrom[indexOf(author)] != unreached)
                        return author;
                    m_front.push_back(author);
                }
            }
        }
        return {};
    }

    /// From `person` back to the start.
    std::vector<PersonId> trail(PersonId person) const
    {
        std::vector<PersonId> people{person};
        while (m_reachedFrom[indexOf(people.back())] != people.back())
            people.push_back(m_reachedFrom[indexOf(people.back())]);
        return people;
    }

private:
    const Catalog& m_catalog;
    std::vector<PersonId> m_reachedFrom;
    Selection m_unread;
    std::vector<PersonId> m_front;
};

PathStep stepBetween(const Catalog& catalog, PersonId from, PersonId to)
{
    std::vector<PublicationId> joint;
    std::ranges::set_intersection(worksBy(catalog, from), worksBy(catalog, to), std::back_inserter(joint));
    const PublicationId closest =
        std::ranges::min(inListingOrder(catalog, joint), {}, [&](PublicationId paper) {
            return std::pair(catalog.authors(paper).size(), -catalog.year(paper));
        });
    return {from, to, closest, joint.size()};
}

} // namespace

std::optional<std::vector<PathStep>> shortestPath(const Catalog& catalog, PersonId from, PersonId to,
                                                  const Progress& progress)
{
    Wave forward(catalog, from);
    Wave backward(catalog, to);
    std::optional<PersonId> meeting = from == to ? std::optional(from) : std::nullopt;
    while (!meeting && forward.width() > 0 && backward.width() > 0)
        meeting = forward.width() <= backward.width() ? forward.advance(backward, progress)
                                                      : backward.advance(forward, progress);
    if (!meeting)
        return {};
    std::vector<PersonId> people = forward.trail(*meeting);
    std::ranges::reverse(people);
    people.pop_back();
    std::ranges::copy(backward.trail(*meeting), std::back_inserter(people));
    std::vector<PathStep> steps;
    for (size_t index = 1; index < people.size(); ++index)
        steps.push_back(stepBetween(catalog, people[index - 1], people[index]));
    return steps;
}

QString describe(const Catalog& catalog, const PathStep& step)
{
    QString text = qt(withoutFinalStop(catalog.title(step.paper)));
    if (const QString where = venueAndYear(catalog.record(step.paper)); !where.isEmpty())
        text += " (" + where + u')';
    return step.jointPapers > 1
               ? Tr::tr("%1, and %Ln more paper(s)", nullptr, int(step.jointPapers - 1)).arg(text)
               : text;
}

} // namespace carrel::network
