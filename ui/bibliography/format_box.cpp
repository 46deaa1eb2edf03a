#include "ui/bibliography/format_box.h"

#include "models/bibliography/preferences.h"
#include "ui/bibliography/citer.h"
#include "ui/bibliography/style_chooser.h"

#include <QWheelEvent>

namespace carrel {

FormatBox::FormatBox(Citer& citer, QWidget* parent) : QComboBox(parent), m_citer(citer)
{
    setAccessibleName(tr("Citation format"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    setMaxVisibleItems(20);
    refill();
    connect(&citer, &Citer::preferencesChanged, this, &FormatBox::refill);
    connect(this, &QComboBox::activated, this, [this] {
        if (currentData().isValid()) {
            m_citer.setFormat(
                {CitationFormat::Kind(currentData().toInt()), currentData(Qt::UserRole + 1).toString()});
            return;
        }
        refill();
        chooseStyle(window(), [&citer = m_citer](const CitationFormat& format) { citer.setFormat(format); });
    });
}

void FormatBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void FormatBox::refill()
{
    clear();
    std::vector<CitationFormat> formats = CitationFormat::builtIn();
    std::ranges::copy(recentStyles(), std::back_inserter(formats));
    if (std::ranges::count(formats, m_citer.format()) == 0)
        formats.push_back(m_citer.format());
    for (const CitationFormat& format : formats) {
        addItem(format.label(), int(format.kind));
        setItemData(count() - 1, format.styleFile, Qt::UserRole + 1);
        if (format == m_citer.format())
            setCurrentIndex(count() - 1);
    }
    addItem(tr("Other Style…"));
}

} // namespace carrel
