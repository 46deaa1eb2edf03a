#include "ui/library/identity_actions.h"

#include "models/base/text.h"
#include "models/library/edits/people.h"
#include "models/library/edits/records.h"
#include "models/library/edits/versions.h"
#include "models/search/people.h"
#include "models/session/edits.h"
#include "ui/kit/icons.h"
#include "ui/kit/parts.h"
#include "ui/library/action_rules.h"
#include "ui/library/duplicates_dialog.h"
#include "ui/library/picker.h"

namespace carrel {

IdentityActions::IdentityActions(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window)
{
    makeVersionActions();
    makePeopleActions();

    deleteOwn = makeAction(this, "delete", tr("Delete Own Publication"), {}, [this] {
        makeEdit(m_session, [id = *m_session.focus().paper()](Editor& editor) { deleteRecord(editor, id); });
    });
    session.watch(deleteOwn, [this] { deleteOwn->setVisible(marksInFocus(m_session).own); });
}

void IdentityActions::makeVersionActions()
{
    reviewDuplicates = makeAction(this, "merge", tr("Revie&w Duplicates…"), {},
                                  [this] { showDuplicates(m_session, m_window, m_session.view().query); });

    linkVersions = makeAction(this, {}, tr("Mark as One Work"), {}, [this] {
        editChosen(m_session, [](Editor& editor, Publications ids) {
            carrel::linkVersions(editor, pairsAmong(editor.seen().catalog(), ids));
        });
    });
    enableWhileChosen(m_session, linkVersions);

    preferVersion = makeAction(this, "quote", tr("Cite This Version"), {}, [this] {
        makeEdit(m_session,
                 [id = *m_session.focus().paper()](Editor& editor) { carrel::preferVersion(editor, id); });
    });
    enableWhile(m_session, preferVersion, [this] {
        const std::optional<PublicationId> paper = m_session.focus().paper();
        return paper && canBePreferred(m_session.catalog(), *paper);
    });

    unlinkVersions = makeAction(this, {}, tr("Separate Versions"), {}, [this] {
        editChosen(m_session, [](Editor& editor, Publications ids) {
            separateVersions(editor, linksOf(editor.seen(), ids));
        });
    });
    enableWhile(m_session, unlinkVersions, [this] {
        const std::optional<PublicationId> paper = m_session.focus().paper();
        return paper && m_session.user().versionsOf(*paper).size() > 1;
    });
}

void IdentityActions::makePeopleActions()
{
    samePerson = makeAction(this, "people", tr("Same Author As…"), {}, [this] { findNamesakes(); });
    enableWhile(m_session, samePerson, [this] { return personInFocus().has_value(); });

    differentPerson = makeAction(this, {}, tr("Separate Joined Authors"), {}, [this] {
        makeEdit(m_session, [person = *personInFocus()](Editor& editor) { separatePerson(editor, person); });
    });
    enableWhile(m_session, differentPerson,
                [this] { return personInFocus() && isJoined(m_session.user(), *personInFocus()); });
}

std::optional<PersonId> IdentityActions::personInFocus() const
{
    if (const auto* person = std::get_if<PersonId>(&m_session.focus().subject()))
        return *person;
    return std::nullopt;
}

void IdentityActions::findNamesakes()
{
    const Snapshot seen = m_session.view().snapshot;
    const PersonId person = *personInFocus();
    m_session.tasks().read(
        tr("Finding authors"), this, [=](const Progress&) { return likelyNamesakes(seen.catalog, person); },
        [=, this](const QStringList& handles) { askWhoIs(seen, person, handles); });
}

void IdentityActions::askWhoIs(const Snapshot& seen, PersonId person, const QStringList& handles)
{
    Question question{.title = tr("%1 Is the Same Person As").arg(qt(seen.catalog.name(person))),
                      .hint = tr("The name to keep"),
                      .newLabel = tr("The author “%1”")};
    for (const QString& handle : handles)
        question.choices.push_back({handle, icon("author")});
    ask(m_window, question, [=, this](const QString& name) {
        const auto join = [=](Editor& editor) {
            joinPeople(editor, person, authorCalled(seen.catalog, name));
        };
        const auto visit = [this, name] { m_session.visit(authorCalled(m_session.catalog(), name)); };
        makeEdit(m_session, seen, join, {this, visit});
    });
}

} // namespace carrel
