#include "ui/curation/curation.h"

#include "models/base/text.h"
#include "models/curation/lists.h"
#include "models/curation/overview.h"
#include "models/curation/records.h"
#include "models/sharing/bibliography.h"
#include "models/sharing/sharing.h"
#include "ui/curation/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/parts.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace carrel {

static constexpr auto targetSetting = "curation/target";

Curation::Curation(Session& session, QWidget* window)
    : QObject(window),
      m_session(session),
      m_window(window),
      m_target(QSettings().value(targetSetting).toLongLong())
{
    makeMarkActions();
    makeCollectionActions();
    makeLibraryActions();
    window->addActions(findChildren<QAction*>(Qt::FindDirectChildrenOnly));
    connect(&session, &Session::viewChanged, this, &Curation::keepBibliographies);
    for (const auto signal : {&Session::viewChanged, &Session::chosenChanged})
        connect(&session, signal, this, &Curation::updateActions);
    connect(this, &Curation::targetChanged, this, &Curation::updateActions);
    updateActions();
}

Curation::~Curation()
{
    // The session makes the edits that are left, and then this, before it ends.
    if (!user().bibliographies().empty())
        m_session.edit(
            tr("Saving"),
            [library = m_session.library()](const Progress&) { refreshBibliographies(*library); }, [] {});
}

void Curation::apply(const Snapshot& seen, std::function<void(Editor&)> change, std::function<void()> then)
{
    m_session.edit(
        tr("Saving"),
        [library = m_session.library(), seen, change = std::move(change)](const Progress& progress) {
            return library->edit(seen, change, progress).title;
        },
        [this, then = std::move(then)](const QString& title) {
            if (!title.isEmpty())
                m_session.confirm(title);
            if (then)
                then();
        });
}

void Curation::apply(std::function<void(Editor&)> change, std::function<void()> then)
{
    apply(m_session.view().snapshot, std::move(change), std::move(then));
}

void Curation::applyToChosen(PaperEdit change)
{
    apply([ids = m_session.chosen(), change = std::move(change)](Editor& editor) { change(editor, ids); });
}

void Curation::replay(bool undo)
{
    m_session.edit(
        undo ? tr("Undoing") : tr("Redoing"),
        [library = m_session.library(), undo](const Progress& progress) {
            return (undo ? library->undo(progress) : library->redo(progress)).title;
        },
        [this, undo](const QString& title) {
            if (!title.isEmpty())
                m_session.confirm((undo ? tr("Undone: %1") : tr("Redone: %1")).arg(title));
            if (undo)
                returnToUnjudged();
        });
}

bool Curation::isScreened(PublicationId id) const
{
    const Marks marks = user().marks(id);
    return std::ranges::count(marks.collections, m_target, &Collection::id) > 0 ||
           std::ranges::any_of(marks.exclusions,
                               [this](const Exclusion& one) { return one.from.id == m_target; });
}

void Curation::returnToUnjudged()
{
    if (m_judged.isEmpty() || !m_actions.screen->isChecked())
        return;
    const Subject last = subjectAt(m_session.catalog(), m_judged.back());
    if (const auto* id = std::get_if<PublicationId>(&last); id && !isScreened(*id)) {
        m_judged.pop_back();
        m_session.show(last);
    }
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

void Curation::importCollection(const QString& path)
{
    m_session.run(
        tr("Importing the collection"),
        [library = m_session.library(), path](const Progress& progress) {
            return carrel::importCollection(*library, path, progress);
        },
        [this](const MergeReport& report) {
            m_session.navigate(fieldTerm("in", report.collection));
            m_session.confirm(report.summary());
            if (!report.clashes.isEmpty())
                showClashes(m_window, report);
        });
}

void Curation::keepBibliographies()
{
    if (user().bibliographies().empty() || &user().ledger() == &m_followed.ledger())
        return;
    m_followed = user();
    m_refreshing.start(
        [library = m_session.library()](const Progress&) { return refreshBibliographies(*library); },
        [this](const QStringList& problems) {
            if (std::exchange(m_bibliographyProblems, problems) != problems && !problems.isEmpty())
                showProblem(m_window, tr("Keeping a BibTeX File Up to Date"), problems.join(u'\n'));
        });
}

const Collection* Curation::target() const
{
    return user().findCollection(m_target);
}

void Curation::setTarget(const QString& collection)
{
    if (const Collection* found = user().findCollection(cleanName(collection))) {
        QSettings().setValue(targetSetting, m_target = found->id);
        emit targetChanged();
    }
}

std::optional<PublicationId> Curation::paperInFocus() const
{
    const auto* id = std::get_if<PublicationId>(&m_session.subject());
    return id ? std::optional(*id) : std::nullopt;
}

const Collection* Curation::shownCollection() const
{
    const QString& query = m_session.view().query;
    for (const Collection& collection : user().collections())
        for (const char* field : {"in", "excluded"})
            if (const QString term = fieldTerm(field, collection.name);
                query.contains(term) && isNarrowedBy(query, term))
                return &collection;
    return nullptr;
}

Question Curation::collectionQuestion(const QString& title) const
{
    Question question{title, tr("Name of a collection"), {}, tr("New collection “%1”")};
    for (const Collection& collection : user().subtree(0))
        question.choices.insert(collection.id == m_target ? question.choices.begin() : question.choices.end(),
                                {collection.name, icon("collection")});
    return question;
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
            apply(seen, create, [this, name] { setTarget(name); });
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
        apply(seen, [=](Editor& editor) { (shared.contains(name) ? removeTag : addTag)(editor, ids, name); });
    });
}

