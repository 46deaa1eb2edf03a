// Text as the terms that SPARQL and Turtle write alike, so that it can never be read as syntax. Any thread.
#pragma once

#include <QString>

namespace carrel {

inline constexpr QStringView dblpSchema = u"https://dblp.org/rdf/schema#";

/// Declares `dblp:`, in a query or in Turtle.
QString sparqlPrefixes();

QString literalTerm(const QString& text);
QString iriTerm(const QString& iri);

} // namespace carrel
