#include "models/search/completion.h"

#include "models/base/text.h"
#include "models/search/people.h"
#include "models/search/tokens.h"
#include "models/search/words.h"

namespace carrel {
namespace {

constexpr size_t mostCompletions = 8;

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

std::vector<Completion> venuesStarting(const Phrase& phrase, const Catalog& catalog)
{
    std::vector<VenueId> venues;
    for (uint32_t index = 1; index < catalog.venueCount(); ++index)
        if (!matchesIn(catalog.venue(VenueId(index)).name, {&phrase, 1}).empty())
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

std::vector<Completion> valuesStarting(const std::string& field, const std::string& typed,
                                       const Catalog& catalog, const FieldValues& valuesOf)
{
    const Phrase phrase = Phrase::of(typed, true);
    if (field == "author")
        return authorsStarting(qt(typed), catalog);
    if (field == "venue")
        return venuesStarting(phrase, catalog);
    QStringList values = field == "versions" ? QStringList{"all"} : valuesOf(field);
    for (size_t kind = 0; field == "type" && kind < kindCount; ++kind)
        values << qt(kindName(Kind(kind)));
    std::vector<Completion> found;
    for (const QString& value : values)
        if (value != qt(typed) &&
            (phrase.words.empty() || !matchesIn(value.toStdString(), {&phrase, 1}).empty()))
            found.push_back({value, 0, fieldTerm(qt(field), value) + u' '});
    return found;
}

} // namespace

std::vector<Completion> completionsFor(const QString& beforeCursor, const Catalog& catalog,
                                       const FieldValues& valuesOf)
{
    const std::string text = beforeCursor.toStdString();
    const std::vector<Token> tokens = tokensOf(text);
    if (tokens.empty() || tokens.back().end != text.size())
        return {};
    const Token& last = tokens.back();
    const Token* field = last.type == Token::Type::Field ? &last
                         : tokens.size() > 1 && tokens.end()[-2].type == Token::Type::Field
                             ? &tokens.end()[-2]
                             : nullptr;
    const bool typing = last.type == Token::Type::Value && (last.unclosed || !text.ends_with('"'));

    std::vector<Completion> found;
    if (field && (field == &last || typing))
        found = valuesStarting(field->text, typing ? last.text : std::string(), catalog, valuesOf);
    else if (typing && !last.unclosed && last.text.size() >= 2)
        for (const std::string_view name : queryFields)
            if (name.starts_with(last.text))
                found.push_back({qt(name) + u':', 0, qt(name) + u':'});
    for (Completion& completion : found)
        completion.text.prepend(qt(std::string_view(text).substr(0, (field ? field : &last)->begin)));
    return found;
}

} // namespace carrel
