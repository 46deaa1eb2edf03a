#include "models/search/suggestions/profile.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/record/title_words.h"

#include <cmath>

namespace carrel {

namespace {

/// A larger set is described by an even sample of this size.
constexpr size_t maxSample = 2000;
/// The rough pass follows the weightiest features, but after the first few none that is common.
constexpr size_t maxRoughFeatures = 150;
constexpr size_t firstFewFeatures = 8;
constexpr size_t commonFrequency = 20'000;

/// How much each type of feature counts: words, pairs of words, authors, venues, topics.
constexpr std::array typeWeights{1.0F, 0.15F, 1.0F, 0.5F, 8.0F};
constexpr size_t stemLength = 6;

/// The same for "GPU" and "GPUs", and for "scheduler" and "scheduling".
std::string_view stemOf(std::string_view folded)
{
    if (folded.size() > 3 && folded.ends_with('s'))
        folded.remove_suffix(1);
    return folded.substr(0, stemLength);
}

uint64_t keyOfWord(std::string_view folded)
{
    return hashOf(stemOf(folded));
}

/// The publications with any form of a word in their titles.
Selection titlesWith(const Catalog& catalog, std::string_view word)
{
    const std::string stem(stemOf(word));
    if (stem.size() == stemLength)
        return catalog.match(SearchField::Title, {.words = {stem}, .lastIsPrefix = true});
    Selection titles = catalog.match(SearchField::Title, {.words = {stem}});
    if (stem.size() >= 3)
        titles |= catalog.match(SearchField::Title, {.words = {stem + 's'}});
    return titles;
}

uint64_t combined(uint64_t first, uint64_t second)
{
    return hashOf({reinterpret_cast<const char*>(&first), sizeof first}, second);
}

std::vector<PublicationId> sampleOf(std::span<const PublicationId> ids)
{
    std::vector<PublicationId> sample(std::min(ids.size(), maxSample));
    for (size_t index = 0; index < sample.size(); ++index)
        sample[index] = ids[index * ids.size() / sample.size()];
    return sample;
}

} // namespace

Profile::Profile(const Catalog& catalog, const Topics& topics, std::span<const PublicationId> wanted,
                 std::span<const PublicationId> unwanted)
    : m_catalog(catalog)
{
    for (const Topic& topic : topics.definitions().all()) {
        if (topic.role != Topic::Role::Part) {
            const Selection& selection = topics.selection(topic.name);
            m_subjects.push_back({&topic, &selection, selection.count()});
        }
    }
    const std::vector<PublicationId> liked = sampleOf(wanted);
    const std::vector<PublicationId> disliked = sampleOf(unwanted);
    count(liked, &Tally::wanted);
    count(disliked, &Tally::unwanted);

    // A feature weighs by the share of the set that has it, and by how far that exceeds its share of the
    // catalog. A quarter of a publication is taken off, as what occurs once may be chance.
    const auto evidence = [&](const Tally& tally, uint32_t having, size_t among) {
        if (having == 0)
            return 0.0F;
        const float share = (float(having) - 0.25F) / float(among);
        const float usual = float(tally.frequency) / float(m_publications);
        // A topic has many words, each of which only a few publications use; but it takes several
        // publications to show that the topic is what they are wanted for.
        const float reach =
            tally.feature.type == Type::Topic ? share * float(having) / float(having + 4) : std::sqrt(share);
        return typeWeights.at(size_t(tally.feature.type)) * reach * std::log1p(share / usual);
    };
    for (auto entry = m_tallies.begin(); entry != m_tallies.end(); ++entry) {
        Tally& tally = entry.value();
        const float attraction = evidence(tally, tally.wanted, liked.size());
        const float repulsion = evidence(tally, tally.unwanted, disliked.size() + 2);
        // What both sets have is the ground that they stand on, and never counts against a publication.
        tally.weight = tally.wanted > 0 ? std::max(attraction - repulsion, attraction / 10) : -repulsion;
    }
}

std::vector<Feature> Profile::featuresOf(PublicationId id) const
{
    std::vector<Feature> features;
    const auto add = [&](Type type, uint64_t key, uint32_t index) {
        features.push_back({type, type == Type::Word ? key : combined(uint64_t(type), key), index});
    };
    uint64_t previous = 0;
    for (const TermId term : m_catalog.titleTerms(id)) {
        const std::string_view word = m_catalog.term(term);
        const uint64_t key = isStopWord(word) ? 0 : keyOfWord(word);
        if (key != 0)
            add(Type::Word, key, indexOf(term));
        if (key != 0 && previous != 0)
            add(Type::WordPair, combined(previous, key), indexOf(term));
        previous = key;
    }
    for (const PersonId person : m_catalog.authors(id))
        add(Type::Author, indexOf(person), indexOf(person));
    if (const VenueId venue = m_catalog.venueOf(id); venue != noVenue)
        add(Type::Venue, indexOf(venue), indexOf(venue));
    for (uint32_t place = 0; place < m_subjects.size(); ++place) {
        if (m_subjects[place].selection->contains(id))
            add(Type::Topic, place, place);
    }
    std::ranges::sort(features, {}, &Feature::key);
    features.erase(std::ranges::unique(features, {}, &Feature::key).begin(), features.end());
    return features;
}

size_t Profile::frequencyOf(const Feature& feature) const
{
    switch (feature.type) {
    case Type::Word:
    case Type::WordPair: return m_catalog.frequency(TermId(feature.id));
    case Type::Author: return m_catalog.frequency(PersonId(feature.id));
    case Type::Venue:
        // Taken as a middling venue's, since counting would cost more than a venue can tell.
        return m_publications / 100;
    case Type::Topic: return m_subjects[feature.id].size;
    }
    return 0;
}

void Profile::count(std::span<const PublicationId> ids, uint32_t Tally::* counter)
{
    for (const PublicationId id : ids) {
        for (const Feature& feature : featuresOf(id)) {
            Tally& tally = m_tallies[feature.key];
            ++(tally.*counter);
            // Of a word's forms, the commonest stands for it.
            if (const size_t frequency = std::max<size_t>(frequencyOf(feature), 1);
                frequency > tally.frequency) {
                tally.frequency = frequency;
                tally.feature = feature;
            }
        }
    }
}

float Profile::weightOf(uint64_t key) const
{
    const auto found = m_tallies.find(key);
    return found == m_tallies.end() ? 0 : found->second.weight;
}

std::vector<PublicationId> Profile::publicationsWith(const Feature& feature) const
{
    if (feature.type == Type::Word)
        return titlesWith(m_catalog, m_catalog.term(TermId(feature.id))).ids();
    if (feature.type == Type::Author)
        return m_catalog.publicationsOf(PersonId(feature.id));
    return m_subjects[feature.id].selection->ids();
}

std::vector<float> Profile::roughScores(const Progress& progress) const
{
    const size_t tooCommon = std::max<size_t>(commonFrequency, m_publications / 20);
    std::vector<const Tally*> telling;
    for (const auto& [key, tally] : m_tallies) {
        if (tally.weight > 0 && tally.feature.type != Type::WordPair && tally.feature.type != Type::Venue)
            telling.push_back(&tally);
    }
    std::ranges::sort(telling, std::greater(),
                      [](const Tally* tally) { return std::pair(tally->weight, tally->feature.key); });
    telling.resize(std::min(telling.size(), maxRoughFeatures));

    std::vector<float> scores(m_catalog.publicationCount());
    for (size_t rank = 0; rank < telling.size(); ++rank) {
        progress.check();
        if (rank >= firstFewFeatures && telling[rank]->frequency > tooCommon)
            continue;
        for (const PublicationId id : publicationsWith(telling[rank]->feature))
            scores[indexOf(id)] += telling[rank]->weight;
    }
    return scores;
}

float Profile::score(PublicationId id) const
{
    std::array<float, 5> sums{};
    for (const Feature& feature : featuresOf(id))
        sums.at(size_t(feature.type)) += weightOf(feature.key);
    const auto [words, pairs, authors, venue, topics] = sums;
    // A long title or author list must not fit everything.
    return (words + pairs) * 4 / std::sqrt(8 + float(m_catalog.titleTerms(id).size())) +
           authors / std::sqrt(1 + float(m_catalog.authors(id).size())) + venue + topics;
}

/// The most telling words of a title, as it has them, and with neighbours joined.
QStringList Profile::sharedWords(PublicationId id) const
{
    constexpr size_t mostWords = 5;
    const std::string_view title = m_catalog.title(id);
    const std::vector<Word> words = wordsOf(title);
    std::vector<float> weights;
    weights.reserve(words.size());
    for (const Word& word : words)
        weights.push_back(isStopWord(word.folded) ? 0 : weightOf(keyOfWord(word.folded)));
    std::vector<float> ranked = weights;
    std::ranges::sort(ranked, std::greater());
    const float least = ranked.size() > mostWords ? ranked[mostWords - 1] : 0;
    const auto tells = [&](size_t index) { return weights[index] > 0 && weights[index] >= least; };

    QStringList runs;
    for (size_t index = 0; index < words.size(); ++index) {
        if (!tells(index))
            continue;
        const size_t begin = words[index].begin;
        for (size_t next = index + 1; next < words.size() && words[next].begin <= words[next - 1].end + 1;
             ++next) {
            if (tells(next))
                index = next;
            else if (title[words[next - 1].end] != '-')
                break;
        }
        runs << Tr::tr("“%1”").arg(qt(title.substr(begin, words[index].end - begin)));
    }
    runs.removeDuplicates();
    return runs;
}

QString Profile::reason(PublicationId id) const
{
    std::vector<Feature> features = featuresOf(id);
    std::erase_if(features, [&](const Feature& feature) { return weightOf(feature.key) <= 0; });
    std::ranges::stable_sort(features, std::greater(),
                             [&](const Feature& feature) { return weightOf(feature.key); });
    QStringList people;
    QStringList topics;
    QString venue;
    for (const Feature& feature : features) {
        if (feature.type == Type::Author && people.size() < 2)
            people << qt(withoutHomonymNumber(m_catalog.name(PersonId(feature.id))));
        else if (feature.type == Type::Topic && m_subjects[feature.id].topic->role == Topic::Role::Facet)
            topics << m_subjects[feature.id].topic->label;
        else if (feature.type == Type::Venue)
            venue = qt(m_catalog.venue(VenueId(feature.id)).name);
    }

    QStringList parts;
    if (const QStringList words = sharedWords(id); !words.isEmpty())
        parts << words.join(", ");
    if (!people.isEmpty())
        parts << Tr::tr("also by %1").arg(people.join(", "));
    if (!topics.isEmpty())
        parts << Tr::tr("also on %1").arg(topics.mid(0, 2).join(", "));
    if (!venue.isEmpty())
        parts << Tr::tr("also in %1").arg(venue);
    return parts.isEmpty() ? Tr::tr("in the same field") : parts.join(" · ");
}

} // namespace carrel
