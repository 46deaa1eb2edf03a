#include "ui/window/help.h"

#include "models/base/error.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace carrel {
namespace {

void addShortcuts(QTreeWidgetItem* group, const QMenu* menu)
{
    for (const QAction* action : menu->actions()) {
        if (const auto* submenu = action->menu<QMenu*>())
            addShortcuts(group, submenu);
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys << key.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            new QTreeWidgetItem(group, {labelOf(*action), keys.mid(0, 2).join(",  ")});
    }
}

} // namespace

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
        auto* group = new QTreeWidgetItem(tree, {labelOf(*top)});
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
