// The terms of a query that ask about the user's work, the sources and the topics.
#include "models/base/error.h"
#include "models/base/text.h"
#include "models/library/library.h"
#include "models/library/novelty.h"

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

class Terms {
public:
    Terms(const Snapshot& snapshot, Syntax syntax)
        : m_snapshot(snapshot), m_user(snapshot.user), m_syntax(syntax)
    {
    }

    Selection select(const QString& query)
    {
        return carrel::select(
            parseQuery(query.toStdString(), m_syntax), m_snapshot.catalog,
            [this](const Query& term) { return resolve(term); }, m_syntax);
    }

private:
    Selection resolve(const Query& term)
    {
        const QString name = qt(term.value);
        if (term.field == "topic")
            return m_snapshot.topics.selection(term.value);
        if (term.field == "in")
            return m_user.findSearch(name) ? hits(m_user.search(name)) : members(term);
        if (term.field == "new")
            return unseen(m_user, hits(m_user.search(name)), m_user.search(name));
        if (term.field == "excluded")
            return m_user.excluded(m_user.collection(name).id);
        if (term.field == "tag")
            return tagged(term);
        if (term.field == "note" || term.field == "reason")
            return saying(term.field == "note" ? Property::Note : Property::Excluded, term);
        if (term.field == "is")
            return marked(asciiLower(term.value));
        return term.field == "source" ? fromSource(term) : withKey(term.value);
    }

    Selection nothing() const { return Selection(m_snapshot.catalog.publicationCount()); }

    /// The one with the term's name. While it is being typed, all whose name starts so.
    template <class Named>
    std::vector<const Named*> named(const std::vector<Named>& all, const Query& term) const
    {
        std::vector<const Named*> found;
        for (const Named& one : all) {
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

    Selection tagged(const Query& term) const
    {
        QSet<ListId> lists;
        for (const Tag* tag : named(m_user.tags(), term))
            lists.insert(tag->id);
        return inLists(Property::Tagged, lists);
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
        const std::string wanted =
            ' ' + words + (term.match == Query::Match::Prefix || words.empty() ? "" : " ");
        return m_user.having(property, [&](const Fact& fact) {
            return (' ' +
                    fold((property == Property::Note ? fact.value : unfilled(fact.value)).toStdString()) +
                    ' ')
                       .find(wanted) != std::string::npos;
        });
    }

    Selection atLeast(ReadingStatus status) const
    {
        if (status == ReadingStatus::Unread)
            return m_snapshot.catalog.allVersions();
        return m_user.having(Property::Status,
                             [&](const Fact& fact) { return fact.value.toInt() >= int(status); });
    }

    Selection marked(const std::string& mark) const
    {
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

    Selection fromSource(const Query& term) const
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

    Selection withKey(const std::string& key) const
    {
        Selection selection = nothing();
        if (const auto id = m_user.findKey(key))
            for (const PublicationId version : {*id, m_snapshot.catalog.workOf(*id)})
                selection.insert(version);
        return selection;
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
    return Terms(*this, syntax).select(query);
}

} // namespace carrel
