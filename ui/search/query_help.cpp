#include "ui/search/query_help.h"

#include "models/base/error.h"
#include "models/search/fields.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QUrl>

namespace carrel {
namespace {

struct HelpLine {
    QStringList examples;
    QString meaning;
};

std::vector<HelpLine> helpLines()
{
    std::vector<HelpLine> lines{
        {{"distrib train"},
         Tr::tr("Each word starts a word of the title, an author’s name, the venue or the abstract")},
        {{"\"deep learning\"", "\"gpu\""}, Tr::tr("That phrase, or that whole word")},
        {{"mpi OR nccl", "gpu -survey"}, Tr::tr("Either; without. Brackets group")},
        {{"author:=\"Torsten Hoefler\""}, Tr::tr("Exactly that author or venue, and no namesake")},
    };
    for (const QueryField& field : queryFields()) {
        const QString meaning = Tr::tr(field.help);
        if (lines.back().meaning == meaning)
            lines.back().examples += field.examples;
        else
            lines.push_back({field.examples, meaning});
    }
    return lines;
}

} // namespace

void showQueryHelp(QWidget* parent, Session& session)
{
    QString html = "<table cellpadding=5>";
    for (const auto& [examples, meaning] : helpLines()) {
        html += "<tr><td style='white-space:pre'>";
        for (const QString& example : examples)
            html += QString("<a style='text-decoration:none' href='%1'><code>%2</code></a>    ")
                        .arg(QUrl::toPercentEncoding(example), example.toHtmlEscaped());
        html += "</td><td>" + meaning.toHtmlEscaped() + "</td></tr>";
    }
    auto* sheet = new QLabel(html + "</table>");
    sheet->setWordWrap(true);
    sheet->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    QObject::connect(sheet, &QLabel::linkActivated, sheet, [sheet, &session](const QString& link) {
        session.navigation().goTo(QUrl::fromPercentEncoding(link.toUtf8()));
        sheet->window()->close();
    });
    showSheet(parent, Tr::tr("Query Help"),
              {makeLabel(Tr::tr("Case and accents never matter. Click an example to try it."),
                         QPalette::PlaceholderText),
               sheet},
              {std::max(900, 112 * sheet->fontMetrics().horizontalAdvance(u'x')), 0});
}

} // namespace carrel
