// The real window on a library, for tests, the benchmark and the screenshots to drive.
#pragma once

#include "models/session/facet_model.h"
#include "ui/catalog/details/details_pane.h"
#include "ui/catalog/tables/tables_pane.h"
#include "ui/window/main_window.h"

#include <QLineEdit>

namespace carrel::test {

/// Shown, with nothing loaded yet.
struct ShownWindow {
    ShownWindow(const std::shared_ptr<Library>& library, QSize size);

    /// Whether the table has its first rows for the newest query.
    bool hasRows() const;
    /// Whether it has painted all that it is going to.
    bool settled() const;
    ListingModel& listing() const { return tables->currentTable().listing(); }

    Session session;
    MainWindow window{session};
    QLineEdit* search = window.findChild<QLineEdit*>("search");
    TablesPane* tables = window.findChild<TablesPane*>();
    FacetModel* facets = window.findChild<FacetModel*>();
    DetailsPane* details = window.findChild<DetailsPane*>();
};

/// Each of its steps waits until the window has settled.
struct OpenWindow : ShownWindow {
    explicit OpenWindow(const QString& folder);

    void settle() const;
    void type(const QString& text) const;
    void press(const QKeySequence& keys) const;
    QStringList column(int number) const;

    /// The window's action with that text, without its mnemonic and its ellipsis. Throws if there is none.
    QAction* action(const QString& label) const;
    void trigger(const QString& label) const;
    /// Types into the open dialog's first field, and presses Enter.
    void answer(const QString& text);
    /// Shows the hits of a query, and marks them all.
    void choose(const QString& query);
};

} // namespace carrel::test
