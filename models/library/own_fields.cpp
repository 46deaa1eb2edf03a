// Answers the fields of a query that ask about the user's work and the sources. Their rows are in
// models/search/fields.cpp.
#include "models/library/own_fields.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/edits/overview.h"
#include "models/library/library.h"
#include "models/library/novelty.h"
#include "models/search/fields.h"

#include <QSet>

namespace carrel {
namespace {

constexpr auto plainMarks = std::to_array<std::pair<std::string_view, Property>>({
    {"starred", Property::Star},
    {"noted", Property::Note},
    {"pdf", Property::Pdf},
    {"tagged", Property::Tagged},
    {"included", Property::Member},
    {"excluded", Property::Excluded},
    {"own", Property::Own},
    {"corrected", Property::Correction},
    {"cited", Property::Key},
});

template <class Items>
QStringList namesOfAll(const Items& items)
{
    QStringList names;
    for (const auto& item : items)
        names << item.name;
    return names;
}

class SnapshotData : public OwnData {
public:
    SnapshotData(const Snapshot& snapshot, Syntax syntax)
        : m_snapshot(snapshot), m_user(snapshot.user), m_syntax(syntax)
    {
    }

    Selection select(const QString& query)
    {
        TermResolver resolver = m_snapshot.topics.resolver();
        resolver.own = this;
        return carrel::select(parseQuery(query.toStdString(), m_syntax), m_snapshot.catalog, resolver,
                              m_syntax);
    }

    Selection inList(const Query& term) override
    {
        const SavedSearch* search = m_user.findSearch(qt(term.value));
        return search ? hits(*search) : members(term);
    }

    Selection excludedFrom(const Query& term) override
    {
        return m_user.excluded(m_user.collection(qt(term.value)).id);
    }

    Selection excludedBecause(const Query& term) override { return saying(Property::Excluded, term); }

    Selection newIn(const Query& term) override
    {
        const SavedSearch& search = m_user.search(qt(term.value));
        return unseen(m_user, hits(search), search);
    }

    Selection noted(const Query& term) override { return saying(Property::Note, term); }

    Selection tagged(const Query& term) override
    {
        QSet<ListId> lists;
        for (const Tag* tag : named(m_user.tags(), term))
            lists.insert(tag->id);
        return inLists(Property::Tagged, lists);
    }

    Selection marked(const Query& term) override
    {
        const std::string mark = asciiLower(term.value);
        for (const auto& [name, property] : plainMarks)
            if (name == mark)
                return m_user.having(property);
        for (const ReadingStatus status : readingStatuses) {
            if (statusName(status) == mark) {
                Selection selection = atLeast(status);
                return selection -= atLeast(ReadingStatus(int(status) + 1));
            }
        }
        throw UsageError(
            Tr::tr("“is:%1” means nothing. Use one of: %2.").arg(qt(mark), markNames().join(", ")));
    }

    Selection fromSource(const Query& term) override
    {
        const std::vector<Source>& all = m_snapshot.sources;
        const auto exact = std::ranges::find(all, qt(term.value), &Source::name);
        const auto sources = exact == all.end() ? named(all, term) : std::vector{&*exact};
        if (sources.empty())
            throw UsageError(Tr::tr("There is no source “%1”.").arg(qt(term.value)));
        Selection selection = nothing();
        for (const Source* source : sources)
            selection |= publicationsFrom(m_snapshot.catalog, source - all.data());
        return selection;
    }

    Selection withCitationKey(const Query& term) override
    {
        Selection selection = nothing();
        if (const auto id = m_user.findKey(term.value))
            for (const PublicationId version : {*id, m_snapshot.catalog.workOf(*id)})
                selection.insert(version);
        return selection;
    }

