// The terms of a shared collection's Turtle, for its writer and its reader alike. Any thread.
#pragma once

#include "models/record/record.h"

#include <span>

namespace carrel::sharing {

constexpr int formatVersion = 1;
constexpr std::string_view collectionSpace = "urn:carrel:collection:";
constexpr std::string_view personSpace = "https://dblp.org/pid/";
constexpr std::string_view orcidSpace = "https://orcid.org/";

inline constexpr auto prefixes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"bibo", "http://purl.org/ontology/bibo/"},
    {"carrel", "urn:carrel:term:"},
    {"dblp", "https://dblp.org/rdf/schema#"},
    {"dcterms", "http://purl.org/dc/terms/"},
    {"owl", "http://www.w3.org/2002/07/owl#"},
    {"prism", "http://prismstandard.org/namespaces/basic/2.1/"},
    {"rdf", "http://www.w3.org/1999/02/22-rdf-syntax-ns#"},
    {"schema", "http://schema.org/"},
    {"skos", "http://www.w3.org/2004/02/skos/core#"},
    {"swrc", "http://swrc.ontoware.org/ontology#"},
    {"xsd", "http://www.w3.org/2001/XMLSchema#"},
});

/// The IRI of a prefixed name such as "dblp:title".
std::string expanded(std::string_view name);

/// Whether it is a web address that Turtle carries unchanged between `<` and `>`.
bool isPlainAddress(std::string_view text);

/// How a field of a record is said in a standard vocabulary. A value that would not come back the same from
/// there, and a field that has no term, is a literal of `ownTerm` instead.
struct FieldTerm {
    std::string_view field;
    std::string_view predicate;
    std::string (*toIri)(std::string_view value) = nullptr; ///< null for a literal
    std::string (*fromIri)(std::string_view iri) = nullptr;
    std::string_view datatype = {};
};
std::span<const FieldTerm> fieldTerms();
/// "carrel:authorOrder" for "author_order".
std::string ownTerm(std::string_view field);

std::string_view classOf(Kind kind);

} // namespace carrel::sharing
