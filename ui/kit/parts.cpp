#include "ui/kit/parts.h"

#include "ui/kit/icons.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

namespace carrel {

QAction* makeAction(QObject* owner, std::string_view iconName, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& run)
{
    auto* action = new QAction(iconName.empty() ? QIcon() : icon(iconName), text, owner);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    if (run)
        QObject::connect(action, &QAction::triggered, owner, run);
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

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&");
}

void showDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showProblem(QWidget* parent, const QString& title, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    showDialog(box);
}

void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&)>& chosen)
{
    askSavePath(parent, title, name, filters,
                [chosen](const QString& path, int /*filter*/) { chosen(path); });
}

void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&, int filter)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, QSettings().value("saveFolder").toString());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(name);
    const auto useEnding = [dialog](const QString& filter) {
        static const QRegularExpression ending(R"(\*\.(\w+))");
        dialog->setDefaultSuffix(ending.match(filter).captured(1));
    };
    useEnding(filters.value(0));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEnding);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [dialog, chosen](const QString& path) {
        QSettings().setValue("saveFolder", QFileInfo(path).path());
        chosen(path, int(dialog->nameFilters().indexOf(dialog->selectedNameFilter())));
    });
    showDialog(dialog);
}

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
