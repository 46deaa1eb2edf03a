// Shows a listing, keeps its cursor and the session's subject together, and remembers its columns.
#pragma once

#include "models/session/listing_model.h"
#include "ui/kit/plain_table.h"

namespace carrel {

class ListingTable : public PlainTable {
    Q_OBJECT

public:
    /// Takes the model. `name` is for settings.
    ListingTable(Session& session, ListingModel* model, const QString& name);
    ~ListingTable() override;

    ListingModel& listing() const { return *m_model; }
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
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

    Session& session() const { return m_session; }
    /// By the ids of the session's catalog.
    Subject subjectAt(int row) const;
    void setCursorRow(int row);

private:
    void restoreColumns();
    void fitFirstColumn();
    void placeCursor(const View& before);
    void showRow(int row);
    void followSubject();
    int rowOfSubject() const;

    Session& m_session;
    ListingModel* m_model;
    int m_lastRow = 0;
    int m_lastScroll = 0;
    bool m_resorted = false;
};

} // namespace carrel
