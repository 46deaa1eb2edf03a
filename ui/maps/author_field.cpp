#include "ui/maps/author_field.h"

#include "models/base/guarded.h"
#include "models/base/text.h"
#include "models/maps/path.h"
#include "models/search/people.h"
#include "models/search/words.h"

#include <QAbstractItemView>
#include <QCompleter>

namespace carrel::network {

static QStringList handlesMatching(const QString& text, const Catalog& catalog, const Graph& preferred)
{
    constexpr int most = 10;
    const Phrase phrase = Phrase::of(text.toStdString(), true);
    QStringList handles;
    for (const Node& node : preferred.nodes)
        if (handles.size() < most && !phrase.words.empty() &&
            !matchesIn(node.name.toStdString(), {&phrase, 1}).empty())
            handles << qt(preferred.catalog.handle(node.person));
    for (const PersonId person : peopleMatching(catalog, text, most))
        handles << qt(catalog.handle(person));
    handles.removeDuplicates();
    return handles.mid(0, most);
}

AuthorField::AuthorField(Session& session, const QString& prompt)
    : m_session(session), m_completer(new QCompleter(&m_names, this))
{
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    setClearButtonEnabled(true);
    setMaxLength(300);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(10);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& handle) {
                setText(handle);
                search(true);
            });
    connect(this, &QLineEdit::textEdited, this, [this] { search(false); });
    connect(this, &QLineEdit::returnPressed, this, [this] { search(true); });
}

std::optional<PersonId> AuthorField::person() const
{
    return guarded([this] { return m_session.catalog().findPerson(text().toStdString()); });
}

void AuthorField::setPerson(PersonId person)
{
    m_job.cancel();
    m_completer->popup()->hide();
    setText(qt(guarded([&] { return m_session.catalog().handle(person); })));
    emit chosen(person);
}

void AuthorField::search(bool take)
{
    if (const auto named = person(); named && take) {
        setPerson(*named);
        return;
    }
    m_job.start([text = text(), catalog = m_session.catalog(), preferred = m_preferred](
                    const Progress&) { return handlesMatching(text, catalog, *preferred); },
                [this, take](const QStringList& handles) {
                    m_names.setStringList(handles);
                    const auto best = m_session.catalog().findPerson(handles.value(0).toStdString());
                    if (take && best)
                        setPerson(*best);
                    else if (take && !text().isEmpty())
                        m_session.confirm(tr("No author matches “%1”").arg(text()));
                    else if (handles.isEmpty() || !hasFocus())
                        m_completer->popup()->hide();
                    else
                        m_completer->complete();
                });
}

} // namespace carrel::network
