// The real window on a library, with a way to know when it has painted all that it is going to.
#pragma once

#include "models/items/facet_model.h"
#include "ui/tables/tables_pane.h"
#include "ui/window/main_window.h"

#include <QLineEdit>

namespace carrel::bench {

struct DrivenWindow {
    explicit DrivenWindow(const std::shared_ptr<Library>& library);

    /// Whether the table has its first rows for the newest query.
    bool hasRows() const;
    /// Both give the longest stall of the GUI thread.
    double paintRowsAndFacets() const;
    double settle() const;

    Session session;
    MainWindow window{session};
    QLineEdit* search = window.findChild<QLineEdit*>("search");
    TablesPane* tables = window.findChild<TablesPane*>();
    FacetModel* facets = window.findChild<FacetModel*>();
};

/// Opens the window as `carrel` does, and returns once its first rows are painted.
int openUntilPainted(const QString& folder);

} // namespace carrel::bench