void Curation::collect(bool askWhere)
{
    const auto add = [this, ids = m_session.chosen(), seen = m_session.view().snapshot](const QString& name) {
        apply(
            seen, [=](Editor& editor) { addToCollection(editor, ids, name); },
            [this, name] { setTarget(name); });
    };
    if (askWhere || !target())
        ask(m_window, collectionQuestion(tr("Add to Collection")), add);
    else
        add(target()->name);
}

void Curation::moveChosen(int steps)
{
    applyToChosen([collection = *shownCollection(), steps](Editor& editor, Publications ids) {
        const std::vector<PublicationId> members = editor.seen().directMembers(collection.id);
        const Selection chosen(editor.seen().catalog().publicationCount(), ids);
        const auto isChosen = [&](PublicationId id) { return chosen.contains(id); };
        const auto first = std::ranges::find_if(members, isChosen) - members.begin();
        const auto end = members.rend() - std::find_if(members.rbegin(), members.rend(), isChosen);
        moveInCollection(editor, ids, collection.name,
                         std::max<std::ptrdiff_t>(0, (steps < 0 ? first : end) + steps));
    });
}

void Curation::toggleScreening(bool on)
{
    m_actions.screen->setChecked(false);
    if (!on)
        return updateActions();
    ask(m_window, collectionQuestion(tr("Screen the Results for a Collection")), [this](const QString& name) {
        const auto create = [name](Editor& editor) {
            if (!editor.latest().findCollection(name))
                createCollection(editor, name);
        };
        apply(create, [this, name] {
            m_actions.screen->setChecked(true);
            setTarget(name);
            m_session.chooseFirst([this](PublicationId id) { return !isScreened(id); });
        });
    });
}

void Curation::judge(PaperEdit verdict, std::vector<PublicationId> ids, const Snapshot& seen)
{
    if (!ids.empty())
        m_judged << addressOf(seen.catalog, ids.front());
    apply(seen,
          [verdict = std::move(verdict), ids = std::move(ids)](Editor& editor) { verdict(editor, ids); });
    m_session.chooseNext();
}

void Curation::exclude(bool askWhy)
{
    const auto excludeFor = [this, name = target()->name, ids = m_session.chosen(),
                             seen = m_session.view().snapshot](const QString& reason) {
        m_lastReason = reason;
        judge([=](Editor& editor, Publications all) { excludeFromCollection(editor, all, name, reason); },
              ids, seen);
        updateActions();
    };
    if (!askWhy)
        return excludeFor(QString(*m_lastReason));
    Question question{tr("Why Exclude It?"), tr("A reason, or none"), {}, tr("New reason “%1”"), {}, true};
    for (const auto& [reason, count] : exclusionReasons(user(), m_target))
        if (!reason.isEmpty())
            question.choices.push_back({reason});
    ask(m_window, question, excludeFor);
}

void Curation::choosePdf()
{
    askOpenPath(m_window, tr("Link PDF"), {tr("PDF files (*.pdf)"), tr("All files (*)")},
                [this, id = *paperInFocus(), seen = m_session.view().snapshot](const QString& path) {
                    apply(seen, [=](Editor& editor) { linkPdf(editor, {&id, 1}, path); });
                });
}

void Curation::openPdf()
{
    const QString path = user().marks(*paperInFocus()).pdf;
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
        apply(
            seen, [=](Editor& editor) { joinPeople(editor, person, authorNamed(seen.catalog, name)); },
            [this, name] { m_session.visit(authorNamed(m_session.catalog(), name)); });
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
