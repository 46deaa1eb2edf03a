// Curation's actions: their texts and keys, when they apply, and their places in menus.
#include "models/library/edits/lists.h"
#include "models/library/edits/people.h"
#include "models/library/edits/records.h"
#include "models/library/edits/versions.h"
#include "models/session/edits.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"
#include "ui/library/backups_dialog.h"
#include "ui/library/curation.h"
#include "ui/library/duplicates_dialog.h"
#include "ui/library/sharing_dialogs.h"

#include <QMenu>

namespace carrel {

static void toggleStar(Editor& editor, Publications ids)
{
    setStar(editor, ids, std::ranges::any_of(ids, [&](PublicationId id) {
                return valueAmong(editor, editor.itemsOfWork(id), Property::Star).isEmpty();
            }));
}

static QString shortened(const QString& text)
{
    constexpr int longest = 50;
    return withoutMnemonics(text.size() > longest ? text.left(longest - 1) + u'…' : text);
}

void Curation::makeMarkActions()
{
    m_actions.star =
        makeAction(this, "star", tr("&Star"), Qt::Key_S, [this] { editChosen(m_session, toggleStar); });
    m_actions.tag = makeAction(this, "tag", tr("&Tag…"), Qt::Key_T, [this] { chooseTag(); });
    m_actions.note = makeAction(this, "note", tr("Write &Note"), Qt::Key_N, [this] { emit noteWanted(); });
    const std::array<QKeySequence, 3> keys{Qt::Key_U, Qt::SHIFT | Qt::Key_R, Qt::Key_R};
    for (const ReadingStatus status : readingStatuses)
        m_actions.statuses[size_t(status)] =
            makeAction(this, {}, statusLabel(status), keys[size_t(status)], [this, status] {
                editChosen(m_session,
                           [status](Editor& editor, Publications ids) { setStatus(editor, ids, status); });
            });
    m_actions.openPdf = makeAction(this, "attachment", tr("Open &PDF"), Qt::Key_P, [this] { openPdf(); });
    m_actions.linkPdf =
        makeAction(this, "attachment", tr("&Link PDF…"), Qt::SHIFT | Qt::Key_P, [this] { choosePdf(); });
    m_actions.unlinkPdf = makeAction(this, {}, tr("Unlink PDF"), {}, [this] {
        editChosen(m_session, [](Editor& editor, Publications ids) { linkPdf(editor, ids, {}); });
    });
}

void Curation::makeCollectionActions()
{
    m_actions.collect =
        makeAction(this, "collection", tr("Add to Collection"), Qt::Key_C, [this] { collect(false); });
    m_actions.collectInto = makeAction(this, "collection", tr("A&dd to Collection…"), Qt::SHIFT | Qt::Key_C,
                                       [this] { collect(true); });
    m_actions.uncollect = makeAction(this, "remove", tr("Remove from Collection"), Qt::Key_Backspace, [this] {
        const QString name =
            (m_session.view().collection() ? m_session.view().collection() : m_target->collection())->name;
        editChosen(m_session,
                   [name](Editor& editor, Publications ids) { removeFromCollection(editor, ids, name); });
    });
    m_actions.moveUp =
        makeAction(this, "up", tr("Move Up in Collection"), Qt::ALT | Qt::Key_Up, [this] { moveChosen(-1); });
    m_actions.moveDown = makeAction(this, "down", tr("Move Down in Collection"), Qt::ALT | Qt::Key_Down,
                                    [this] { moveChosen(1); });

    m_actions.newCollection =
        makeAction(this, "add", tr("New C&ollection…"), {}, [this] { newCollection(); });
    m_actions.saveSearch = makeAction(this, "bookmark", tr("S&ave Search…"), Qt::CTRL | Qt::Key_D, [this] {
        const View view = m_session.view();
        ask(m_window, {.title = tr("Save Search"), .hint = tr("Name"), .text = view.query},
            [this, view](const QString& name) {
                makeEdit(m_session, [view, name](Editor& editor) {
                    saveSearch(editor, view.snapshot, name, view.query);
                });
            });
    });
    m_actions.importCollection = makeAction(this, "import", tr("Import Collection…"), {}, [this] {
        askOpenPath(m_window, tr("Import Collection"), tr("Shared collections (*.ttl)"),
                    [this](const QString& path) { importCollection(path); });
    });
    m_actions.exportCollection = makeAction(this, "export", tr("Export Collection…"), {}, [this] {
        const Collection* offered =
            m_session.view().collection() ? m_session.view().collection() : m_target->collection();
        showExport(*this, offered ? offered->name : QString());
    });
}

void Curation::makeLibraryActions()
{
    m_actions.undo = makeAction(this, "undo", tr("&Undo"), QKeySequence::Undo,
                                [this] { undoEdit(m_session, [this] { m_screener->returnToUnjudged(); }); });
    m_actions.redo = makeAction(this, "redo", tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                [this] { redoEdit(m_session); });
    m_actions.backups =
        makeAction(this, "history", tr("Restore Bac&kup…"), {}, [this] { showBackups(*this); });
    m_actions.reviewDuplicates = makeAction(this, "merge", tr("Revie&w Duplicates…"), {},
                                            [this] { showDuplicates(*this, m_session.view().query); });
    m_actions.linkVersions = makeAction(this, {}, tr("Mark as One Work"), {}, [this] {
        editChosen(m_session, [](Editor& editor, Publications ids) {
            linkVersions(editor, pairsAmong(editor.seen().catalog(), ids));
        });
    });
    m_actions.preferVersion = makeAction(this, "quote", tr("Cite This Version"), {}, [this] {
        makeEdit(m_session, [id = *m_session.paper()](Editor& editor) { preferVersion(editor, id); });
    });
    m_actions.unlinkVersions = makeAction(this, {}, tr("Separate Versions"), {}, [this] {
        editChosen(m_session, [](Editor& editor, Publications ids) {
            separateVersions(editor, linksOf(editor.seen(), ids));
        });
    });
    m_actions.deleteOwn = makeAction(this, "delete", tr("Delete Own Publication"), {}, [this] {
        makeEdit(m_session, [id = *m_session.paper()](Editor& editor) { deleteRecord(editor, id); });
    });
    m_actions.samePerson = makeAction(this, "people", tr("Same Author As…"), {}, [this] { choosePerson(); });
    m_actions.differentPerson = makeAction(this, {}, tr("Separate Joined Authors"), {}, [this] {
        makeEdit(m_session, [person = std::get<PersonId>(m_session.subject())](Editor& editor) {
            separatePerson(editor, person);
        });
    });
}

void Curation::updateActions()
{
    const Actions& all = m_actions;
    const Snapshot& snapshot = m_session.view().snapshot;
    all.undo->setEnabled(!snapshot.undoTitle.isEmpty());
    all.redo->setEnabled(!snapshot.redoTitle.isEmpty());
    all.undo->setText(all.undo->isEnabled() ? tr("&Undo: %1").arg(shortened(snapshot.undoTitle))
                                            : tr("&Undo"));
    all.redo->setText(all.redo->isEnabled() ? tr("&Redo: %1").arg(shortened(snapshot.redoTitle))
                                            : tr("&Redo"));

    const bool chosen = m_session.hasChosen();
    const auto paper = m_session.paper();
    const Marks marks = paper ? user().marks(*paper) : Marks();
    for (QAction* action : {all.star, all.tag, all.collect, all.collectInto, all.linkVersions,
                            all.statuses[0], all.statuses[1], all.statuses[2]})
        action->setEnabled(chosen);
    all.star->setIcon(marks.starred ? icon("star-filled", seriesColour(1, isDark(m_window->palette())))
                                    : icon("star"));
    all.star->setText(marks.starred ? tr("Remove &Star") : tr("&Star"));
    all.note->setEnabled(paper.has_value());
    all.linkPdf->setEnabled(paper.has_value());
    all.openPdf->setEnabled(!marks.pdf.isEmpty());
    all.unlinkPdf->setEnabled(!marks.pdf.isEmpty());
    all.deleteOwn->setVisible(marks.own);
    all.preferVersion->setEnabled(paper && canBePreferred(snapshot.catalog, *paper));
    all.unlinkVersions->setEnabled(paper && user().versionsOf(*paper).size() > 1);

    const Collection* shown = m_session.view().collection();
    const Collection* source = shown ? shown : m_screener->collection();
    all.collect->setText(m_target->collection()
                             ? tr("Add to “%1”").arg(shortened(m_target->collection()->name))
                             : tr("Add to a New Collection…"));
    all.uncollect->setText(source ? tr("Remove from “%1”").arg(shortened(source->name))
                                  : tr("Remove from Collection"));
    all.uncollect->setEnabled(chosen && source);
    all.moveUp->setEnabled(chosen && shown);
    all.moveDown->setEnabled(chosen && shown);
    all.saveSearch->setEnabled(!m_session.view().query.trimmed().isEmpty());
    all.exportCollection->setEnabled(!user().collections().empty());

    const auto* person = std::get_if<PersonId>(&m_session.subject());
    all.samePerson->setEnabled(person);
    all.differentPerson->setEnabled(person && isJoined(user(), *person));
}

void Curation::confineKeysTo(const QWidgetList& places)
{
    for (QAction* action : findChildren<QAction*>()) {
        if (action->shortcut().isEmpty() ||
            action->shortcut()[0].keyboardModifiers().testFlag(Qt::ControlModifier))
            continue;
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        m_window->removeAction(action);
        for (QWidget* place : places)
            place->addAction(action);
    }
}

void Curation::addPaperActions(QMenu& menu) const
{
    const Actions& all = m_actions;
    menu.addActions({all.collect, all.collectInto, all.uncollect, all.star, all.tag, all.note});
    QMenu* status = menu.addMenu(icon("read"), tr("&Mark As"));
    for (QAction* action : all.statuses)
        status->addAction(action);
    menu.addMenu(icon("attachment"), tr("&PDF"))->addActions({all.openPdf, all.linkPdf, all.unlinkPdf});
    menu.addMenu(icon("merge"), tr("&Versions"))
        ->addActions({all.linkVersions, all.preferVersion, all.unlinkVersions});
    menu.addAction(all.deleteOwn);
}

void Curation::addAllActions(QMenu& menu) const
{
    const Actions& all = m_actions;
    menu.addActions({all.newCollection, all.saveSearch});
    menu.addSeparator();
    addPaperActions(menu);
    menu.addActions({all.moveUp, all.moveDown});
    menu.addSeparator();
    menu.addActions({m_screener->screen, m_screener->include, m_screener->exclude, m_screener->excludeAgain});
    menu.addSeparator();
    menu.addActions({all.reviewDuplicates, all.samePerson, all.differentPerson});
}

} // namespace carrel
