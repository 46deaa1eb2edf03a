#include "ui/search/query_help.h"

#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QUrl>

namespace carrel {

QueryHelp::QueryHelp(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Query Help"));
    const std::vector<std::pair<QStringList, QString>> forms{
        {{"distrib train"},
         tr("Each word starts a word of the title, an author’s name, the venue or the abstract")},
        {{"\"deep learning\"", "\"gpu\""}, tr("That phrase, or that whole word")},
        {{"mpi OR nccl", "gpu -survey"}, tr("Either; without. Brackets group")},
        {{"title:sparse", "author:panda", "venue:(sc OR ics)"}, tr("In one field")},
        {{"author:=\"Torsten Hoefler\""}, tr("Exactly that author or venue, and no namesake")},
        {{"year:2020", "year:2018..2022", "year:2020.."}, tr("Years")},
        {{"type:article", "type:preprint"}, tr("Kinds of publication")},
        {{"10.1145/3236367.3236381"}, tr("A DOI, arXiv id or dblp address; also after doi: and key:")},
        {{"topic:hpc-dl", "topic:comm"}, tr("The whole field, or one of its topics")},
        {{"in:", "excluded:", "reason:", "new:"},
         tr("In a collection, screened out of it, or new in a saved search")},
        {{"tag:", "note:", "source:", "is:starred", "is:unread"}, tr("Your own marks and sources")},
        {{"versions:all"}, tr("Preprints too that have a published version")},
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
    sheet->setMinimumWidth(112 * fontMetrics().horizontalAdvance(u'x'));
    sheet->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(sheet, &QLabel::linkActivated, this, [this](const QString& link) {
        emit tried(QUrl::fromPercentEncoding(link.toUtf8()));
        accept();
    });
    auto* buttons = makeButtonBox(this, QDialogButtonBox::Close);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(tr("Case and accents never matter. Click an example to try it."),
                                QPalette::PlaceholderText));
    layout->addWidget(sheet);
    layout->addWidget(buttons);
}

} // namespace carrel
