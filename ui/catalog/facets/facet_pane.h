// The selection by year, topic, venue, author and type. A click narrows the query.
#pragma once

#include "models/session/facet_model.h"

#include <QWidget>

namespace carrel {

class FacetPane : public QWidget {
    Q_OBJECT

public:
    explicit FacetPane(Session& session);
    const FacetModel& model() const { return *m_model; }

protected:
    void showEvent(QShowEvent* /*event*/) override { m_model->setActive(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_model->setActive(false); }

private:
    FacetModel* m_model;
};

} // namespace carrel
