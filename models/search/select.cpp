// Answers a query from a catalog.
#include "models/base/error.h"
#include "models/base/text.h"
#include "models/record/identifiers.h"
#include "models/search/words.h"

namespace carrel {
namespace {

bool asksForAllVersions(const Query& query)
{
    return query.op == Query::Op::Term
               ? query.field == "versions"
               : query.op != Query::Op::Not && std::ranges::any_of(query.operands, asksForAllVersions);
}

struct Evaluator {
    const Catalog& catalog;
    const TermResolver& resolver;
    Syntax syntax;
    bool allVersions;
    std::vector<PublicationId> retitled =
        allVersions ? std::vector<PublicationId>() : catalog.retitledVersions();

    const Selection& everything() const { return allVersions ? catalog.allVersions() : catalog.works(); }
    Selection nothing() const { return Selection(catalog.publicationCount()); }

    Selection evaluate(const Query& query, bool negated = false) const
    {
        if (query.op == Query::Op::Term)
            return forgivenTerm(query, negated);
        Selection result = query.op == Query::Op::Or ? nothing() : everything();
        for (const Query& operand : query.operands) {
            if (query.op == Query::Op::And)
                result &= evaluate(operand, negated);
            else if (query.op == Query::Op::Or)
                result |= evaluate(operand, negated);
            else
                result -= evaluate(operand, !negated);
        }
        return result;
    }

    Selection forgivenTerm(const Query& query, bool negated) const
    {
        try {
            return term(query, negated);
        } catch (const UsageError&) {
            if (syntax == Syntax::Strict)
                throw;
            return nothing();
        }
    }

    Selection term(const Query& query, bool negated) const
    {
        const std::string& field = query.field;
        // What only looks like an identifier, as "data/model/pipeline" does, is words.
        if (const std::string alias = field.empty() ? parseAlias(query.value) : std::string(); !alias.empty())
            if (Selection found = withAlias(alias); !found.empty())
                return found;
        if (const std::vector<SearchField> fields = fieldsOf(query); !fields.empty()) {
            Selection result = nothing();
            for (const Phrase& phrase : phrasesOf(query))
                for (const SearchField one : fields)
                    result |= one == SearchField::Title && !negated ? inAnyTitle(phrase)
                                                                    : catalog.match(one, phrase);
            return result;
        }
        if (field == "author") {
            const auto person = catalog.findPerson(query.value);
            return person ? Selection(catalog.publicationCount(), catalog.publicationsOf(*person))
                          : nothing();
        }
        if (field == "venue") {
            const auto venue = catalog.findVenue(query.value);
            return venue ? catalog.ofVenue(*venue) : nothing();
        }
        if (field == "year")
            return years(query.value);
        if (field == "type")
            return kinds(asciiLower(query.value));
        if (field == "doi")
            return withAlias("doi:" + asciiLower(parseDoi(query.value))) |=
                   withAlias(parseAlias(query.value));
        if (field == "key") {
            Selection result = withAlias("dblp:" + query.value) |= withAlias(parseAlias(query.value));
            return resolver ? result |= resolver(query) : result;
        }
        if (field == "versions" && query.value != "all" && syntax == Syntax::Strict)
            throw UsageError(Tr::tr("“versions:” takes only “all”."));
        if (field == "versions")
            return everything();
        if (!resolver)
            throw UsageError(Tr::tr("“%1:” cannot be used here.").arg(qt(field)));
        Selection result = resolver(query);
        if (field == "source" && !allVersions) // a source's preprint counts as its work
            (Selection(result) -= catalog.works()).forEach([&](PublicationId id) {
                result.insert(catalog.workOf(id));
            });
        return result;
    }

    /// The words of another version lead to its work, but hide none: "-poster" keeps the full paper.
    Selection inAnyTitle(const Phrase& phrase) const
    {
        Selection found = catalog.match(SearchField::Title, phrase);
        for (const PublicationId version : retitled)
            if (found.contains(version))
                found.insert(catalog.workOf(version));
        return found;
    }

    Selection withAlias(const std::string& alias) const
    {
        Selection result = nothing();
        for (const PublicationId id : catalog.find(alias))
            result.insert(allVersions ? id : catalog.workOf(id));
        return result;
    }

    Selection years(const std::string& value) const
    {
        if (value == "none")
            return catalog.ofYears(0, 0);
        // While it is typed, "20" stands for 2000 to 2099.
        const auto bound = [&](QString digits, QChar filler) {
            const bool halfTyped = syntax == Syntax::Forgiving || digits.isEmpty();
            if (digits.size() > 4 || (digits.size() < 4 && !halfTyped) ||
                !std::ranges::all_of(digits, [](QChar c) { return c >= u'0' && c <= u'9'; }))
                throw UsageError(Tr::tr("“%1” is no year. Write year:2020, year:2018..2022 or year:2020..")
                                     .arg(qt(value)));
            return std::max(1, digits.leftJustified(4, filler).toInt());
        };
        QString text = qt(value).replace(u'-', "..").replace(u'–', "..");
        if (syntax == Syntax::Forgiving && text.count(u'.') == 1 && text.endsWith(u'.'))
            text += u'.';
        const qsizetype dots = text.indexOf("..");
        const int first = bound(text.left(dots), u'0');
        const int last = bound(dots < 0 ? text : text.mid(dots + 2), u'9');
        if (first > last && syntax == Syntax::Strict)
            throw UsageError(Tr::tr("The years in “%1” are the wrong way round.").arg(qt(value)));
        return catalog.ofYears(first, first > last ? INT16_MAX : last);
    }

    Selection kinds(const std::string& value) const
    {
        Selection result = nothing();
        QStringList names;
        bool known = false;
        for (size_t index = 0; index < kindCount; ++index) {
            const std::string_view name = kindName(Kind(index));
            names << qt(name);
            if (name == value || (syntax == Syntax::Forgiving && name.starts_with(value))) {
                result |= catalog.ofKind(Kind(index));
                known = true;
            }
        }
        if (!known)
            throw UsageError(
                Tr::tr("There is no type “%1”. The types are: %2.").arg(qt(value), names.join(", ")));
        return result;
    }
};

} // namespace

Selection select(const Query& query, const Catalog& catalog, const TermResolver& resolver, Syntax syntax)
{
    const Evaluator evaluator{catalog, resolver, syntax, asksForAllVersions(query)};
    Selection result = evaluator.everything();
    return result &= evaluator.evaluate(query);
}

} // namespace carrel
