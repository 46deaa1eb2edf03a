// A small histogram of years. A click picks a year and a drag a range; so do the arrow keys, Shift and Enter.
#pragma once

#include <QWidget>

namespace carrel {

class YearBars : public QWidget {
    Q_OBJECT

public:
    explicit YearBars(QWidget* parent = nullptr);

    /// Rising years with their counts. Year 0 is left out.
    template <class Tallies>
    void setYears(const Tallies& tallies)
    {
        m_counts.clear();
        for (const auto& [year, count] : tallies) {
            if (year <= 0)
                continue;
            m_firstYear = m_counts.empty() ? year : m_firstYear;
            m_counts.resize(year - m_firstYear);
            m_counts.push_back(count);
        }
        m_anchor = m_cursor = -1;
        update();
    }
    QSize sizeHint() const override;

signals:
    void picked(int first, int last);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    qreal pitch() const;
    int barAt(qreal x) const;
    void moveCursor(int bar, bool extend);
    void pick();
    QString caption() const;

    std::vector<uint32_t> m_counts;
    int m_firstYear = 0;
    int m_anchor = -1;
    int m_cursor = -1;
};

} // namespace carrel
