// Shows the page of the session's subject, with the parts that other features add to it.
#pragma once

#include "ui/catalog/details/page.h"
#include "ui/kit/empty_state.h"
#include "ui/kit/year_bars.h"

#include <QScrollArea>
#include <QStackedWidget>

class QBoxLayout;

namespace carrel {

class DetailsPane : public QStackedWidget {
    Q_OBJECT

public:
    explicit DetailsPane(Session& session);

    enum class Place { UnderPublication, AfterPublication, UnderAuthor };
    /// A part that follows the session by itself. The heading may be empty.
    void addPart(Place place, const QString& heading, QWidget* part);

    bool settled() const { return !m_afterRows.isActive() && !m_job.busy(); }
    const Page& page() const { return m_page; }
    /// Does what a click on a link of the page does.
    void follow(const QString& link);

signals:
    void networkWanted(carrel::PersonId author);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLabel* makeRichLabel();
    void compose();
    void display(Page page);

    Session& m_session;
    Page m_page;
    EmptyState* m_empty;
    QScrollArea* m_scroller;
    QLabel* m_kicker;
    QLabel* m_title;
    QLabel* m_summary;
    YearBars* m_years;
    std::array<QWidget*, 3> m_places{};
    std::array<std::pair<QLabel*, QLabel*>, 4> m_sections{};
    QTimer m_afterRows;
    Job m_job;
};

} // namespace carrel
