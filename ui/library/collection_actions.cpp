#include "ui/library/collection_actions.h"

#include "models/library/edits/collecting.h"
#include "models/library/edits/lists.h"
#include "models/session/edits.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/library/action_rules.h"
#include "ui/library/sharing_dialogs.h"

namespace carrel {

CollectionActions::CollectionActions(Session& session, Target& target, const Screener& screener,
                                     QWidget* window)
    : QObject(window), m_session(session), m_target(target), m_screener(screener), m_window(window)
{
    makeMembershipActions();
    makeOrderActions();
    makeListActions();
    connect(&session.imports(), &Imports::disagreed, this,
            [this](const QString& path, const MergeReport& report) {
                showClashes(m_window, report,
                            [this, path] { m_session.imports().merge(path, Corrections::Accept); });
            });
}

void CollectionActions::makeMembershipActions()
{
    collect =
        makeAction(this, "collection", tr("Add to Collection"), Qt::Key_C, [this] { addChosen(false); });
    enableWhileChosen(m_session, collect);

    collectInto = makeAction(this, "collection", tr("A&dd to Collection…"), Qt::SHIFT | Qt::Key_C,
                             [this] { addChosen(true); });
    enableWhileChosen(m_session, collectInto);

    uncollect = makeAction(this, "remove", tr("Remove from Collection"), Qt::Key_Backspace, [this] {
        editChosen(m_session, [name = collectionToLeave()->name](Editor& editor, Publications ids) {
            removeFromCollection(editor, ids, name);
        });
    });

    // These two name a collection, so they also follow the target and the screening.
    const auto follow = [this] {
        uncollect->setEnabled(m_session.focus().hasChosen() && collectionToLeave());
        updateTexts();
    };
    m_session.watch(this, follow);
    connect(&m_screener, &Screener::changed, this, follow);
}

void CollectionActions::makeOrderActions()
{
    const auto shiftChosen = [this](Shift shift) {
        editChosen(m_session,
                   [name = m_session.view().collection()->name, shift](Editor& editor, Publications ids) {
                       shiftInCollection(editor, ids, name, shift);
                   });
    };
    moveUp = makeAction(this, "up", tr("Move Up in Collection"), Qt::ALT | Qt::Key_Up,
                        [shiftChosen] { shiftChosen(Shift::Up); });
    moveDown = makeAction(this, "down", tr("Move Down in Collection"), Qt::ALT | Qt::Key_Down,
                          [shiftChosen] { shiftChosen(Shift::Down); });
    for (QAction* action : {moveUp, moveDown})
        enableWhile(m_session, action,
                    [this] { return m_session.focus().hasChosen() && m_session.view().collection(); });
}

void CollectionActions::makeListActions()
{
    newCollection = makeAction(this, "add", tr("New C&ollection…"), {}, [this] { askForNew(); });

    saveSearch = makeAction(this, "bookmark", tr("S&ave Search…"), Qt::CTRL | Qt::Key_D,
                            [this] { askToSaveSearch(); });
    enableWhile(m_session, saveSearch, [this] { return !m_session.view().query.trimmed().isEmpty(); });

    importCollection = makeAction(this, "import", tr("Import Collection…"), {}, [this] {
        askOpenPath(m_window, tr("Import Collection"), tr("Shared collections (*.ttl)"),
                    [this](const QString& path) { m_session.imports().merge(path); });
    });

    exportCollection = makeAction(this, "export", tr("Export Collection…"), {}, [this] {
        const Collection* shown = m_session.view().collection();
        const Collection* offered = shown ? shown : m_target.collection();
        showExport(m_session, m_window, offered ? offered->name : QString());
    });
    enableWhile(m_session, exportCollection, [this] { return !m_session.user().collections().empty(); });
}

void CollectionActions::updateTexts()
{
    if (const Collection* target = m_target.collection())
        collect->setText(tr("Add to “%1”").arg(shortenedForMenu(target->name)));
    else
        collect->setText(tr("Add to a New Collection…"));
    if (const Collection* source = collectionToLeave())
        uncollect->setText(tr("Remove from “%1”").arg(shortenedForMenu(source->name)));
    else
        uncollect->setText(tr("Remove from Collection"));
}

const Collection* CollectionActions::collectionToLeave() const
{
    const Collection* shown = m_session.view().collection();
    return shown ? shown : m_screener.collection();
}

void CollectionActions::askForNew(const QString& parent, const std::vector<PublicationId>& members)
{
    const Snapshot seen = m_session.view().snapshot;
    ask(m_window, {tr("New Collection"), tr("Name")}, [=, this](const QString& name) {
        const auto create = [=](Editor& editor) { createCollectionOf(editor, members, name, parent); };
        makeEdit(m_session, seen, create, {this, [this, name] { m_target.set(name); }});
    });
}

void CollectionActions::addChosen(bool askWhere)
{
    const Snapshot seen = m_session.view().snapshot;
    const std::vector<PublicationId> ids = m_session.focus().chosen();
    const auto addTo = [=, this](const QString& name) {
        const auto add = [=](Editor& editor) { addToCollection(editor, ids, name); };
        makeEdit(m_session, seen, add, {this, [this, name] { m_target.set(name); }});
    };
    if (askWhere || !m_target.collection())
        ask(m_window, m_target.question(tr("Add to Collection")), addTo);
    else
        addTo(m_target.collection()->name);
}

void CollectionActions::askToSaveSearch()
{
    const View view = m_session.view();
    ask(m_window, {.title = tr("Save Search"), .hint = tr("Name"), .text = view.query},
        [this, view](const QString& name) {
            makeEdit(m_session, [view, name](Editor& editor) {
                carrel::saveSearch(editor, view.snapshot, name, view.query);
            });
        });
}

} // namespace carrel
