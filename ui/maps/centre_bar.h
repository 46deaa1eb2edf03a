// Says whom the map is around, and how far it reaches. Hidden while it is around nobody. GUI thread.
#pragma once

#include "models/catalog/catalog.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace carrel::network {

class CentreBar : public QWidget {
    Q_OBJECT

public:
    explicit CentreBar(QWidget* parent = nullptr);

    void setCentre(const Catalog& catalog, PersonId person);
    void clear();
    std::optional<PersonId> centre(const Catalog& catalog) const;
    int depth() const;

signals:
    void changed();

private:
    std::string m_handle;
    QLabel* m_name;
    QComboBox* m_depth;
};

} // namespace carrel::network
