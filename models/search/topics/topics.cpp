#include "models/search/topics/topics.h"

#include "models/base/text.h"
#include "models/search/fields.h"
#include "models/search/words.h"

#include <mutex>
#include <set>

namespace carrel {

namespace {

/// The words of `title` that a term matches, as they are written there.
QString wordsMatching(std::string_view title, const Query& term)
{
    const std::vector<TextRange> ranges = matchesIn(title, phrasesOf(term));
    if (ranges.empty())
        return qt(term.value);
    const QString rest = qt(title).mid(ranges.front().start);
    qsizetype end = ranges.front().length;
    while (end < rest.size() && rest[end].isLetterOrNumber())
        ++end;
    return rest.left(end);
}

/// Finds the terms by which queries select the one publication of a catalog.
class Explanation {
public:
    Explanation(const Catalog& single, const Topics& topics) : m_single(single), m_topics(topics) {}

    QStringList reasonsFor(const Topic& topic)
    {
        m_reasons.clear();
        m_visited.clear();
        visit(topic.query);
        m_reasons.removeDuplicates();
        QStringList longest = m_reasons;
        longest.removeIf([&](const QString& reason) {
            return std::ranges::any_of(m_reasons, [&](const QString& other) {
                return other.startsWith(reason + ' ') || other.endsWith(' ' + reason);
            });
        });
        return longest;
    }

private:
    void visit(const Query& query)
    {
        if (query.op == Query::Op::Not || select(query, m_single, m_topics.resolver()).empty())
            return;
        if (query.op != Query::Op::Term) {
            for (const Query& operand : query.operands)
                visit(operand);
        } else if (query.field->canName(Named::Topic)) {
            const Topic& topic = m_topics.definitions().named(query.value);
            // That a paper is in the field says nothing of why it has one topic and not another.
            if (topic.role != Topic::Role::Field && m_visited.insert(&topic).second)
                visit(topic.query);
        } else {
            const PublicationId id = m_single.allVersions().ids().front();
            const bool isVenue = query.field->wordsIn == std::vector{SearchField::Venue};
            m_reasons << (isVenue ? qt(m_single.venue(m_single.venueOf(id)).name)
                                  : wordsMatching(m_single.title(id), query));
        }
    }

    const Catalog& m_single;
    const Topics& m_topics;
    QStringList m_reasons;
    std::set<const Topic*> m_visited;
};

} // namespace

struct Topics::State {
    struct Slot {
        std::mutex mutex; ///< taken in the order of the definitions' references, which have no cycle
        std::optional<Selection> selection;
    };

    State(Catalog catalog, TopicDefinitions definitions)
        : catalog(std::move(catalog)),
          definitions(std::move(definitions)),
          cache(this->definitions.all().size())
    {
    }

    Catalog catalog;
    TopicDefinitions definitions;
    std::vector<Slot> cache;
};

Topics::Topics(Catalog catalog, TopicDefinitions definitions)
    : m_state(std::make_shared<State>(std::move(catalog), std::move(definitions)))
{
}

Topics Topics::updated(const Catalog& catalog, const TopicDefinitions& definitions) const
{
    if (m_state->catalog.sharesIdsWith(catalog) && m_state->definitions == definitions)
        return *this;
    return Topics(catalog, definitions);
}

const TopicDefinitions& Topics::definitions() const
{
    return m_state->definitions;
}

const Selection& Topics::selection(std::string_view name) const
{
    const Topic& topic = definitions().named(name);
    State::Slot& slot = m_state->cache[size_t(&topic - definitions().all().data())];
    const std::scoped_lock lock(slot.mutex);
    if (!slot.selection) {
        const Query inAllVersions{.operands = {topic.query, parseQuery("versions:all")}};
        slot.selection = select(inAllVersions, m_state->catalog, resolver());
    }
    return *slot.selection;
}

std::vector<TopicMatch> Topics::of(PublicationId id) const
{
    const Record record = m_state->catalog.record(id);
    const Catalog single = Catalog::of({&record, 1});
    const Topics topics(single, definitions());
    Explanation explanation(single, topics);
    std::vector<TopicMatch> matches;
    for (const Topic& topic : definitions().all()) {
        if (topic.role != Topic::Role::Part && !topics.selection(topic.name).empty())
            matches.push_back({&topic, explanation.reasonsFor(topic)});
    }
    return matches;
}

TermResolver Topics::resolver() const
{
    return {.topic = [topics = *this](std::string_view name) { return topics.selection(name); }};
}

} // namespace carrel
