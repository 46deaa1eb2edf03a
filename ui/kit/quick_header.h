// The header of every table. Qt's own asks whether whole columns are selected, which takes time for each row.
#pragma once

#include <QHeaderView>

namespace carrel {

class QuickHeader : public QHeaderView {
public:
    explicit QuickHeader(QWidget* parent);

private:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
};

} // namespace carrel
