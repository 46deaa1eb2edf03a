// The real window on a library, for tests to drive.
#pragma once

#include "models/items/facet_model.h"
#include "ui/details/details_pane.h"
#include "ui/tables/tables_pane.h"
#include "ui/window/main_window.h"

#include <QLineEdit>
#include <QTest>

namespace carrel::test {

struct OpenWindow {
    explicit OpenWindow(const QString& folder) : session(std::make_shared<Library>(folder))
    {
        window.resize(1280, 720);
        window.show();
        window.activateWindow();
        settle();
    }

    void settle() const
    {
        const auto settled = [this] {
            return session.settled() && (!tables->isVisible() || listing().settled()) && facets->settled() &&
                   details->settled();
        };
        QVERIFY(QTest::qWaitFor(settled, 120'000));
    }

    void type(const QString& text) const
    {
        QTest::keyClicks(search, text);
        settle();
    }

    void press(const QKeySequence& keys) const
    {
        QTest::keySequence(window.windowHandle(), keys);
        settle();
    }

    ListingModel& listing() const { return tables->currentTable().listing(); }

    QStringList column(int number) const
    {
        QStringList texts;
        for (int row = 0; row < listing().rowCount(); ++row)
            texts << listing().index(row, number).data().toString();
        return texts;
    }

    Session session;
    MainWindow window{session};
    QLineEdit* search = window.findChild<QLineEdit*>("search");
    TablesPane* tables = window.findChild<TablesPane*>();
    FacetModel* facets = window.findChild<FacetModel*>();
    DetailsPane* details = window.findChild<DetailsPane*>();
};

} // namespace carrel::test
