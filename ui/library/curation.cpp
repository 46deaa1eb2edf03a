#include "ui/library/curation.h"

#include "models/base/text.h"
#include "models/library/edits/lists.h"
#include "models/library/edits/people.h"
#include "models/library/sharing/sharing.h"
#include "models/search/people.h"
#include "models/session/edits.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/library/backups_dialog.h"
#include "ui/library/keeper.h"
#include "ui/library/sharing_dialogs.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace carrel {

Curation::Curation(Session& session, QWidget* window)
    : QObject(window),
      m_session(session),
      m_window(window),
      m_target(new Target(session, this)),
      m_screener(new Screener(session, *m_target, window, this)),
      m_keeper(new Keeper(session, window))
{
    connect(&session, &Session::damageFound, this,
            [this](const QString& message) { showBackups(*this, message); });
    connect(&session, &Session::straysFound, this,
            [this](const QStringList& paths) { offerMerge(*this, paths); });
    makeMarkActions();
    makeCollectionActions();
    makeLibraryActions();
    window->addActions(findChildren<QAction*>());

    for (const auto signal : {&Session::viewChanged, &Session::chosenChanged})
        connect(&session, signal, this, &Curation::updateActions);
    connect(m_screener, &Screener::changed, this, &Curation::updateActions);
    updateActions();
}

void Curation::removeSource(const QString& name)
{
    m_session.run(
        tr("Removing the source"),
        [library = m_session.library(), name](const Progress& progress) {
            return library->removeSource(name, progress).title;
        },
        [this, term = fieldTerm("source", name)](const QString& title) {
            m_session.confirm(title);
            if (m_session.query().contains(term))
                m_session.navigate({});
        });
}

void Curation::prepareToClose()
{
    emit closing();
    m_keeper->finish();
}

void Curation::importCollection(const QString& path, Corrections corrections)
{
    m_session.run(
        tr("Importing the collection"),
        [library = m_session.library(), path, corrections](const Progress& progress) {
            return carrel::importCollection(*library, path, progress, corrections);
        },
        [this, path, corrections](const MergeReport& report) {
            m_session.navigate(fieldTerm("in", report.collection));
            m_session.confirm(report.summary());
            if (corrections == Corrections::Offer && !(report.clashes + report.offered).isEmpty())
                showClashes(m_window, report, [this, path] { importCollection(path, Corrections::Accept); });
        });
}

void Curation::newCollection(const QString& parent, bool filled)
{
    const std::vector<PublicationId> ids = filled ? m_session.chosen() : std::vector<PublicationId>();
    ask(m_window, {tr("New Collection"), tr("Name")},
        [=, this, seen = m_session.view().snapshot](const QString& name) {
            const auto create = [=](Editor& editor) {
                createCollection(editor, name, parent);
                if (!ids.empty())
                    addToCollection(editor, ids, name);
            };
            makeEdit(m_session, seen, create, [this, name] { m_target->set(name); });
        });
}

void Curation::chooseTag()
{
    const std::vector<PublicationId> ids = m_session.chosen();
    if (ids.empty()) // the marked rows have just left the library
        return;
    const Selection chosen(user().catalog().publicationCount(), ids);
    Question question{tr("Tag %Ln Paper(s)", nullptr, int(ids.size())),
                      tr("A ticked tag is taken off"),
                      {},
                      tr("New tag “%1”")};
    QStringList shared;
    for (const Tag& tag : user().tags()) {
        const auto isTag = [&](const Fact& fact) { return fact.key.object == tag.id; };
        const bool onFirst = std::ranges::count(user().marks(ids.front()).tags, tag.id, &Tag::id) > 0;
        if (onFirst && user().having(Property::Tagged, isTag).countShared(chosen) == ids.size())
            shared += tag.name;
        question.choices.push_back(
            {tag.name, icon(shared.contains(tag.name) ? "check" : "tag", QColor(tag.colour))});
    }
    ask(m_window, question, [=, this, seen = m_session.view().snapshot](const QString& name) {
        makeEdit(m_session, seen,
                 [=](Editor& editor) { (shared.contains(name) ? removeTag : addTag)(editor, ids, name); });
    });
}

void Curation::collect(bool askWhere)
{
    const auto add = [this, ids = m_session.chosen(), seen = m_session.view().snapshot](const QString& name) {
        makeEdit(
            m_session, seen, [=](Editor& editor) { addToCollection(editor, ids, name); },
            [this, name] { m_target->set(name); });
    };
    if (askWhere || !m_target->collection())
        ask(m_window, m_target->question(tr("Add to Collection")), add);
    else
        add(m_target->collection()->name);
}

void Curation::moveChosen(int steps)
{
    editChosen(m_session,
               [collection = *m_session.view().collection(), steps](Editor& editor, Publications ids) {
                   const std::vector<PublicationId> members = editor.seen().directMembers(collection.id);
                   const Selection chosen(editor.seen().catalog().publicationCount(), ids);
                   const auto isChosen = [&](PublicationId id) { return chosen.contains(id); };
                   const auto first = std::ranges::find_if(members, isChosen) - members.begin();
                   const auto end = members.rend() - std::find_if(members.rbegin(), members.rend(), isChosen);
                   moveInCollection(editor, ids, collection.name,
                                    std::max<std::ptrdiff_t>(0, (steps < 0 ? first : end) + steps));
               });
}

void Curation::choosePdf()
{
    askOpenPath(m_window, tr("Link PDF"), tr("PDF files (*.pdf)"),
                [this, id = *m_session.paper(), seen = m_session.view().snapshot](const QString& path) {
                    makeEdit(m_session, seen, [=](Editor& editor) { linkPdf(editor, {&id, 1}, path); });
                });
}

void Curation::openPdf()
{
    const QString path = user().marks(*m_session.paper()).pdf;
    if (!QFileInfo::exists(path))
        showProblem(m_window, tr("Open PDF"), tr("%1 is no longer there. Link the file again.").arg(path));
    else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        showProblem(m_window, tr("Open PDF"), tr("No program could open %1.").arg(path));
}

void Curation::choosePerson()
{
    const Snapshot seen = m_session.view().snapshot;
    const PersonId person = std::get<PersonId>(m_session.subject());
    const auto join = [=, this](const QString& name) {
        makeEdit(
            m_session, seen,
            [=](Editor& editor) { joinPeople(editor, person, authorCalled(seen.catalog, name)); },
            [this, name] { m_session.visit(authorCalled(m_session.catalog(), name)); });
    };
    m_session.edit(
        tr("Finding authors"), [=](const Progress&) { return likelyNamesakes(seen.catalog, person); },
        [=, this](const QStringList& handles) {
            Question question{tr("%1 Is the Same Person As").arg(qt(seen.catalog.name(person))),
                              tr("The name to keep"),
                              {},
                              tr("The author “%1”")};
            for (const QString& handle : handles)
                question.choices.push_back({handle, icon("author")});
            ask(m_window, question, join);
        });
}

} // namespace carrel
