#include "ui/trends/export.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/figures/figure.h"
#include "models/trends/wording.h"
#include "ui/kit/theme.h"
#include "ui/trends/drawing.h"

#include <qcustomplot.h>

namespace carrel {

QSize defaultSizeOf(const Trend& trend)
{
    return {672, std::max(400, 100 + 17 * int(trend.terms.size()))};
}

void checkTrendFileName(const QString& path)
{
    if (!isFigureFile(path) && !path.endsWith(".csv", Qt::CaseInsensitive))
        throw UsageError(
            Tr::tr("The name of a plot ends in .pdf, .svg, .png or .csv, and “%1” does not.").arg(path));
}

void exportTrend(const Trend& trend, const QString& path, QSize size)
{
    checkTrendFileName(path);
    if (!isFigureFile(path))
        return writeFile(path, csvOf(trend));
    if (trend.empty())
        throw Error(whyEmpty(trend));
    size = size.isValid() ? size : defaultSizeOf(trend);
    QFont font("sans-serif"); // which every reader of SVG knows
    font.setPixelSize(12);
    QCustomPlot plot;
    drawTrend(plot, trend, size, themePalette(false), font);
    writeFigure(path, size, valueTitle(trend), [&](QPaintDevice& device) {
        QCPPainter painter(&device);
        painter.setMode(QCPPainter::pmVectorized);
        painter.setMode(QCPPainter::pmNonCosmetic);
        plot.toPainter(&painter, size.width(), size.height());
    });
}

} // namespace carrel
