// What some publications have in common, less what some unwanted ones have, as weighted features.
// Immutable; any thread.
#pragma once

#include "models/base/hash.h"
#include "models/search/topics/topics.h"

namespace carrel {

struct Feature {
    enum class Type : uint8_t { Word, WordPair, Author, Venue, Topic };
    Type type = Type::Word;
    uint64_t key = 0;
    uint32_t id = 0; ///< of the term, person or venue; a topic's place; a pair's second term
};

/// How often a feature occurs, and what it therefore counts for.
struct FeatureTally {
    Feature feature;
    uint32_t wanted = 0;
    uint32_t unwanted = 0;
    size_t frequency = 0; ///< in the catalog
    float weight = 0;
};

class Profile {
public:
    /// `topics` are those of `catalog`. Both must outlive the profile.
    Profile(const Catalog& catalog, const Topics& topics, std::span<const PublicationId> wanted,
            std::span<const PublicationId> unwanted);

    /// About how well each publication fits, by id: quick, but blind to most of what `score` sees.
    std::vector<float> roughScores(const Progress& progress) const;
    /// Higher for a better fit.
    float score(PublicationId id) const;
    /// What a publication shares with the wanted ones, in a line for people.
    QString reason(PublicationId id) const;

private:
    using Type = Feature::Type;
    using Tally = FeatureTally;
    struct Subject {
        const Topic* topic = nullptr;
        const Selection* selection = nullptr;
        size_t size = 0;
    };

    std::vector<Feature> featuresOf(PublicationId id) const;
    size_t frequencyOf(const Feature& feature) const;
    void count(std::span<const PublicationId> ids, uint32_t Tally::* counter);
    float weightOf(uint64_t key) const;
    std::vector<PublicationId> publicationsWith(const Feature& feature) const;
    QStringList sharedWords(PublicationId id) const;

    const Catalog& m_catalog;
    size_t m_publications = m_catalog.allVersions().count();
    std::vector<Subject> m_subjects;
    tsl::robin_map<uint64_t, Tally> m_tallies;
};

} // namespace carrel
