#include "models/search/completion.h"

#include "models/base/text.h"
#include "models/search/fields.h"
#include "models/search/people.h"
#include "models/search/tokens.h"
#include "models/search/words.h"

namespace carrel {
namespace {

constexpr size_t mostCompletions = 8;
constexpr size_t shortestFieldStart = 2;

std::vector<Completion> valuesStarting(const QueryField& field, const std::string& typed,
                                       const Catalog& catalog, const OwnData& own)
{
    if (field.complete)
        return field.complete(qt(typed), catalog);

    QStringList values = field.values ? field.values(own) : QStringList();
    for (const Named kind : field.names)
        values += own.names(kind);
    values.removeAll(QString());
    values.removeDuplicates();

    const Phrase phrase = Phrase::of(typed, true);
    std::vector<Completion> found;
    for (const QString& value : values) {
        const bool matches = phrase.words.empty() || !matchesIn(value.toStdString(), {&phrase, 1}).empty();
        if (matches && value != qt(typed))
            found.push_back({value, 0, fieldTerm(qt(field.name), value) + u' '});
    }
    return found;
}

std::vector<Completion> fieldsStarting(const std::string& typed)
{
    std::vector<Completion> found;
    for (const QueryField& field : queryFields())
        if (typed.size() >= shortestFieldStart && field.name.starts_with(typed))
            found.push_back({qt(field.name) + u':', 0, qt(field.name) + u':'});
    return found;
}

} // namespace

std::vector<Completion> authorsStarting(const QString& typed, const Catalog& catalog)
{
    std::vector<Completion> found;
    for (const PersonId person : peopleMatching(catalog, typed, mostCompletions)) {
        const size_t works = std::ranges::count_if(
            catalog.publicationsOf(person), [&](PublicationId id) { return catalog.works().contains(id); });
        if (works > 0)
            found.push_back({qt(catalog.name(person)), works, exactTerm(catalog, person) + u' '});
    }
    return found;
}

std::vector<Completion> venuesStarting(const QString& typed, const Catalog& catalog)
{
    const Phrase phrase = Phrase::of(typed.toStdString(), true);
    std::vector<VenueId> venues;
    for (uint32_t index = 1; index < catalog.venueCount(); ++index)
        if (!matchesIn(catalog.venue(VenueId(index)).name, {&phrase, 1}).empty() &&
            catalog.frequency(VenueId(index)) > 0)
            venues.push_back(VenueId(index));
    std::ranges::stable_sort(venues, std::greater(), [&](VenueId venue) { return catalog.frequency(venue); });
    venues.resize(std::min(venues.size(), mostCompletions));

    std::vector<Completion> found;
    found.reserve(venues.size());
    for (const VenueId venue : venues)
        found.push_back({qt(catalog.venue(venue).name), catalog.ofVenue(venue).countShared(catalog.works()),
                         exactTerm(catalog, venue) + u' '});
    return found;
}

std::vector<Completion> completionsFor(const QString& beforeCursor, const Catalog& catalog,
                                       const OwnData& own)
{
    const std::string text = beforeCursor.toStdString();
    const std::vector<Token> tokens = tokensOf(text);
    if (tokens.empty() || tokens.back().end != text.size())
        return {};
    const Token& last = tokens.back();
    const Token* previous = tokens.size() > 1 ? &tokens[tokens.size() - 2] : nullptr;
    const bool inValue = last.type == Token::Type::Value && (last.unclosed || !text.ends_with('"'));

    std::vector<Completion> found;
    size_t termBegin = last.begin;
    if (last.field) {
        found = valuesStarting(*last.field, {}, catalog, own);
    } else if (inValue && previous && previous->field) {
        found = valuesStarting(*previous->field, last.text, catalog, own);
        termBegin = previous->begin;
    } else if (inValue && !last.unclosed) {
        found = fieldsStarting(last.text);
    }
    for (Completion& completion : found)
        completion.text.prepend(qt(text.substr(0, termBegin)));
    return found;
}

} // namespace carrel
