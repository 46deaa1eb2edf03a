// Topics as named queries: those built in, under those of the user's file. See docs/topics.md.
// Immutable and cheap to copy; any thread.
#pragma once

#include "models/search/query.h"

namespace carrel {

struct Topic {
    /// A whole field, one of the topics that facets show, or a piece that other definitions use.
    enum class Role { Field, Facet, Part };

    std::string name; ///< what follows `topic:`
    QString label;    ///< for people, translated
    Role role = Role::Part;
    QString text; ///< its query as written, which names other definitions with `topic:`
    Query query;
    bool own = false; ///< from the user's file
    int line = 0;     ///< where it starts in its file

    /// `topic:comm`
    QString term() const;
};

class TopicDefinitions {
public:
    TopicDefinitions(); ///< the built-in ones
    /// With the user's definitions laid over them. Throws UsageError, which names the line.
    explicit TopicDefinitions(std::string_view ownText);
    /// With a library's own file, if it has one. Should that be faulty, there are none, and a `problem`.
    static TopicDefinitions load(const QString& libraryFolder);

    /// None refers to itself, however indirectly, or to a name that is not here.
    const std::vector<Topic>& all() const;
    /// The topics that facets, badges and plots show, in order.
    std::vector<const Topic*> facets() const;
    std::vector<const Topic*> fields() const;
    /// Without regard to case. Throws UsageError for an unknown name, or with the `problem`.
    const Topic& named(std::string_view name) const;
    const QString& problem() const;
    /// Its definition, and then those of the parts that it uses, nearest first.
    QString textWithParts(const Topic& topic) const;

    bool operator==(const TopicDefinitions& other) const;

private:
    struct Data;
    explicit TopicDefinitions(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

    std::shared_ptr<const Data> m_data;
};

/// The user's file in a library, which need not exist.
QString ownTopicsPath(const QString& libraryFolder);
/// Throws Error.
QString readTopicsText(const QString& path);
/// Empty if there is no file. Throws Error.
QString ownTopicsText(const QString& libraryFolder);
/// Replaces the user's file; blank text removes it. Throws UsageError for faulty text, or Error.
void saveOwnTopics(const QString& libraryFolder, const QString& text);
/// A definition as a file has it.
QString definitionText(const Topic& topic);

} // namespace carrel
