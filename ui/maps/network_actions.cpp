// What the Network tab does with a click, a menu or an export.
#include "models/base/guarded.h"
#include "models/maps/export.h"
#include "models/session/remembered.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"
#include "ui/maps/map_style.h"
#include "ui/maps/map_view.h"
#include "ui/maps/network_pane.h"
#include "ui/maps/path_panel.h"

#include <QFileInfo>
#include <QMenu>

namespace carrel {

using namespace network;

void NetworkPane::find(PersonId person)
{
    if (const auto node = nodeOf(person))
        m_view->reveal(*node);
    else
        centreOn(person);
}

void NetworkPane::activate(Hit hit)
{
    const std::shared_ptr<const Graph> graph = m_view->map().graph;
    if (hit.on == Hit::On::Author) {
        m_session.focus().show(
            Remembered(graph->catalog, graph->nodes[hit.index].person).in(m_session.catalog()));
    } else if (hit.on == Hit::On::Community) {
        guarded([&] { showPapers(anyAuthorTerm(*graph, graph->communities[hit.index].members)); });
    } else if (hit.on == Hit::On::Link) {
        const Link& link = graph->links[hit.index];
        guarded([&] {
            showPapers(jointTerm(graph->catalog, graph->nodes[link.a].person, graph->nodes[link.b].person));
        });
    }
}

/// Among those that the map was made of.
void NetworkPane::showPapers(const QString& term)
{
    const NetworkOptions options = m_view->map().graph->options;
    QString query = narrowed(options.centre ? QString() : m_session.view().query, term);
    if (options.years.last)
        query = narrowed(query, yearTerm(options.years.first, options.years.last));
    m_session.navigation().goTo(query);
}

void NetworkPane::openMenu(Hit hit, QPoint globalPoint)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(m_view, &MapView::mapChanged, menu, &QMenu::close);
    connect(&m_session, &Session::viewChanged, menu, &QMenu::close);
    const auto add = [&](std::string_view iconName, const QString& text, const std::function<void()>& run) {
        menu->addAction(makeAction(menu, iconName, text, {}, run));
    };
    const Graph& graph = *m_view->map().graph;
    const Subject author =
        hit.on == Hit::On::Author
            ? Remembered(graph.catalog, graph.nodes[hit.index].person).in(m_session.catalog())
            : Subject();
    if (std::holds_alternative<PersonId>(author)) {
        const Node& node = graph.nodes[hit.index];
        const PersonId person = std::get<PersonId>(author);
        const auto pathEnd = [this, person](AuthorField& field) {
            if (!m_showPath->isChecked())
                m_showPath->trigger();
            field.setPerson(person);
        };
        add("author", tr("Show %1").arg(withoutMnemonics(node.name)), [this, hit] { activate(hit); });
        add("publication", tr("Show Their Papers"),
            [this, person] { showPapers(exactTerm(m_session.catalog(), person)); });
        add("network", tr("Map Their Co-authors"), [this, person] { centreOn(person); });
        add("path", tr("Path from Here"), [this, pathEnd] { pathEnd(m_path->from()); });
        add({}, tr("Path to Here"), [this, pathEnd] { pathEnd(m_path->to()); });
        const Place place = m_view->map().places[hit.index];
        add("pin", place.pinned ? tr("Unpin") : tr("Pin"),
            [this, hit, place] { m_view->setPlace(hit.index, {place.at, place.radius, !place.pinned}); });
        menu->addSeparator();
        hit = {Hit::On::Community, node.community};
    }
    if (hit.on == Hit::On::Community) {
        add("people", tr("Show the Community's Papers"), [this, hit] { activate(hit); });
        add("zoom-in", tr("Zoom to the Community"),
            [this, hit] { m_view->fit(m_view->map().graph->communities[hit.index].members); });
    } else if (hit.on == Hit::On::Link) {
        add("publication", tr("Show the Joint Papers"), [this, hit] { activate(hit); });
    }
    menu->addSeparator();
    menu->addActions({m_view->actions().last(), m_rearrange, m_export});
    menu->popup(globalPoint);
}

void NetworkPane::exportMap()
{
    QStringList filters;
    for (const MapFormat& format : mapFormats())
        filters << QString("%1 (*.%2)").arg(format.label, format.suffix);
    filters.insert(1, tr("PDF for the width of a page (*.pdf)"));
    askSavePath(this, tr("Export Map"), tr("co-authors"), filters, [this](const QString& path, int filter) {
        constexpr int pageWidth = 7 * 96;
        const NetworkMap& map = m_view->map();
        m_session.tasks().read(
            tr("Exporting the map"), this,
            [map, path, width = filter == 1 ? pageWidth : 0,
             query = map.graph->options.centre ? QString() : m_session.view().query,
             style = mapStyle(themePalette(false), font(), m_view->scene().style.colouring)](
                const Progress& progress) {
                return network::exportMap(map, style, query, path, progress, width);
            },
            [this](QStringList files) {
                for (QString& file : files)
                    file = QFileInfo(file).fileName();
                m_session.confirm(tr("Saved %1").arg(QLocale().createSeparatedList(files)));
            });
    });
}

} // namespace carrel
