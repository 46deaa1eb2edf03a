#include "models/rdf/parser.h"

#include "models/base/text.h"

#include <QScopeGuard>

#include <charconv>

namespace carrel::rdf {

static constexpr unsigned lostPredicate = ~0U;

bool isSound(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8() && text.find('\0') == std::string_view::npos;
}

Names& Parser::changeNames()
{
    m_predicates.clear();
    return m_names;
}

/// Serd reads on after some faults, and exceptions must not pass through it.
template <class Step>
SerdStatus Parser::guarded(void* handle, Step step)
{
    auto& self = *static_cast<Parser*>(handle);
    try {
        if (!self.m_fault)
            step(self);
    } catch (...) {
        self.m_thrown = std::current_exception();
        self.m_fault.emplace();
    }
    return self.m_fault ? SERD_ERR_BAD_SYNTAX : SERD_SUCCESS;
}

std::optional<Fault> Parser::parse(const char* text, SerdSyntax syntax)
{
    const auto onBase = [](void* handle, const SerdNode* iri) {
        return guarded(handle, [&](Parser& self) {
            if (self.admitDirective(self.spelledOut(*iri)))
                self.changeNames().setBase(textOf(self.spelledOut(*iri)));
        });
    };
    const auto onPrefix = [](void* handle, const SerdNode* prefix, const SerdNode* iri) {
        return guarded(handle, [&](Parser& self) {
            if (self.admitDirective(self.spelledOut(*iri)))
                self.changeNames().setPrefix(textOf(*prefix), textOf(self.spelledOut(*iri)));
        });
    };
    const auto onStatement = [](void* handle, SerdStatementFlags flags, const SerdNode*,
                                const SerdNode* subject, const SerdNode* predicate, const SerdNode* object,
                                const SerdNode*, const SerdNode* language) {
        return guarded(handle,
                       [&](Parser& self) { self.statement(flags, *subject, *predicate, *object, language); });
    };
    const auto onError = [](void* handle, const SerdError* error) {
        return guarded(handle, [&](Parser& self) {
            const QString detail = QString::vasprintf(error->fmt, *error->args).simplified();
            self.fail(error->line, Tr::tr("Bad syntax: %1.").arg(detail));
        });
    };

    m_syntax = syntax;
    m_fault.reset();
    m_numbersUsed += m_depths.size();
    m_depths.clear();
    m_lastMark = m_sink.mark();
    const ReaderHandle reader(serd_reader_new(syntax, this, nullptr, onBase, onPrefix, onStatement, nullptr));
    serd_reader_set_strict(reader.get(), true);
    serd_reader_set_error_sink(reader.get(), onError, this);
    // Even the status that Serd calls non-fatal means that it stopped early.
    if (*text != '\0' && serd_reader_read_string(reader.get(), bytesOf(text)) != SERD_SUCCESS)
        fail(1, Tr::tr("This is not a statement."));
    if (m_thrown)
        std::rethrow_exception(m_thrown);
    return m_fault;
}

bool Parser::parse(const Shorthand& shorthand)
{
    m_shorthand = &shorthand;
    const auto forget = qScopeGuard([this] { m_shorthand = nullptr; });
    return shorthand.text() && !parse(shorthand.text(), SERD_TRIG);
}

SerdNode Parser::spelledOut(const SerdNode& node) const
{
    return m_shorthand ? m_shorthand->spelledOut(node) : node;
}

void Parser::fail(qint64 line, const QString& cause)
{
    if (!m_fault)
        m_fault = {std::max<qint64>(line, 1), cause, m_lastMark};
}

bool Parser::admitDirective(const SerdNode& iri)
{
    if (m_directivesLeft == 0 || iri.type != SERD_URI)
        fail(1, Tr::tr("This prefix or base cannot be read."));
    else
        --m_directivesLeft;
    return !m_fault;
}

void Parser::statement(SerdStatementFlags flags, const SerdNode& subject, const SerdNode& predicate,
                       const SerdNode& object, const SerdNode* language)
{
    if (object.type == SERD_BLANK || (flags & SERD_ANON_O_BEGIN))
        checkDepth(flags, subject, object);
    const unsigned code = codeOf(spelledOut(predicate));
    m_lastMark = m_sink.mark();
    if (code == 0)
        return;
    const Term from = termOf(spelledOut(subject), m_subjectBuffer);
    Term to = termOf(spelledOut(object), m_objectBuffer);
    if (language)
        to.language = textOf(*language);
    if (m_fault || from.kind == Term::Kind::Lost)
        return;
    if (code == lostPredicate)
        m_sink.damage(from);
    else
        m_sink.add(from, code, to);
}

/// Serd recurses, so deep nesting must stop here, before it fills the stack.
void Parser::checkDepth(SerdStatementFlags flags, const SerdNode& subject, const SerdNode& object)
{
    const bool deeper = flags & (SERD_ANON_O_BEGIN | SERD_LIST_O_BEGIN);
    const uint32_t inner = generatedNumber(object);
    if (inner == 0) {
        if (deeper)
            fail(1, Tr::tr("This is not a statement."));
        return;
    }
    m_depths.resize(std::max<size_t>(m_depths.size(), inner + 1));
    const uint32_t outer = generatedNumber(subject);
    m_depths[inner] = outer < m_depths.size() ? m_depths[outer] : 0;
    if (deeper)
        ++m_depths[inner];
    if (m_depths[inner] > deepestNesting)
        throw nestedTooDeeply();
}

/// Serd names nodes without a label "b1", "b2" and so on, and respells such labels with a capital.
uint32_t Parser::generatedNumber(const SerdNode& node) const
{
    const std::string_view label = textOf(node);
    uint32_t number = 0;
    if (node.type == SERD_BLANK && m_syntax != SERD_NQUADS && label.starts_with('b'))
        std::from_chars(label.data() + 1, label.data() + label.size(), number);
    return number;
}

unsigned Parser::codeOf(const SerdNode& predicate)
{
    const bool prefixed = predicate.type == SERD_CURIE;
    if (prefixed)
        if (const auto known = m_predicates.find(textOf(predicate)); known != m_predicates.end())
            return known->second;
    const Term term = termOf(predicate, m_objectBuffer);
    const unsigned code = term.kind == Term::Kind::Lost ? lostPredicate : m_sink.predicate(term.text);
    if (prefixed && !m_fault)
        m_predicates.emplace(textOf(predicate), code);
    return code;
}

Term Parser::termOf(const SerdNode& node, std::string& buffer)
{
    const std::string_view text = textOf(node);
    if (text.size() > longestTerm)
        fail(1, termTooLong());
    switch (node.type) {
    case SERD_URI: return text == lostIri ? Term() : Term{Term::Kind::Iri, m_names.resolve(node, buffer)};
    case SERD_CURIE:
        if (const auto iri = m_names.expand(text, buffer))
            return {Term::Kind::Iri, *iri};
        fail(1, Tr::tr("“%1” has no declared prefix.").arg(qt(text.substr(0, 80))));
        return {};
    case SERD_BLANK:
        if (const uint32_t number = generatedNumber(node)) {
            m_depths.resize(std::max<size_t>(m_depths.size(), number + 1));
            return {.kind = Term::Kind::Anonymous, .number = m_numbersUsed + number};
        }
        if (text.size() > 1 && text[0] == 'b' && std::isdigit(uint8_t(text[1]))) // as Serd does for Turtle
            return {Term::Kind::Blank, buffer.assign("B").append(text.substr(1))};
        return {Term::Kind::Blank, text};
    default: return {Term::Kind::Literal, text};
    }
}

} // namespace carrel::rdf
