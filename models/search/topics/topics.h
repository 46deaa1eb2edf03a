// Which publications of one catalog belong to which topic. Cheap to copy, and copies share what was
// worked out; any thread.
#pragma once

#include "models/search/topics/definitions.h"

#include <QStringList>

namespace carrel {

struct TopicMatch {
    const Topic* topic = nullptr; ///< lasts as long as its definitions
    /// What made it match: words of the title as they are written there, and the venue's name.
    QStringList reasons;
};

class Topics {
public:
    /// Works out nothing yet.
    explicit Topics(Catalog catalog = {}, TopicDefinitions definitions = {});

    /// These topics, with what they have worked out, if that holds for the arguments too; or else new ones.
    Topics updated(const Catalog& catalog, const TopicDefinitions& definitions) const;

    const TopicDefinitions& definitions() const;

    /// What `topic:name` selects, in all versions. Worked out on first use, so keep that off the GUI
    /// thread. Throws UsageError.
    const Selection& selection(std::string_view name) const;

    /// The fields and facet topics of one publication. Takes the same short time in any catalog.
    std::vector<TopicMatch> of(PublicationId id) const;

    /// Answers `topic:` terms, for queries that do without the user's data, such as an import's filter.
    TermResolver resolver() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace carrel
