// The controls that decide who and what a map counts. It remembers them between runs. GUI thread.
#pragma once

#include "models/maps/graph.h"

#include <QFrame>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace carrel::network {

class OptionsForm : public QFrame {
    Q_OBJECT

public:
    explicit OptionsForm(QWidget* parent = nullptr);

    NetworkOptions options() const;
    QAction* resetAction() const { return m_reset; }

signals:
    void changed();

private:
    void setOptions(const NetworkOptions& options);
    void noteChange();

    QSpinBox* m_maxAuthors;
    QSpinBox* m_leastPublications;
    QSpinBox* m_leastJointPapers;
    QSpinBox* m_largestTeam;
    QComboBox* m_counting;
    QDoubleSpinBox* m_resolution;
    QAction* m_reset;
};

} // namespace carrel::network
