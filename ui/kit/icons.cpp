#include "ui/kit/icons.h"

#include "models/base/files.h"
#include "models/base/text.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace carrel {
namespace {

class SymbolEngine : public QIconEngine {
public:
    SymbolEngine(std::string_view name, QPalette::ColorRole role, const QColor& colour)
        : m_role(role), m_colour(colour)
    {
        static const auto symbols = readTable(":/icons/symbols.tsv");
        const auto found =
            std::ranges::find_if(symbols, [&](const auto& row) { return row.front() == name; });
        if (found == symbols.end())
            throw std::logic_error("no icon " + std::string(name));
        m_symbol = &*found;
    }

    QIconEngine* clone() const override { return new SymbolEngine(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        const QRect square(rect.x() + (rect.width() - side) / 2, rect.y() + (rect.height() - side) / 2, side,
                           side);
        painter->drawPixmap(square,
                            pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString colour = colourIn(mode).name();
        const QString key =
            qt(m_symbol->front()) + colour + QString::number(size.width() * 10'000 + size.height());
        QPixmap drawn;
        if (size.isEmpty() || QPixmapCache::find(key, &drawn))
            return drawn;
        const QString svg =
            QString(R"(<svg viewBox="0 0 24 24"><path d="%1" fill="%2" stroke="%3" stroke-width="1.7" )"
                    R"(stroke-linecap="round" stroke-linejoin="round"/></svg>)")
                .arg(qt(m_symbol->at(1)), m_symbol->size() > 2 ? colour : "none", colour);
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(svg.toUtf8()).render(&painter);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QColor colourIn(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        return m_colour.isValid() ? m_colour : palette.color(m_role);
    }

    const std::vector<std::string>* m_symbol;
    QPalette::ColorRole m_role;
    QColor m_colour;
};

} // namespace

QIcon icon(std::string_view name, QPalette::ColorRole role)
{
    return QIcon(new SymbolEngine(name, role, {}));
}

QIcon icon(std::string_view name, const QColor& colour)
{
    return QIcon(new SymbolEngine(name, QPalette::WindowText, colour));
}

} // namespace carrel
