#include "models/search/words.h"

#include "models/base/text.h"
#include "models/search/fields.h"

#include <numeric>

namespace carrel {

std::vector<SearchField> fieldsOf(const Query& term)
{
    const QueryField& field = *term.field;
    if (term.match == Query::Match::Exact && field.select)
        return {};
    std::vector<SearchField> fields = field.wordsIn;
    if (!field.phrasesAlsoIn.empty() && Phrase::of(term.value).words.size() > 1)
        std::ranges::copy(field.phrasesAlsoIn, std::back_inserter(fields));
    return fields;
}

std::vector<Phrase> phrasesOf(const Query& term)
{
    Phrase phrase = Phrase::of(term.value, term.match == Query::Match::Prefix);
    if (!phrase.lastIsPrefix || phrase.words.size() < 2 || term.value.find(' ') != std::string::npos)
        return {phrase};
    const std::string joined = std::accumulate(phrase.words.begin(), phrase.words.end(), std::string());
    // Single letters, as in I/O, are whole words.
    phrase.lastIsPrefix = joined.size() > phrase.words.size();
    return {phrase, {{joined}, phrase.lastIsPrefix}};
}

std::vector<Phrase> wantedPhrases(const Query& query, SearchField field)
{
    if (query.op == Query::Op::Term)
        return std::ranges::count(fieldsOf(query), field) > 0 ? phrasesOf(query) : std::vector<Phrase>();
    std::vector<Phrase> phrases;
    if (query.op != Query::Op::Not)
        for (const Query& operand : query.operands)
            std::ranges::move(wantedPhrases(operand, field), std::back_inserter(phrases));
    return phrases;
}

std::vector<TextRange> matchesIn(std::string_view text, std::span<const Phrase> phrases)
{
    if (phrases.empty())
        return {};
    const std::vector<Word> words = wordsOf(text);
    const auto lengthOf = [&](size_t begin, size_t end) {
        return int(qt(text.substr(begin, end - begin)).size());
    };
    std::vector<TextRange> ranges;
    for (size_t first = 0; first < words.size(); ++first) {
        size_t end = 0;
        for (const Phrase& phrase : phrases) {
            const size_t count = phrase.words.size();
            if (count == 0 || first + count > words.size() ||
                !std::ranges::equal(std::span(words).subspan(first, count - 1),
                                    std::span(phrase.words).first(count - 1), {}, &Word::folded))
                continue;
            const Word& last = words[first + count - 1];
            const std::string& wanted = phrase.words.back();
            if (phrase.lastIsPrefix ? !last.folded.starts_with(wanted) : last.folded != wanted)
                continue;
            // Only in plain ASCII do folded letters line up with the text's.
            const bool linesUp = asciiLower(text.substr(last.begin, last.end - last.begin)) == last.folded;
            end = std::max(end, linesUp ? last.begin + wanted.size() : last.end);
        }
        if (end == 0)
            continue;
        const TextRange range{lengthOf(0, words[first].begin), lengthOf(words[first].begin, end)};
        if (!ranges.empty() && range.start < ranges.back().start + ranges.back().length)
            ranges.back().length =
                std::max(ranges.back().length, range.start + range.length - ranges.back().start);
        else
            ranges.push_back(range);
    }
    return ranges;
}

} // namespace carrel
