#include "ui/catalog/details/markup.h"

#include "models/base/text.h"
#include "models/record/identifiers.h"
#include "models/record/text/maths.h"
#include "ui/kit/theme.h"

#include <QUrl>

namespace carrel {

static QString anchor(const QString& href, const QString& html)
{
    return "<a style='text-decoration:none' href=\"" + href.toHtmlEscaped() + "\">" + html + "</a>";
}

static QString styled(const QString& style, const QString& html)
{
    return html.isEmpty() ? html : "<span style='" + style + "'>" + html + "</span>";
}

QString Markup::text(std::string_view text)
{
    constexpr qsizetype longest = 10'000;
    const QString all = qt(text);
    return (all.size() > longest ? all.left(longest) + u'…' : all).toHtmlEscaped().replace(u'\n', "<br>");
}

QString Markup::link(const QString& scheme, const QString& target, const QString& html)
{
    return anchor(scheme + u':' + QUrl::toPercentEncoding(target), html);
}

QString Markup::webLink(std::string_view address, const QString& label)
{
    return isWebAddress(address) ? anchor(qt(address), label.toHtmlEscaped()) : QString();
}

QString Markup::paragraph(QStringList html)
{
    html.removeAll(QString());
    return html.isEmpty() ? QString()
                          : "<p style='margin:0 0 7px 0; line-height:108%'>" + html.join("<br>") + "</p>";
}

QString Markup::dotted(QStringList html)
{
    html.removeAll(QString());
    return html.join("&nbsp;&nbsp;·&nbsp; ");
}

QString Markup::muted(const QString& html) const
{
    return styled("color:" + palette.color(QPalette::PlaceholderText).name(), html);
}

QString Markup::warning(const QString& text) const
{
    return styled("color:" + warningColour(palette).name(), text.toHtmlEscaped());
}

QString Markup::badge(const QString& text) const
{
    return styled("background-color:" +
                      blend(palette.color(QPalette::Base), palette.color(QPalette::Link), 0.12).name(),
                  (u' ' + text + u' ').toHtmlEscaped().replace(u' ', "&nbsp;"));
}

QString Markup::highlighted(std::string_view text, std::span<const Phrase> phrases) const
{
    const QString all = qt(text.substr(0, 20'000));
    const auto escaped = [&](int start, int length) {
        return Markup::text(all.mid(start, length).toStdString());
    };
    QString html;
    int at = 0;
    for (const TextRange match : matchesIn(text.substr(0, 20'000), phrases)) {
        html += escaped(at, match.start - at) +
                styled("background-color:" + matchColour(palette).name(QColor::HexArgb),
                       escaped(match.start, match.length));
        at = match.start + match.length;
    }
    return html + escaped(at, -1);
}

QString Markup::linkTo(Subject subject, const QString& html) const
{
    return link(visitScheme, addressOf(catalog, subject), html);
}

QString Markup::entry(PublicationId id, bool withYear) const
{
    const Record record = catalog.record(id);
    const QString where = withYear ? venueAndYear(record) : qt(record.venue);
    return linkTo(id, text(plainTitle(record.title))) + "&nbsp; " + muted(text(where.toStdString()));
}

QString Markup::counts(const std::vector<std::pair<QString, size_t>>& htmlAndCount) const
{
    QString rows;
    for (const auto& [html, count] : htmlAndCount)
        rows += "<tr><td>" + html + "</td><td align=right>" + muted(QLocale().toString(count)) + "</td></tr>";
    return rows.isEmpty() ? rows : "<table width='100%' cellspacing=0 cellpadding=1>" + rows + "</table>";
}

} // namespace carrel
