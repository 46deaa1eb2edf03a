// Serd takes the same time for each byte, and most bytes of a dump are in long, plain terms. So it is given a
// text in which a short stand-in takes the place of each. It still decides on the grammar, and reads every
// term that is not plain. One thread at a time.
#pragma once

#include "models/rdf/handles.h"

#include <vector>

namespace carrel::rdf {

class Shorthand {
public:
    /// Of Turtle or TriG that `isSound`, and that outlasts this. Its line numbers are not kept.
    explicit Shorthand(const std::string& original);

    /// Null if the original has anything unusual, such as a fault or a long string.
    const char* text() const { return m_isWhole ? m_text.get() : nullptr; }

    /// The term that a node of `text` stands for. Unlike Serd's own, its text does not end in a zero byte.
    SerdNode spelledOut(const SerdNode& node) const
    {
        if (node.n_bytes != 1 + digits || node.buf[0] != mark || node.type == SERD_BLANK)
            return node;
        size_t number = 0;
        for (size_t place = 1; place <= digits; ++place)
            number = number * radix + (node.buf[place] - zero);
        const Term& term = m_terms[number];
        return {bytesOf(term.start), term.size, term.size, 0, term.type};
    }

private:
    // A stand-in is the mark and a number, in letters that may stand in an IRI and in a string.
    static constexpr char mark = '!';
    static constexpr char zero = '?';
    static constexpr size_t radix = 29; // from “?” to “[”
    static constexpr size_t digits = 3;

    struct Term {
        const char* start;
        uint32_t size;
        SerdType type;
    };

    // Each gives the end of what it has taken from the original, or null to give up.
    const char* takeIri(const char* at);
    const char* takeString(const char* at);
    const char* takeWord(const char* at);
    void copy(const char* begin, const char* end);
    bool addStandIn(const char* begin, const char* end, SerdType type);

    std::unique_ptr<char[]> m_text;
    char* m_end;
    std::vector<Term> m_terms;
    bool m_isWhole = false;
};

} // namespace carrel::rdf
