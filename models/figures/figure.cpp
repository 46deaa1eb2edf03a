#include "models/figures/figure.h"

#include "models/base/error.h"
#include "models/base/files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>

namespace carrel {
namespace {

using Paint = std::function<void(QPaintDevice&)>;
constexpr int unitsPerInch = 96;

void writeSvg(QIODevice& device, QSize size, const QString& title, const Paint& paint)
{
    QBuffer drawn;
    QSvgGenerator svg;
    svg.setOutputDevice(&drawn);
    svg.setResolution(unitsPerInch);
    svg.setSize(size);
    svg.setViewBox(QRect({}, size));
    // Qt escapes the title only since 6.5.
    svg.setTitle(QT_VERSION < QT_VERSION_CHECK(6, 5, 0) ? title.toHtmlEscaped() : title);
    svg.setDescription({});
    paint(svg);
    // Qt passes on the characters that XML cannot hold.
    static const QRegularExpression illegal(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])");
    writeAll(device, QString::fromUtf8(drawn.data()).remove(illegal).toStdString());
}

void writePdf(QIODevice& device, QSize size, const QString& title, const Paint& paint)
{
    QPdfWriter pdf(&device);
    pdf.setTitle(title);
    pdf.setCreator(QStringLiteral("Carrel"));
    pdf.setResolution(unitsPerInch);
    pdf.setPageSize(QPageSize(QSizeF(size) / unitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paint(pdf);
}

void writePng(QIODevice& device, QSize size, const QString& title, const Paint& paint)
{
    constexpr int scale = 3;
    QImage image(size * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(Qt::white);
    paint(image);
    const int dotsPerMeter = qRound(scale * unitsPerInch / 0.0254);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    image.setText(QStringLiteral("Title"), title);
    if (!image.save(&device, "PNG"))
        throw Error(Tr::tr("The picture is too large."));
}

auto writerFor(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == u"svg" ? writeSvg : suffix == u"pdf" ? writePdf : suffix == u"png" ? writePng : nullptr;
}

} // namespace

bool isFigureFile(const QString& path)
{
    return writerFor(path) != nullptr;
}

void writeFigure(const QString& path, QSize size, const QString& title, const Paint& paint)
{
    const auto write = writerFor(path);
    if (!write)
        throw UsageError(Tr::tr("The name of a picture must end in .svg, .pdf or .png: %1").arg(path));
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer, size, title, paint);
    writeFile(path, std::string_view(buffer.data().constData(), size_t(buffer.size())));
}

} // namespace carrel
