// What every RDF syntax is parsed to, and the limits that hold for all of them. Any thread.
#pragma once

#include "models/base/error.h"

#include <string_view>

namespace carrel::rdf {

constexpr int deepestNesting = 200;
constexpr size_t longestTerm = 250'000;

struct Term {
    enum class Kind : uint8_t {
        Literal,
        Iri,       ///< absolute
        Blank,     ///< with its label as text
        Anonymous, ///< a blank node that has only a number, and is not mentioned outside its chunk
        Lost,      ///< stands for an object that could not be read
    };
    Kind kind = Kind::Lost;
    std::string_view text;
    std::string_view language;
    uint32_t number = 0;
};

/// Takes what a parser finds. The texts are valid during the call only.
class TripleSink {
public:
    virtual ~TripleSink() = default;

    /// The code by which `add` is to name this predicate, or 0 to drop its triples unseen.
    virtual unsigned predicate(std::string_view iri) = 0;
    virtual void add(const Term& subject, unsigned predicate, const Term& object) = 0;
    /// Something that was said of `subject` could not be read.
    virtual void damage(const Term& subject) = 0;
    virtual void skip(qint64 line, const QString& cause) = 0;

    /// `rollBack` takes back what `add` and `damage` did since `mark` gave its argument.
    virtual size_t mark() const = 0;
    virtual void rollBack(size_t mark) = 0;
};

inline Error nestedTooDeeply()
{
    return Error(Tr::tr("It is nested more than %L1 levels deep.").arg(deepestNesting));
}

inline QString termTooLong()
{
    return Tr::tr("A value is longer than %L1 bytes.").arg(longestTerm);
}

} // namespace carrel::rdf
