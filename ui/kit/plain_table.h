// What every table has in common: whole rows of one line, with no frame and no grid. GUI thread.
#pragma once

#include <QHeaderView>
#include <QTableView>

namespace carrel {

class PlainTable : public QTableView {
    Q_OBJECT

public:
    explicit PlainTable(QWidget* parent = nullptr);
};

} // namespace carrel
