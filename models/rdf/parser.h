// Runs Serd over one text, up to its first fault. One thread at a time.
#pragma once

#include "models/rdf/handles.h"
#include "models/rdf/names.h"
#include "models/rdf/shorthand.h"
#include "models/rdf/triples.h"

#include <vector>

namespace carrel::rdf {

/// Takes the place of a term that cannot be read, so that the rest of its statement can.
constexpr std::string_view lostIri = "carrel:lost";

/// Whether Serd can be given this text. It lets some malformed UTF-8 pass, and takes a zero byte for the end.
bool isSound(std::string_view text);

struct Fault {
    qint64 line = 1; ///< within the text
    QString cause;
    size_t beforeLastTriple = 0; ///< a mark of the sink
};

class Parser {
public:
    /// A directive beyond the first `directives` is a fault: later chunks would not know of it.
    Parser(Names names, size_t directives, TripleSink& sink)
        : m_names(std::move(names)), m_directivesLeft(directives), m_sink(sink)
    {
    }

    /// Throws Error past a limit. Anonymous nodes of different calls get different numbers.
    std::optional<Fault> parse(const char* text, SerdSyntax syntax);
    /// Whether it is TriG with no fault. To learn more of a fault, parse the original.
    bool parse(const Shorthand& shorthand);

    const Names& names() const { return m_names; }
    /// Gives the names for changing them.
    Names& changeNames();

private:
    template <class Step>
    static SerdStatus guarded(void* handle, Step step);
    SerdNode spelledOut(const SerdNode& node) const;
    bool admitDirective(const SerdNode& iri);
    void fail(qint64 line, const QString& cause);
    void statement(SerdStatementFlags flags, const SerdNode& subject, const SerdNode& predicate,
                   const SerdNode& object, const SerdNode* language);
    void checkDepth(SerdStatementFlags flags, const SerdNode& subject, const SerdNode& object);
    uint32_t generatedNumber(const SerdNode& node) const;
    unsigned codeOf(const SerdNode& predicate);
    Term termOf(const SerdNode& node, std::string& buffer);

    Names m_names;
    const Shorthand* m_shorthand = nullptr;
    size_t m_directivesLeft;
    TripleSink& m_sink;
    TextMap<std::string, unsigned> m_predicates; ///< by prefixed name
    std::vector<uint8_t> m_depths;               ///< by the number that Serd gave a node
    uint32_t m_numbersUsed = 0;
    SerdSyntax m_syntax = SERD_TRIG;
    std::string m_subjectBuffer;
    std::string m_objectBuffer;
    size_t m_lastMark = 0;
    std::optional<Fault> m_fault;
    std::exception_ptr m_thrown;
};

} // namespace carrel::rdf
