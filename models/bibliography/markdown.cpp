#include "models/bibliography/markdown.h"

#include "models/base/text.h"
#include "models/bibliography/entry.h"
#include "models/record/identifiers.h"
#include "models/record/text/maths.h"

#include <QRegularExpression>
#include <QUrl>

namespace carrel {

QString markdownText(const QString& text)
{
    static const QRegularExpression marks(R"(([\\`*_\[\]<>#&|~$^@]|^[-+=]|(?<=^\d|^\d\d)[.)]))");
    return qt(withoutControls(text.toStdString())).replace(marks, R"(\\1)");
}

QString markdownLink(const Record& record)
{
    QString title = markdownText(qt(plainTitle(record.title)));
    std::string link = linkOf(record);
    if (!isWebAddress(link) && !record.key.empty())
        link = dblpUrl(record.key);
    if (!isWebAddress(link))
        return title;
    return u'[' + title + "](" + QUrl(qt(link)).toEncoded().replace('(', "%28").replace(')', "%29") + u')';
}

} // namespace carrel
