#include "ui/search/query_help.h"

#include "models/base/error.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QUrl>

namespace carrel {

void showQueryHelp(QWidget* parent, Session& session)
{
    const std::vector<std::pair<QStringList, QString>> forms{
        {{"distrib train"},
         Tr::tr("Each word starts a word of the title, an author’s name, the venue or the abstract")},
        {{"\"deep learning\"", "\"gpu\""}, Tr::tr("That phrase, or that whole word")},
        {{"mpi OR nccl", "gpu -survey"}, Tr::tr("Either; without. Brackets group")},
        {{"title:sparse", "author:panda", "venue:(sc OR ics)"}, Tr::tr("In one field")},
        {{"author:=\"Torsten Hoefler\""}, Tr::tr("Exactly that author or venue, and no namesake")},
        {{"year:2020", "year:2018..2022", "year:2020.."}, Tr::tr("Years")},
        {{"type:article", "type:preprint"}, Tr::tr("Kinds of publication")},
        {{"10.1145/3236367.3236381"}, Tr::tr("A DOI, arXiv id or dblp address; also after doi: and key:")},
        {{"topic:hpc-dl", "topic:comm"}, Tr::tr("The whole field, or one of its topics")},
        {{"in:", "excluded:", "reason:", "new:"},
         Tr::tr("In a collection, screened out of it, or new in a saved search")},
        {{"tag:", "note:", "source:", "is:starred", "is:unread"}, Tr::tr("Your own marks and sources")},
        {{"versions:all"}, Tr::tr("Every version of a work, such as its preprint")},
    };
    QString html = "<table cellpadding=5>";
    for (const auto& [examples, meaning] : forms) {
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
        session.navigate(QUrl::fromPercentEncoding(link.toUtf8()));
        sheet->window()->close();
    });
    showSheet(parent, Tr::tr("Query Help"),
              {makeLabel(Tr::tr("Case and accents never matter. Click an example to try it."),
                         QPalette::PlaceholderText),
               sheet},
              {std::max(900, 112 * sheet->fontMetrics().horizontalAdvance(u'x')), 0});
}

} // namespace carrel
