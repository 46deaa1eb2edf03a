#include "ui/kit/empty_state.h"

#include "ui/kit/icons.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>

namespace carrel {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent),
      m_icon(new QToolButton),
      m_title(makeLabel()),
      m_advice(makeLabel({}, QPalette::PlaceholderText)),
      m_buttons(new QWidget)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    // A button, unlike a label's pixmap, draws its icon anew when the theme changes.
    m_icon->setAutoRaise(true);
    m_icon->setEnabled(false);
    m_icon->setFocusPolicy(Qt::NoFocus);
    m_icon->setIconSize({44, 44});
    m_title->setFont(scaled(font(), 1.2, QFont::DemiBold));
    new QHBoxLayout(m_buttons);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(32, 16, 32, 16);
    layout->addStretch(2);
    layout->addWidget(m_icon, 0, Qt::AlignHCenter);
    for (QLabel* label : {m_title, m_advice}) {
        label->setAlignment(Qt::AlignHCenter);
        layout->addWidget(label);
    }
    layout->addWidget(m_buttons, 0, Qt::AlignHCenter);
    layout->addStretch(3);
}

void EmptyState::set(std::string_view iconName, const QString& title, const QString& advice,
                     const QList<QAction*>& actions)
{
    m_icon->setIcon(iconName.empty() ? QIcon() : icon(iconName));
    m_title->setText(title);
    m_advice->setText(advice);
    for (QToolButton* old : m_buttons->findChildren<QToolButton*>()) {
        old->hide();
        old->deleteLater();
    }
    for (QAction* action : actions) {
        QToolButton* button = makeButton(action, Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(false);
        button->setMinimumHeight(fontMetrics().height() + 12);
        m_buttons->layout()->addWidget(button);
    }
}

} // namespace carrel
