#include "ui/window/panes.h"

#include "ui/kit/parts.h"

#include <QSettings>

namespace carrel {

Panes::Panes(QWidget* library, QWidget* facets, QWidget* tables, QWidget* side)
    : showSidebar(makeAction(this, "sidebar", tr("&Sidebar"), Qt::Key_F9, [this] { arrange(); })),
      widenSide(makeAction(this, "expand", tr("&Widen the Right Pane"), Qt::Key_F11, [this] { arrange(); })),
      m_sidebar(new QSplitter(Qt::Vertical))
{
    m_sidebar->addWidget(library);
    m_sidebar->addWidget(facets);
    m_sidebar->setStretchFactor(1, 1);
    m_sidebar->setSizes({170, 480});
    m_sidebar->setMinimumWidth(160);
    addWidget(m_sidebar);
    addWidget(tables);
    addWidget(side);
    setChildrenCollapsible(false);
    setStretchFactor(1, 3);
    setStretchFactor(2, 2);
    setSizes({236, 590, 450});

    const QSettings settings;
    restoreState(settings.value("window/panes").toByteArray());
    m_sidebar->restoreState(settings.value("window/sidebar").toByteArray());
    showSidebar->setCheckable(true);
    showSidebar->setChecked(settings.value("window/showSidebar", true).toBool());
    widenSide->setCheckable(true);
    arrange();
}

Panes::~Panes()
{
    QSettings settings;
    settings.setValue("window/panes", saveState());
    settings.setValue("window/sidebar", m_sidebar->saveState());
    settings.setValue("window/showSidebar", showSidebar->isChecked());
}

void Panes::arrange()
{
    m_sidebar->setVisible(showSidebar->isChecked() && !widenSide->isChecked());
    widget(1)->setVisible(!widenSide->isChecked());
}

} // namespace carrel
