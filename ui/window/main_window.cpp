#include "ui/window/main_window.h"

#include "models/library/sources/starter.h"
#include "ui/bibliography/mime.h"
#include "ui/bibliography/preview.h"
#include "ui/catalog/facets/facet_pane.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/keyboard.h"
#include "ui/kit/parts.h"
#include "ui/library/collection_list.h"
#include "ui/library/duplicates_dialog.h"
#include "ui/library/marks_editor.h"
#include "ui/library/screening_bar.h"
#include "ui/search/topics/related_papers.h"
#include "ui/window/task_bar.h"
#include "ui/window/window_parts.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QMenu>
#include <QScreen>
#include <QSettings>

namespace carrel {

static QWidget* stacked(const QWidgetList& parts, QWidget* stretching)
{
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts)
        layout->addWidget(part, part == stretching);
    layout->addStretch(0); // for room that none of them can use
    return column;
}

MainWindow::MainWindow(Session& session) : m_session(session), m_parts(new WindowParts{session, this})
{
    const QString& folder = session.library()->folder();
    setWindowTitle(folder == defaultLibraryFolder() ? "Carrel" : QDir(folder).dirName() + " – Carrel");
    layOut();
    connectParts();
    addMenus(*m_parts);
    mendKeys(*this);

    const QSettings settings;
    if (!restoreGeometry(settings.value("window/geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 32)));
    m_parts->tables->setCurrentIndex(settings.value("window/table").toInt());
    m_parts->side->setCurrentIndex(settings.value("window/side").toInt());
    if (settings.value("window/library") == folder)
        session.navigate(settings.value("window/query").toString());
    m_parts->search->setFocus();
}

MainWindow::~MainWindow()
{
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/table", m_parts->tables->currentIndex());
    settings.setValue("window/side", m_parts->side->currentIndex());
    settings.setValue("window/library", m_session.library()->folder());
    settings.setValue("window/query", m_session.query());
    hide();
}

void MainWindow::open(const QStringList& paths)
{
    m_parts->imports->open(paths);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return moveFocusAsLaidOut(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const bool failedBefore = m_closing == Closing::Failed;
    if (m_closing != Closing::AfterEdits)
        m_parts->curation->prepareToClose();
    m_closing = Closing::AfterEdits;
    event->setAccepted(failedBefore || !m_session.edits().busy());
}

void MainWindow::layOut()
{
    WindowParts& parts = *m_parts;
    parts.side->setAccessibleName(tr("Views"));
    parts.side->addTab(parts.details, tr("Details"));
    parts.side->addTab(parts.network, tr("Network"));
    parts.side->addTab(parts.trends, tr("Trends"));
    // Connected before the editor is, so that it is in view by the time it takes the keyboard.
    connect(parts.curation, &Curation::noteWanted, this, [&parts] { parts.side->setCurrentIndex(0); });
    parts.details->addPart(
        DetailsPane::Place::UnderPublication, {},
        makeButtonRow({parts.fetcher->completeAction(), parts.curation->actions().preferVersion}));
    parts.details->addPart(DetailsPane::Place::UnderPublication, {}, new MarksEditor(*parts.curation));
    parts.details->addPart(DetailsPane::Place::UnderPublication, tr("Cite"),
                           new CitationPreview(*parts.citer));
    parts.details->addPart(
        DetailsPane::Place::UnderAuthor, {},
        makeButtonRow({parts.curation->actions().samePerson, parts.curation->actions().differentPerson}));
    parts.tables->addBanner(new ScreeningBar(*parts.curation));
    parts.details->addPart(DetailsPane::Place::AfterPublication, {}, new RelatedPapers(m_session));

    auto* collections = new CollectionList(*parts.curation);
    connect(collections, &CollectionList::menuWanted, this, [&parts](QMenu* menu, const QString& name) {
        menu->addAction(icon("suggest"), tr("More &Like This…"), menu,
                        [&parts, name] { parts.field->moreLike(name); });
    });
    QWidget* library = stacked({parts.sources, collections}, collections);
    library->layout()->setContentsMargins(0, 6, 0, 0);
    parts.panes = new Panes(library, new FacetPane(m_session), parts.tables, parts.side);
    parts.side->addCornerAction(parts.panes->widenSide);
    setCentralWidget(
        stacked({parts.search, makeRule(), parts.panes, makeRule(), new TaskBar(m_session)}, parts.panes));
}

void MainWindow::connectParts()
{
    const WindowParts& parts = *m_parts;
    parts.curation->confineKeysTo({parts.tables, parts.details});
    connect(&m_session, &Session::firstWanted, this, [&parts] { parts.tables->setCurrentIndex(0); });
    parts.tables->setStartActions({parts.imports->openFiles(), parts.fetcher->getAction()});
    connect(&m_session, &Session::failed, this,
            [this](const QString& title, const QString& message) { showProblem(this, title, message); });
    connect(&m_session.edits(), &TaskQueue::finished, this, [this](const std::function<void()>& sequel) {
        if (m_closing == Closing::AfterEdits && !sequel)
            m_closing = Closing::Failed;
        else if (m_closing == Closing::AfterEdits && !m_session.edits().busy())
            close();
    });
    // Whoever works on after that is owed the same care next time.
    connect(&m_session, &Session::confirmed, this, [this] {
        if (m_closing == Closing::Failed && !m_session.edits().busy())
            m_closing = Closing::No;
    });
    connect(parts.imports, &ImportActions::reviewWanted, this,
            [&parts](const QString& query) { showDuplicates(*parts.curation, query); });
    connect(parts.search, &SearchBar::submitted, this,
            [&parts] { parts.tables->open(parts.tables->currentIndex()); });
    connect(parts.details, &DetailsPane::networkWanted, this, [&parts](PersonId author) {
        parts.side->open(1);
        parts.network->centreOn(author);
    });
    connect(parts.sources, &SourceList::menuWanted, this, [&parts](QMenu* menu, const Source& source) {
        if (Fetcher::canRefresh(source))
            menu->addAction(icon("refresh"), tr("Re&fresh from dblp"), menu,
                            [&parts, source] { parts.fetcher->refresh(source); });
    });
    connect(parts.sources, &SourceList::removalWanted, parts.curation, &Curation::removeSource);
    connect(parts.imports, &ImportActions::collectionOpened, this,
            [&parts](const QString& path) { parts.curation->importCollection(path); });
    parts.tables->publications().setDragData(
        [this] { return draggedCitations(m_session, m_session.chosen()); });
}

} // namespace carrel
