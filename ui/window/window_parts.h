// The parts of one window, for the files that lay them out and put their actions in menus.
#pragma once

#include "ui/bibliography/citer.h"
#include "ui/catalog/details/details_pane.h"
#include "ui/catalog/tables/tables_pane.h"
#include "ui/import/import_actions.h"
#include "ui/library/collection_actions.h"
#include "ui/library/collection_list.h"
#include "ui/library/history_actions.h"
#include "ui/library/identity_actions.h"
#include "ui/library/keeper.h"
#include "ui/library/mark_actions.h"
#include "ui/library/marks_editor.h"
#include "ui/library/source_list.h"
#include "ui/maps/network_pane.h"
#include "ui/online/fetcher.h"
#include "ui/search/search_bar.h"
#include "ui/search/topics/field_actions.h"
#include "ui/trends/pane.h"
#include "ui/window/panes.h"

#include <QMainWindow>

namespace carrel {

/// The window owns them all.
struct WindowParts {
    Session& session;
    QMainWindow* window;

    ImportActions* imports = new ImportActions(session, window);
    Citer* citer = new Citer(session, window);
    Target* target = new Target(session, window);
    Screener* screener = new Screener(session, *target, window);
    MarkActions* marks = new MarkActions(session, window);
    CollectionActions* collections = new CollectionActions(session, *target, *screener, window);
    IdentityActions* identity = new IdentityActions(session, window);
    HistoryActions* history = new HistoryActions(session, window);
    Keeper* keeper = new Keeper(session, window);
    SearchBar* search = new SearchBar(session);
    SourceList* sources = new SourceList(session);
    CollectionList* collectionList = new CollectionList(session, *collections);
    MarksEditor* marksEditor = new MarksEditor(session, *marks, collections->collectInto);
    TablesPane* tables = new TablesPane(session);
    DetailsPane* details = new DetailsPane(session);
    NetworkPane* network = new NetworkPane(session);
    TrendsPane* trends = new TrendsPane(session);
    Fetcher* fetcher = new Fetcher(session, window);
    FieldActions* field = new FieldActions(session, window);
    Tabs* side = new Tabs;
    Panes* panes = nullptr;
};

/// Fills the menu bar, and gives the table of publications its context menu.
void addMenus(const WindowParts& parts);

} // namespace carrel
