// Keeps a table's cursor and the session's subject together: moving the cursor shows its row, showing a
// subject moves the cursor, and new rows get the cursor where the user expects it. GUI thread.
#pragma once

#include "models/session/listing_model.h"

class QTableView;

namespace carrel {

class TableCursor : public QObject {
    Q_OBJECT

public:
    /// `table` owns it, and has `listing` as its model.
    TableCursor(Session& session, QTableView& table, ListingModel& listing);

    /// By the ids of the session's catalog, which may be newer than the rows.
    Subject subjectAt(int row) const;

    /// Marks that row alone, and shows it.
    void moveTo(int row);
    /// Moves down one row, and keeps a few more in view.
    void moveToNext();
    /// Moves to the first publication that is not among `done`, if there is one.
    void moveToFirstOutside(const Selection& done);

private:
    void followCursor(const QModelIndex& current, const QModelIndex& previous);
    void followSubject();
    void followRows(const View& before);
    void restoreScrolling(bool isSameListing);
    void showRow(int row);
    int rowOfSubject() const;

    Session& m_session;
    Focus& m_focus;
    QTableView& m_table;
    ListingModel& m_listing;
    int m_lastRow = 0; ///< of the subject, or -1 if it had none
    int m_lastScroll = 0;
    bool m_wasResorted = false;
};

} // namespace carrel
