#include "ui/kit/parts.h"

#include "models/base/guarded.h"
#include "ui/kit/icons.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QRegularExpression>

namespace carrel {

QAction* makeAction(QObject* owner, std::string_view iconName, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& run)
{
    auto* action = new QAction(iconName.empty() ? QIcon() : icon(iconName), text, owner);
    action->setShortcut(shortcut);
    if (text.contains("(&"))
        action->setIconText(labelOf(*action));
    if (!shortcut.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    if (run)
        QObject::connect(action, &QAction::triggered, owner, [run] { guarded(run); });
    return action;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    button->setAccessibleName(action->iconText());
    if (action->menu<QMenu*>())
        button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* makeButtonRow(const QList<QAction*>& actions)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QAction* action : actions) {
        QToolButton* button = makeButton(action, Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(false);
        button->setIconSize({16, 16});
        layout->addWidget(button);
        const auto follow = [=] {
            button->setVisible(action->isEnabled());
            button->setMinimumWidth(button->sizeHint().width() + 6);
        };
        QObject::connect(action, &QAction::changed, button, follow);
        follow();
    }
    layout->addStretch();
    return row;
}

QLabel* makeLabel(const QString& text, QPalette::ColorRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setForegroundRole(role);
    return label;
}

void markAsWarning(QLabel* label)
{
    QPalette colours;
    colours.setColor(QPalette::WindowText, warningColour(colours));
    label->setPalette(colours);
}

QLabel* makeHeading(const QString& text)
{
    QLabel* label = makeLabel(text, QPalette::PlaceholderText);
    label->setFont(headingFont(label->font()));
    return label;
}

QFont headingFont(QFont font)
{
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    return scaled(font, 0.82, QFont::DemiBold);
}

QFont listFont(QFont font)
{
    // Kerning and ligatures take half of the time of a row. Scripts that need shaping still get it.
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    font.setKerning(false);
    return font;
}

QFont scaled(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF((font.pointSizeF() > 0 ? font.pointSizeF() : QFontInfo(font).pointSizeF()) * factor);
    font.setWeight(weight);
    return font;
}

QWidget* makeRule()
{
    auto* rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setBackgroundRole(QPalette::Mid);
    rule->setAutoFillBackground(true);
    return rule;
}

QString plainToolTip(const QString& text)
{
    const char* wrapping = text.size() < 70 ? "pre" : "pre-wrap";
    return text.isEmpty()
               ? text
               : QString("<p style='white-space:%1'>%2</p>").arg(wrapping, text.left(2'000).toHtmlEscaped());
}

QString labelOf(const QAction& action)
{
    static const QRegularExpression marks(R"(\(&\w\)|…|&(.))");
    return action.text().replace(marks, "\\1");
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&");
}

} // namespace carrel
