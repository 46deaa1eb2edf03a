#include "ui/kit/tabs.h"

#include "ui/kit/parts.h"

#include <QBoxLayout>

namespace carrel {

Tabs::Tabs() : m_bar(new QTabBar), m_head(new QHBoxLayout), m_pages(new QStackedWidget)
{
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_bar->setUsesScrollButtons(false);
    m_head->setContentsMargins(2, 0, 6, 0);
    m_head->addWidget(m_bar, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_head);
    layout->addWidget(makeRule());
    layout->addWidget(m_pages, 1);
    connect(m_bar, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
    connect(m_bar, &QTabBar::currentChanged, this, &Tabs::currentChanged);
}

void Tabs::addTab(QWidget* page, const QString& title)
{
    m_pages->addWidget(page);
    m_bar->addTab(title);
    m_bar->setAccessibleName(accessibleName());
}

void Tabs::addCornerAction(QAction* action)
{
    m_head->addWidget(makeButton(action));
}

void Tabs::addBanner(QWidget* banner)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, banner);
}

void Tabs::setCurrentPageNamed(const QString& name)
{
    for (int index = 0; index < count(); ++index)
        if (page(index)->objectName() == name)
            setCurrentIndex(index);
}

void Tabs::open(QWidget* page)
{
    setCurrentPage(page);
    if (page->focusPolicy() != Qt::NoFocus || page->focusProxy())
        page->setFocus();
    else
        m_bar->setFocus();
}

} // namespace carrel
