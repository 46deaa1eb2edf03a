// Where each action stands. The actions themselves belong to the parts.
#include "models/base/error.h"
#include "ui/bibliography/settings_page.h"
#include "ui/kit/parts.h"
#include "ui/online/settings_page.h"
#include "ui/window/help.h"
#include "ui/window/settings.h"
#include "ui/window/window_parts.h"

namespace carrel {
namespace {

/// A null action is a separator.
QMenu* filled(QMenu* menu, const QList<QAction*>& actions)
{
    for (QAction* action : actions)
        action ? menu->addAction(action) : void(menu->addSeparator());
    return menu;
}

QList<QAction*> tabActions(const WindowParts& parts)
{
    QList<QAction*> actions;
    for (Tabs* tabs : {static_cast<Tabs*>(parts.tables), parts.side}) {
        for (int index = 0; index < tabs->count(); ++index) {
            actions << makeAction(tabs, {}, tabs->title(index),
                                  Qt::CTRL | Qt::Key(Qt::Key_1 + actions.size()), [&parts, tabs, index] {
                                      if (!tabs->isVisible())
                                          parts.panes->widenSide->trigger();
                                      tabs->open(index);
                                  });
        }
    }
    return actions;
}

} // namespace

void addMenus(const WindowParts& parts)
{
    QMainWindow* window = parts.window;
    QMenuBar* bar = window->menuBar();
    QAction* quit =
        makeAction(window, {}, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [window] { window->close(); });
    QAction* settings =
        makeAction(window, "settings", Tr::tr("S&ettings…"), Qt::CTRL | Qt::Key_Comma, [&parts] {
            showSettings(parts.window, {{Tr::tr("Citations"), new CitingSettingsPage(*parts.citer)},
                                        {"dblp", new FetchSettingsPage}});
        });
    const ImportActions& imports = *parts.imports;
    const Citer& citer = *parts.citer;
    const Curation::Actions& curating = parts.curation->actions();

    filled(bar->addMenu(Tr::tr("&File")),
           {imports.openFiles(), imports.openFolder(), imports.recent(), imports.importPart(),
            imports.paste(), parts.fetcher->getAction(), citer.newPublicationAction(), imports.lastReport(),
            nullptr, citer.exportAllAction(), citer.exportAction(), parts.trends->exportAction(), nullptr,
            curating.importCollection, curating.exportCollection, curating.backups, nullptr, quit});
    filled(bar->addMenu(Tr::tr("&Edit")),
           {curating.undo, curating.redo, nullptr, citer.copyAction(), citer.copyAsAction(), nullptr,
            citer.correctAction(), parts.fetcher->completeAction(), nullptr, parts.search->find, nullptr,
            parts.field->topicsAction(), settings});
    QMenu* survey = bar->addMenu(Tr::tr("&Survey"));
    parts.curation->addAllActions(*survey);
    filled(survey, {nullptr, parts.field->moreLikeAction()});
    filled(bar->addMenu(Tr::tr("&View")),
           QList<QAction*>{parts.search->back, parts.search->forward, nullptr} + tabActions(parts) +
               QList<QAction*>{nullptr, parts.search->allVersions, parts.panes->showSidebar,
                               parts.panes->widenSide});
    filled(bar->addMenu(Tr::tr("&Help")),
           {parts.search->help,
            makeAction(window, "keyboard", Tr::tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_Slash,
                       [bar] { showShortcuts(bar); }),
            makeAction(window, "info", Tr::tr("&About Carrel"), {}, [window] { showAbout(window); })});

    PublicationTable* table = &parts.tables->publications();
    QMenu* context =
        filled(new QMenu(table), {citer.copyAction(), citer.copyAsAction(), citer.exportAction(), nullptr});
    parts.curation->addPaperActions(*context);
    filled(context, {nullptr, citer.correctAction(), parts.fetcher->completeAction()});
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(
        table, &QWidget::customContextMenuRequested, context,
        [table, context](const QPoint& at) { context->popup(table->viewport()->mapToGlobal(at)); });
}

} // namespace carrel
