// Shows a listing, and remembers its columns. GUI thread.
#pragma once

#include "models/session/listing_model.h"
#include "ui/catalog/tables/table_cursor.h"
#include "ui/kit/plain_table.h"

namespace carrel {

class ListingTable : public PlainTable {
    Q_OBJECT

public:
    /// Takes the model. `name` is for settings.
    ListingTable(Session& session, ListingModel* model, const QString& name);
    ~ListingTable() override;

    ListingModel& listing() const { return *m_model; }
    TableCursor& rowCursor() const { return *m_cursor; }
    /// Adds the choice of columns and of the order.
    void fillColumnMenu(QMenu* menu);

    void selectAll() override;

signals:
    void columnsChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Session& session() const { return m_session; }

private:
    void restoreColumns();
    void fitFirstColumn();
    void jumpTo(int row, bool extending);

    Session& m_session;
    ListingModel* m_model;
    TableCursor* m_cursor = nullptr;
};

} // namespace carrel
