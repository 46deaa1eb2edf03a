// The pieces of rich text that pages are made of. Arguments are plain text unless named `html`. Any thread.
#pragma once

#include "models/search/words.h"
#include "models/session/subject.h"

#include <QPalette>

namespace carrel {

// Links within Carrel are one of these schemes, a colon, and percent-encoded text.
inline const QString visitScheme = "visit"; ///< the address of a subject
inline const QString queryScheme = "query";
inline const QString narrowScheme = "narrow";
inline const QString networkScheme = "network"; ///< the address of an author

struct Markup {
    const Catalog& catalog;
    const QPalette& palette;

    static QString text(std::string_view text);
    static QString link(const QString& scheme, const QString& target, const QString& html);
    /// Only a web address becomes a link.
    static QString webLink(std::string_view address, const QString& label);
    /// Lines or parts with a dot between them; empty ones are left out.
    static QString paragraph(QStringList html);
    static QString dotted(QStringList html);

    QString muted(const QString& html) const;
    QString warning(const QString& text) const;
    QString badge(const QString& text) const;
    QString highlighted(std::string_view text, std::span<const Phrase> phrases) const;

    QString linkTo(Subject subject, const QString& html) const;
    /// Its linked title, venue and year.
    QString entry(PublicationId id, bool withYear = true) const;
    /// Rows of a linked name and a count.
    QString counts(const std::vector<std::pair<QString, size_t>>& htmlAndCount) const;
};

} // namespace carrel
