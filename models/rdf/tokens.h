// Just enough of Turtle's tokens to tell where its statements end, also in damaged text. Any thread.
#pragma once

#include <string_view>

namespace carrel::rdf {

/// A long string that has not ended after this many bytes is taken to have lost its closing quotes.
constexpr size_t longStringReach = 16 << 20;

struct Token {
    enum class Kind {
        End,
        Iri,
        String,
        Unclosed,  ///< an IRI or a string, up to the end of its line
        Undecided, ///< the same, for a long string whose end may lie beyond the text
        Word,      ///< a prefixed name, blank node label, number, keyword or language tag
        Directive, ///< a whole @prefix or @base, in either spelling
        Stop,
        OpenGraph,
        CloseGraph,
        Punctuation,
    };
    Kind kind = Kind::End;
    size_t begin = 0;
    size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
};

/// The first token from `at` on, which must not be inside a token or a comment.
Token nextToken(std::string_view text, size_t at);

/// A place from `at` on, and at most `limit`, before which no long string, directive or graph starts or ends.
/// Every line before it starts between two tokens, and so can be passed over unread.
size_t nextNotable(std::string_view text, size_t at, size_t limit);

size_t countLines(std::string_view text);

} // namespace carrel::rdf
