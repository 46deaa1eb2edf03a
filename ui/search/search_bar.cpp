#include "ui/search/search_bar.h"

#include "ui/kit/icons.h"
#include "ui/kit/parts.h"
#include "ui/search/query_edit.h"
#include "ui/search/query_help.h"

#include <QBoxLayout>

namespace carrel {

constexpr auto versionsTerm = "versions:all";

SearchBar::SearchBar(Session& session)
    : back(makeAction(this, "back", tr("&Back"), QKeySequence::Back,
                      [&session] { session.navigation().goBack(); })),
      forward(makeAction(this, "forward", tr("&Forward"), QKeySequence::Forward,
                         [&session] { session.navigation().goForward(); })),
      find(makeAction(this, "search", tr("&Search"), QKeySequence::Find,
                      [this] {
                          m_field->setFocus();
                          m_field->selectAll();
                      })),
      allVersions(makeAction(this, {}, tr("Show Every &Version"), {},
                             [&session] { session.navigation().toggle(versionsTerm); })),
      help(makeAction(this, "help", tr("&Query Help"), Qt::Key_F1,
                      [this] { showQueryHelp(this, m_session); })),
      m_session(session),
      m_field(new QueryEdit(session)),
      m_hits(makeLabel({}, QPalette::PlaceholderText)),
      m_problem(makeAction(this, "warning", tr("Problem with the query"), {},
                           [this] { showQueryHelp(this, m_session); }))
{
    find->setShortcuts({QKeySequence::Find, Qt::CTRL | Qt::Key_L});
    allVersions->setCheckable(true);
    m_field->addAction(icon("search", QPalette::PlaceholderText), QLineEdit::LeadingPosition)
        ->setText(find->iconText());
    m_field->addAction(m_problem, QLineEdit::TrailingPosition);
    m_hits->setObjectName("hits");
    m_hits->setWordWrap(false);
    m_hits->setAlignment(Qt::AlignCenter);
    m_hits->setFixedWidth(fontMetrics().horizontalAdvance(tr("%Ln publication(s)", nullptr, 8'888'888)) + 12);
    setFocusProxy(m_field);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 8, 7);
    layout->setSpacing(2);
    addButton(back);
    addButton(forward);
    layout->addSpacing(6);
    layout->addWidget(m_field, 1);
    layout->addWidget(m_hits);
    addButton(help);

    connect(&session.navigation(), &Navigation::queryChanged, this, &SearchBar::showQuery);
    connect(&session, &Session::viewChanged, this, &SearchBar::showHits);
    connect(m_field, &QueryEdit::submitted, this, &SearchBar::submitted);
    showQuery();
    showHits();
}

void SearchBar::addButton(QAction* action)
{
    layout()->addWidget(makeButton(action));
}

void SearchBar::showQuery()
{
    // With a space at the end, so that typing goes on with a new word.
    if (const QString& query = m_session.navigation().query(); m_field->text() != query)
        m_field->setText(query.isEmpty() || query.endsWith(u' ') || query.endsWith(u':') ? query
                                                                                         : query + u' ');
    back->setEnabled(m_session.navigation().canGoBack());
    forward->setEnabled(m_session.navigation().canGoForward());
    allVersions->setChecked(isNarrowedBy(m_session.navigation().query(), versionsTerm));
}

void SearchBar::showHits()
{
    const View& view = m_session.view();
    m_hits->setText(m_session.loaded() ? tr("%Ln publication(s)", nullptr, int(view.selection->count()))
                                       : QString());
    m_problem->setVisible(!view.problem.isEmpty());
    m_problem->setToolTip(plainToolTip(view.problem));
}

} // namespace carrel
