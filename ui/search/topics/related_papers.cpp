#include "ui/search/topics/related_papers.h"

#include "models/session/remembered.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QEvent>

namespace carrel {
namespace {

constexpr size_t relatedCount = 6;

} // namespace

RelatedPapers::RelatedPapers(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_rows(new QWidget)
{
    setAccessibleName(tr("Related papers"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addWidget(makeHeading(tr("Related papers")));
    layout->addWidget(m_rows);
    connect(&session.focus(), &Focus::subjectChanged, this, &RelatedPapers::refresh);
    connect(&session, &Session::viewChanged, this, &RelatedPapers::refresh);
}

void RelatedPapers::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void RelatedPapers::changeEvent(QEvent* event)
{
    // A link takes its colour when its text is set.
    if (event->type() == QEvent::PaletteChange)
        fill();
}

void RelatedPapers::refresh()
{
    const Snapshot& snapshot = m_session.view().snapshot;
    if (!isVisible() ||
        (m_subject == m_session.focus().subject() && m_snapshot.catalog.sharesIdsWith(snapshot.catalog) &&
         m_snapshot.catalog.works() == snapshot.catalog.works() &&
         m_snapshot.topics.definitions() == snapshot.topics.definitions()))
        return;
    m_subject = m_session.focus().subject();
    m_snapshot = snapshot;
    m_papers.reset();
    m_job.cancel();
    fill();
    if (const auto id = m_session.focus().paper()) {
        const auto work = [snapshot, request = SuggestionRequest{.like = {*id}, .limit = relatedCount}](
                              const Progress& progress) {
            return suggestionTexts(snapshot, request, progress);
        };
        m_job.start(work, [this](std::vector<SuggestionText> papers) {
            m_papers = std::move(papers);
            fill();
        });
    }
}

void RelatedPapers::fill()
{
    // The old rows go later, since a click on one of them may be what led here.
    QWidget* old = std::exchange(m_rows, new QWidget);
    delete layout()->replaceWidget(old, m_rows);
    old->hide();
    old->deleteLater();

    auto* rows = new QVBoxLayout(m_rows);
    rows->setContentsMargins({});
    rows->setSpacing(1);
    if (!m_papers)
        return;
    if (m_papers->empty())
        rows->addWidget(
            makeLabel(tr("Nothing in the library resembles this paper."), QPalette::PlaceholderText));
    for (const SuggestionText& paper : *m_papers) {
        QLabel* title = makeLabel();
        title->setTextFormat(Qt::RichText);
        title->setText("<a href='paper' style='text-decoration:none'>" + paper.title.toHtmlEscaped() +
                       "</a>");
        title->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
        title->setContextMenuPolicy(Qt::NoContextMenu);
        title->setAccessibleName(paper.title);
        const Remembered remembered(m_snapshot.catalog, paper.id);
        connect(title, &QLabel::linkActivated, this,
                [this, remembered] { m_session.focus().show(remembered.in(m_session.catalog())); });
        QLabel* reason = makeLabel(paper.reason, QPalette::PlaceholderText);
        reason->setFont(scaled(font(), 0.9));
        rows->addWidget(title);
        rows->addWidget(makeLabel(paper.byline));
        rows->addWidget(reason);
        rows->addSpacing(9);
    }
}

} // namespace carrel
