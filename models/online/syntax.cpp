#include "models/online/syntax.h"

#include <algorithm>

namespace carrel {

QString sparqlPrefixes()
{
    return "PREFIX dblp: <" + dblpSchema.toString() + ">\n";
}

QString literalTerm(const QString& text)
{
    QString escaped = text;
    escaped.replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'\n', "\\n").replace(u'\r', "\\r");
    return u'"' + escaped + u'"';
}

QString iriTerm(const QString& iri)
{
    if (const QStringView name = QStringView(iri).mid(dblpSchema.size());
        iri.startsWith(dblpSchema) &&
        std::ranges::all_of(name, [](QChar c) { return c.unicode() < 128 && c.isLetter(); }))
        return "dblp:" + name.toString();
    QString term = "<";
    for (const QChar c : iri) {
        if (c <= u' ' || QStringView(u"<>\"{}|^`\\").contains(c))
            term += QString::asprintf("%%%02X", c.unicode());
        else
            term += c;
    }
    return term + u'>';
}

} // namespace carrel
