#include "models/catalog/segments/mentions.h"

#include "models/base/text.h"
#include "models/record/venue_table.h"

#include <map>

namespace carrel {
namespace {

/// dblp's stream for each name that the data gives to one. It is empty for a name that two streams use.
using StreamsByName = TextMap<std::string_view, std::string_view>;

StreamsByName streamsByName(std::span<const Mention> mentions)
{
    StreamsByName streams;
    for (const Mention& counted : mentions) {
        const VenueMention mention = VenueMention::from(counted.text);
        if (counted.votes == 0 || mention.key.empty())
            continue;
        for (const std::string_view name : {mention.name, mention.title}) {
            if (name.empty())
                continue;
            if (const auto entry = streams.try_emplace(name, mention.key).first; entry->second != mention.key)
                entry.value() = {};
        }
    }
    return streams;
}

std::string_view streamOf(const VenueMention& mention, const StreamsByName& streams)
{
    if (!mention.key.empty())
        return mention.key;
    for (const std::string_view name : {mention.name, mention.title, mention.bookTitle}) {
        if (name.empty())
            continue;
        if (const auto found = streams.find(name); found != streams.end() && !found->second.empty())
            return found->second;
        if (const KnownVenue* known = knownVenueNamed(name))
            return known->key;
    }
    return {};
}

/// With the stream and the names that other records and the venue table supply.
VenueMention completed(VenueMention mention, const StreamsByName& streams)
{
    mention.key = streamOf(mention, streams);
    if (const KnownVenue* known = knownVenue(mention.key, mention.year)) {
        mention.name = mention.name.empty() ? known->name : mention.name;
        mention.title = mention.title.empty() ? known->title : mention.title;
    }
    if (mention.name.empty() && mention.key.empty())
        mention.name = mention.title.empty() ? mention.bookTitle : mention.title;
    return mention;
}

/// The same for all completed mentions of one venue.
std::string identityOf(const VenueMention& mention)
{
    return mention.key.empty() ? fold(mention.name) : std::string(mention.key);
}

VenueKind venueKindOf(std::string_view key, Kind usualKind)
{
    if (key == "journals/corr" || (key.empty() && usualKind == Kind::Preprint))
        return VenueKind::Repository;
    if (key.starts_with("journals/") || (key.empty() && usualKind == Kind::Article))
        return VenueKind::Journal;
    if (key.starts_with("conf/") || usualKind == Kind::Inproceedings || usualKind == Kind::Proceedings)
        return VenueKind::Conference;
    if (usualKind == Kind::Incollection || usualKind == Kind::Reference || usualKind == Kind::Book)
        return VenueKind::Book;
    return VenueKind::Other;
}

template <class Value>
Value commonest(const std::map<Value, size_t>& counts)
{
    if (counts.empty())
        return {};
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// What the publications of one venue say about it.
class Ballot {
public:
    void add(const VenueMention& mention, size_t uses)
    {
        m_key = mention.key;
        if (!mention.name.empty())
            m_names[mention.name] += uses;
        if (!mention.title.empty())
            m_titles[mention.title] += uses;
        else if (mention.name.empty() && !mention.bookTitle.empty())
            m_titles[mention.bookTitle] += uses;
        m_kinds[mention.kind] += uses;
        m_lastYear = std::max(m_lastYear, mention.year);
    }

    void settle(const Venue& venue) { m_settled = venue; }

    Venue result() const
    {
        if (m_settled)
            return *m_settled;
        Venue venue{m_key, commonest(m_names), commonest(m_titles), venueKindOf(m_key, commonest(m_kinds))};
        // The table tells "IPDPS" from the more frequent "IPDPS Workshops", and a series' name today.
        const KnownVenue* known = knownVenue(m_key, m_lastYear);
        const auto hasKnownName = [&](const auto& name) {
            return name.first.find(known->name) != std::string::npos;
        };
        if (known && std::ranges::any_of(m_names, hasKnownName)) {
            venue.name = known->name;
            if (m_titles.contains(known->title))
                venue.title = known->title;
        }
        if (venue.name.empty())
            venue.name = venue.title;
        return venue;
    }

private:
    std::string_view m_key;
    std::map<std::string_view, size_t> m_names;
    std::map<std::string_view, size_t> m_titles;
    std::map<Kind, size_t> m_kinds;
    int m_lastYear = 0;
    std::optional<Venue> m_settled;
};

/// Each number seeds the hashes of its sort.
enum class MentionKey : uint8_t { Identity, NameWithStream, NameWithoutStream };

/// The key of the venue that a mention has on its own, and one for each of its names.
std::vector<uint64_t> keysOf(const VenueMention& mention, MentionKey sortOfNames)
{
    std::vector<uint64_t> keys{hashOf(identityOf(completed(mention, {})), uint64_t(MentionKey::Identity))};
    const std::string_view bookTitle = mention.key.empty() ? mention.bookTitle : std::string_view();
    for (const std::string_view name : {mention.name, mention.title, bookTitle})
        if (!name.empty())
            keys.push_back(hashOf(name, uint64_t(sortOfNames)));
    return keys;
}

} // namespace

VenuePlan planVenues(std::span<const Mention> mentions)
{
    const StreamsByName streams = streamsByName(mentions);
    VenuePlan plan{.labels = std::vector<Label>(mentions.size())};
    TextMap<std::string, uint32_t> numbers{{"", 0}};
    std::vector<Ballot> ballots(1);
    const auto place = [&](size_t index, size_t weight) {
        const VenueMention written = VenueMention::from(mentions[index].text);
        const VenueMention mention = completed(written, streams);
        const uint32_t venue = numbers.try_emplace(identityOf(mention), numbers.size()).first->second;
        plan.labels[index] = {venue, mention.name, mention.title, mention.key, !written.key.empty()};
        ballots.resize(numbers.size());
        if (venue == 0 || venue < plan.venues.size())
            return;
        ballots[venue].add(mention, weight);
        // A venue without a name is known only by the keys of its records.
        if (const std::optional<Venue>& settled = mentions[index].settled;
            settled && (settled->key == mention.key || (settled->name.empty() && !written.key.empty())))
            ballots[venue].settle(*settled);
    };
    const auto closeBallots = [&] {
        for (size_t venue = plan.venues.size(); venue < ballots.size(); ++venue)
            plan.venues.push_back(ballots[venue].result());
    };

    for (size_t index = 0; index < mentions.size(); ++index)
        if (mentions[index].votes > 0)
            place(index, mentions[index].votes);
    closeBallots();
    // Amendments only get to name the venues that no source has.
    for (size_t index = 0; index < mentions.size(); ++index)
        if (mentions[index].votes == 0 && mentions[index].uses > 0)
            place(index, mentions[index].uses);
    closeBallots();

    for (Label& label : plan.labels) {
        const Venue& venue = plan.venues[label.venue];
        if (label.name.empty())
            label.name = venue.name;
        if (label.title.empty() && venue.title != venue.name)
            label.title = venue.title;
        if (venue.name.empty())
            label.venue = 0;
    }
    return plan;
}

std::vector<uint64_t> keysOfMention(std::string_view text)
{
    const VenueMention mention = VenueMention::from(text);
    return keysOf(mention, mention.key.empty() ? MentionKey::NameWithoutStream : MentionKey::NameWithStream);
}

std::vector<uint64_t> keysOfRelatedMentions(std::string_view text)
{
    const VenueMention mention = VenueMention::from(text);
    return keysOf(mention, mention.key.empty() ? MentionKey::NameWithStream : MentionKey::NameWithoutStream);
}

} // namespace carrel
