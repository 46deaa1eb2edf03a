// The choices of a plot, in as few rows as they need. It remembers them between runs. GUI thread only.
#pragma once

#include "models/trends/options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace carrel {

class TrendControls : public QWidget {
    Q_OBJECT

public:
    /// `buttons` go at the end of the first row.
    explicit TrendControls(const QList<QWidget*>& buttons, QWidget* parent = nullptr);

    TrendOptions options() const;
    /// Shows the values that a trend was made with, where the user has left them open.
    void showChosen(const TrendOptions& chosen);

signals:
    void changed();

private:
    void restore();
    void store() const;
    void showRelevant();

    QComboBox* m_kind;
    QComboBox* m_split;
    QComboBox* m_scale;
    QSpinBox* m_top;
    QSpinBox* m_terms;
    QSpinBox* m_since;
    QCheckBox* m_lines;
    QLineEdit* m_queries;
    QWidget* m_secondRow;
    int m_chosenTop = 0; ///< 0 until the user sets it
    int m_chosenSince = 0;
};

} // namespace carrel
