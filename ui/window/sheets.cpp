#include "ui/window/sheets.h"

#include "models/base/error.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QSettings>
#include <QTreeWidget>

namespace carrel {
namespace {

void showSheet(QWidget* parent, const QString& title, const QWidgetList& parts, QSize size)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(18, 16, 18, 14);
    for (QWidget* part : parts)
        layout->addWidget(part);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    layout->addSpacing(6);
    layout->addWidget(buttons);
    dialog->resize(size.width(), std::max(size.height(), layout->heightForWidth(size.width())));
    showDialog(dialog);
}

QWidget* makeAppearancePage()
{
    auto* theme = new QComboBox;
    theme->addItems({Tr::tr("As the system"), Tr::tr("Light"), Tr::tr("Dark")});
    theme->setCurrentIndex(int(savedTheme()));
    QObject::connect(theme, &QComboBox::currentIndexChanged, theme,
                     [](int index) { applyTheme(Theme(index)); });

    auto* language = new QComboBox;
    language->addItem(Tr::tr("As the system"), QString());
    for (const auto& [name, code] :
         {std::pair{"Deutsch", "de"}, {"English", "en"}, {"Español", "es"}, {"简体中文", "zh_CN"}})
        language->addItem(name, code);
    language->setCurrentIndex(std::max(0, language->findData(QSettings().value("language"))));
    QObject::connect(language, &QComboBox::currentIndexChanged, language,
                     [language] { QSettings().setValue("language", language->currentData()); });

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(Tr::tr("&Theme:"), theme);
    form->addRow(Tr::tr("&Language:"), language);
    form->addRow(QString(), makeLabel(Tr::tr("A new language shows when Carrel next starts."),
                                      QPalette::PlaceholderText));
    return page;
}

void addShortcuts(QTreeWidgetItem* group, const QMenu* menu)
{
    for (const QAction* action : menu->actions()) {
        if (const auto* submenu = action->menu<QMenu*>())
            addShortcuts(group, submenu);
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys << key.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            new QTreeWidgetItem(group, {action->iconText(), keys.mid(0, 2).join(",  ")});
    }
}

} // namespace

void showSettings(QWidget* parent, const std::vector<std::pair<QString, QWidget*>>& pages)
{
    QWidgetList parts{makeHeading(Tr::tr("Appearance")), makeAppearancePage()};
    for (const auto& [title, page] : pages)
        parts << makeHeading(title) << page;
    QWidgetList labels; // of all pages, so that their fields line up
    for (const QWidget* part : parts)
        for (const QFormLayout* form : part->findChildren<QFormLayout*>())
            for (int row = 0; row < form->rowCount(); ++row)
                if (QLayoutItem* label = form->itemAt(row, QFormLayout::LabelRole); label && label->widget())
                    labels << label->widget();
    const int widest =
        std::ranges::max(labels, {}, [](const QWidget* label) { return label->sizeHint().width(); })
            ->sizeHint()
            .width();
    for (QWidget* label : labels)
        label->setMinimumWidth(widest);
    showSheet(parent, Tr::tr("Settings"), parts, {560, 0});
}

void showShortcuts(QMenuBar* menus)
{
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(Tr::tr("Keyboard Shortcuts"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const QAction* top : menus->actions()) {
        auto* group = new QTreeWidgetItem(tree, {top->iconText()});
        group->setFont(0, headingFont(tree->font()));
        addShortcuts(group, top->menu<QMenu*>());
        group->setHidden(group->childCount() == 0);
    }
    tree->expandAll();
    showSheet(menus->window(), tree->accessibleName(), {tree}, {520, 600});
}

void showAbout(QWidget* parent)
{
    QLabel* name = makeLabel("Carrel " + QCoreApplication::applicationVersion());
    name->setFont(scaled(name->font(), 1.6, QFont::DemiBold));
    showSheet(
        parent, Tr::tr("About Carrel"),
        {name, makeLabel(Tr::tr("Explore the literature of HPC deep learning.")),
         makeLabel(
             Tr::tr(
                 "Free software under the GNU General Public License, version 3 or later. The starter collection’s records are dblp’s, under CC0."),
             QPalette::PlaceholderText)},
        {420, 0});
}

} // namespace carrel
