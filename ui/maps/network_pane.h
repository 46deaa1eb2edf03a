// The Network tab: the co-author map of the selection, or of one author's surroundings. It computes
// nothing while it is hidden. GUI thread.
#pragma once

#include "models/maps/map_maker.h"
#include "models/session/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLayout;
class QSplitter;
class QStackedWidget;
class QToolButton;

namespace carrel {

class EmptyState;

namespace network {
class AuthorField;
class CentreBar;
class MapView;
class MeasuresTable;
class OptionsForm;
class PathPanel;
class YearPlayer;
struct Hit;
} // namespace network

class NetworkPane : public QWidget {
    Q_OBJECT

public:
    explicit NetworkPane(Session& session, QWidget* parent = nullptr);
    /// Parts signal as they are hidden, which must not wait until this is half gone.
    ~NetworkPane() override { hide(); }

public slots:
    /// Maps an author's co-authors over the whole library, until the query changes.
    void centreOn(carrel::PersonId person);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeToolRow();
    QWidget* makeStatusRow();
    void connectParts();
    void showPanel(QAction* chosen);

    network::MapRequest request() const;
    void refresh();
    void showMap(const network::NetworkMap& map);
    void showStatus();
    void markSubject();
    void lightPath();
    /// Whether the map's ids are still those of the session's catalog.
    /// The subject has the session's ids, and the map may be older.
    std::optional<network::NodeIndex> nodeOf(Subject subject) const;

    // What the user asks of a map, in network_actions.cpp.
    void find(PersonId person);
    void activate(network::Hit hit);
    void showPapers(const QString& term);
    void openMenu(network::Hit hit, QPoint globalPoint);
    void exportMap();

    Session& m_session;
    network::MapView* m_view;
    network::AuthorField* m_find;
    network::OptionsForm* m_options;
    network::CentreBar* m_centre;
    network::YearPlayer* m_years;
    network::MeasuresTable* m_measures;
    network::PathPanel* m_path;
    EmptyState* m_empty;
    QStackedWidget* m_pages;
    QSplitter* m_splitter;
    QLabel* m_status;
    QAction* m_showMeasures;
    QAction* m_showPath;
    QAction* m_rearrange;
    QAction* m_export;
    QToolButton* m_stop;
    QTimer m_refresh;
    QTimer m_ticker;
    network::MapMaker m_maker;
};

} // namespace carrel