    QStringList names(Named kind) const override
    {
        switch (kind) {
        case Named::Collection: return namesOfAll(m_user.collections());
        case Named::Search: return namesOfAll(m_user.searches());
        case Named::Tag: return namesOfAll(m_user.tags());
        case Named::Source: return namesOfAll(m_snapshot.sources);
        case Named::Topic: return topicNames();
        }
        return {};
    }

    QStringList marks() const override { return markNames(); }

    QStringList reasons() const override
    {
        QStringList all;
        for (const Collection& collection : m_user.collections())
            for (const auto& [reason, count] : exclusionReasons(m_user, collection.id))
                all << reason;
        return all;
    }

private:
    QStringList topicNames() const
    {
        QStringList names;
        for (const Topic& topic : m_snapshot.topics.definitions().all())
            if (topic.role != Topic::Role::Part)
                names << qt(topic.name);
        return names;
    }

    Selection nothing() const { return Selection(m_snapshot.catalog.publicationCount()); }

    /// The one with the term's name. While it is being typed, all whose name starts so.
    template <class Item>
    std::vector<const Item*> named(const std::vector<Item>& all, const Query& term) const
    {
        std::vector<const Item*> found;
        for (const Item& one : all) {
            if (sameName(one.name, qt(term.value)))
                return {&one};
            if (m_syntax == Syntax::Forgiving && term.match == Query::Match::Prefix &&
                one.name.startsWith(qt(term.value), Qt::CaseInsensitive))
                found.push_back(&one);
        }
        return found;
    }

    Selection inLists(Property property, const QSet<ListId>& lists) const
    {
        return m_user.having(property, [&](const Fact& fact) { return lists.contains(fact.key.object); });
    }

    Selection members(const Query& term) const
    {
        auto collections = named(m_user.collections(), term);
        if (collections.empty())
            collections = {&m_user.collection(qt(term.value))};
        QSet<ListId> lists;
        for (const Collection* collection : collections)
            for (const Collection& below : m_user.subtree(collection->id))
                lists.insert(below.id);
        return inLists(Property::Member, lists);
    }

    Selection hits(const SavedSearch& search)
    {
        const auto [known, isFirst] = m_hits.try_emplace(search.id);
        if (isFirst)
            known->second = select(search.query);
        if (!known->second)
            throw UsageError(Tr::tr("The saved search “%1” refers to itself.").arg(search.name));
        return *known->second;
    }

    Selection saying(Property property, const Query& term) const
    {
        const std::string words = fold(term.value);
        // Spaces around the text and the words make them match from the start of a word, or as whole words.
        const bool isPrefix = term.match == Query::Match::Prefix || words.empty();
        const std::string wanted = ' ' + words + (isPrefix ? "" : " ");
        return m_user.having(property, [&](const Fact& fact) {
            const QByteArray text = property == Property::Note ? fact.value : unfilled(fact.value);
            return (' ' + fold(text.toStdString()) + ' ').find(wanted) != std::string::npos;
        });
    }

    Selection atLeast(ReadingStatus status) const
    {
        if (status == ReadingStatus::Unread)
            return m_snapshot.catalog.allVersions();
        return m_user.having(Property::Status,
                             [&](const Fact& fact) { return fact.value.toInt() >= int(status); });
    }

    const Snapshot& m_snapshot;
    const UserData& m_user;
    Syntax m_syntax;
    std::map<ListId, std::optional<Selection>> m_hits; ///< empty while it is being worked out
};

} // namespace

QStringList markNames()
{
    QStringList names;
    for (const ReadingStatus status : readingStatuses)
        names += qt(statusName(status));
    for (const auto& [name, property] : plainMarks)
        names += qt(name);
    return names;
}

Selection Snapshot::select(const QString& query, Syntax syntax) const
{
    return SnapshotData(*this, syntax).select(query);
}

std::vector<Completion> completionsFor(const QString& beforeCursor, const Snapshot& snapshot)
{
    return completionsFor(beforeCursor, snapshot.catalog, SnapshotData(snapshot, Syntax::Forgiving));
}

} // namespace carrel
