#include "ui/catalog/details/details_pane.h"

#include "models/base/guarded.h"
#include "ui/catalog/details/markup.h"
#include "ui/kit/empty_state.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QEvent>
#include <QScrollBar>
#include <QUrl>

namespace carrel {

namespace {

/// Its height follows from its width. QLabel's own hints lay the text out several times more.
class FlowingLabel : public QLabel {
    QSize sizeHint() const override { return {0, fontMetrics().height()}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

    int heightForWidth(int width) const override
    {
        if (const std::pair content(text(), font()); content != m_measured) {
            m_measured = content;
            m_heights.clear();
        }
        if (!m_heights.contains(width))
            m_heights[width] = QLabel::heightForWidth(width);
        return m_heights[width];
    }

    mutable std::pair<QString, QFont> m_measured;
    mutable std::map<int, int> m_heights; ///< by width, since layouts ask again and again
};

} // namespace

static QLabel* makeSectionHeading(const QString& text)
{
    QLabel* heading = makeHeading(text);
    heading->setContentsMargins(0, 10, 0, 0);
    heading->setIndent(0);
    return heading;
}

DetailsPane::DetailsPane(Session& session)
    : m_session(session),
      m_empty(new EmptyState),
      m_scroller(new QScrollArea),
      m_kicker(makeHeading({})),
      m_title(makeRichLabel()),
      m_summary(makeRichLabel()),
      m_years(new YearBars)
{
    m_empty->set("publication", tr("Nothing chosen"),
                 tr("Choose a publication, an author or a venue in the table to read about it here."));
    setObjectName("details");
    m_title->setObjectName("title");
    m_title->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_scroller->setFocusPolicy(Qt::ClickFocus);
    m_title->setFont(scaled(font(), 1.4, QFont::DemiBold));
    for (QWidget*& place : m_places) {
        place = new QWidget;
        auto* parts = new QVBoxLayout(place);
        parts->setContentsMargins({});
    }

    auto* sheet = new QWidget;
    auto* layout = new QVBoxLayout(sheet);
    layout->setContentsMargins(18, 16, 18, 18);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_kicker, m_title, m_summary, m_places[size_t(Place::UnderAuthor)],
                                         m_years, m_places[size_t(Place::UnderPublication)]})
        layout->addWidget(part);
    for (auto& [heading, body] : m_sections) {
        heading = makeSectionHeading({});
        body = makeRichLabel();
        layout->addWidget(heading);
        layout->addWidget(body);
    }
    layout->addWidget(m_places[size_t(Place::AfterPublication)]);
    layout->addStretch(1);

    m_scroller->setAccessibleName(tr("Details"));
    m_scroller->setWidget(sheet);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(NoFrame);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->viewport()->setBackgroundRole(QPalette::Base);
    sheet->setBackgroundRole(QPalette::Base);
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(m_empty);
    addWidget(m_scroller);
    setFocusProxy(m_scroller);

    connect(&session.focus(), &Focus::subjectChanged, this, &DetailsPane::compose);
    m_afterRows.setSingleShot(true);
    connect(&m_afterRows, &QTimer::timeout, this, &DetailsPane::compose);
    connect(&session, &Session::viewChanged, this, [this] { m_afterRows.start(afterRows); });
    connect(m_years, &YearBars::picked, this, [this](int first, int last) {
        const Subject subject = m_session.focus().subject();
        m_session.visit(subject);
        m_session.navigation().narrow(yearTerm(first, last));
        m_session.focus().show(subject);
    });
}

QLabel* DetailsPane::makeRichLabel()
{
    QLabel* label = new FlowingLabel;
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::TextBrowserInteraction);
    label->setSizePolicy({QSizePolicy::Ignored, QSizePolicy::Preferred});
    label->setWordWrap(true);
    connect(label, &QLabel::linkActivated, this, &DetailsPane::follow);
    return label;
}

void DetailsPane::addPart(Place place, const QString& heading, QWidget* part)
{
    QLayout* layout = m_places[size_t(place)]->layout();
    if (!heading.isEmpty())
        layout->addWidget(makeSectionHeading(heading));
    if (part->layout())
        part->layout()->setContentsMargins(0, place == Place::AfterPublication ? 10 : 0, 0, 0);
    layout->addWidget(part);
}

void DetailsPane::follow(const QString& link)
{
    const QString scheme = link.section(u':', 0, 0);
    const QString target = QUrl::fromPercentEncoding(link.section(u':', 1).toUtf8());
    const auto subject = [&] { return guarded([&] { return subjectAt(m_session.catalog(), target); }); };
    if (scheme == visitScheme) {
        m_session.visit(subject());
    } else if (scheme == queryScheme) {
        m_session.navigation().goTo(target);
    } else if (scheme == narrowScheme) {
        m_session.navigation().narrow(target);
    } else if (scheme == networkScheme) {
        if (const Subject author = subject(); std::holds_alternative<PersonId>(author))
            emit networkWanted(std::get<PersonId>(author));
    } else {
        QDesktopServices::openUrl(QUrl(link));
    }
}

void DetailsPane::showEvent(QShowEvent* event)
{
    QStackedWidget::showEvent(event);
    compose();
}

void DetailsPane::changeEvent(QEvent* event)
{
    QStackedWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        compose();
}

void DetailsPane::compose()
{
    m_afterRows.stop();
    if (!isVisible())
        return;
    const auto work = [view = m_session.view(), subject = m_session.focus().subject(),
                       palette = palette()](const Progress&) {
        if (const auto* id = std::get_if<PublicationId>(&subject))
            return publicationPage(view, *id, palette);
        if (const auto* id = std::get_if<PersonId>(&subject))
            return authorPage(view, *id, palette);
        if (const auto* id = std::get_if<VenueId>(&subject))
            return venuePage(view, *id, palette);
        return Page();
    };
    m_job.start(work, [this](Page page) { display(std::move(page)); });
}

void DetailsPane::display(Page page)
{
    if (page.subject != m_page.subject)
        m_scroller->verticalScrollBar()->setValue(0);
    m_page = std::move(page);
    setCurrentWidget(m_page.subject == Subject() ? static_cast<QWidget*>(m_empty) : m_scroller);
    m_kicker->setText(m_page.kicker);
    m_title->setText(m_page.title);
    m_summary->setText(m_page.summary);
    m_years->setYears(m_page.years);
    m_years->setVisible(m_page.years.size() > 1);

    const bool publication = std::holds_alternative<PublicationId>(m_page.subject);
    m_places[size_t(Place::UnderPublication)]->setVisible(publication);
    m_places[size_t(Place::AfterPublication)]->setVisible(publication);
    m_places[size_t(Place::UnderAuthor)]->setVisible(std::holds_alternative<PersonId>(m_page.subject));
    for (size_t index = 0; const auto& [heading, body] : m_sections) {
        const Page::Section section =
            index < m_page.sections.size() ? m_page.sections[index] : Page::Section();
        heading->setText(section.heading);
        body->setText(section.body);
        heading->setVisible(!section.body.isEmpty());
        body->setVisible(!section.body.isEmpty());
        ++index;
    }
}

} // namespace carrel
