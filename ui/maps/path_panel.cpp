#include "ui/maps/path_panel.h"

#include "models/base/text.h"
#include "ui/kit/icons.h"
#include "ui/kit/parts.h"

#include <QGridLayout>
#include <QListWidget>

namespace carrel::network {

PathPanel::PathPanel(Session& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_from(new AuthorField(session, tr("From an author"))),
      m_to(new AuthorField(session, tr("To another"))),
      m_verdict(makeLabel({}, QPalette::PlaceholderText)),
      m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Path between the two authors"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setSpacing(1);
    m_list->setIconSize({16, 16});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 8, 8, 0);
    grid->addWidget(m_from, 0, 0);
    grid->addWidget(m_to, 0, 1);
    grid->addWidget(m_verdict, 1, 0, 1, 2);
    grid->addWidget(m_list, 2, 0, 1, 2);
    setFocusProxy(m_from);

    for (AuthorField* field : {m_from, m_to})
        connect(field, &QLineEdit::textChanged, this, &PathPanel::search);
    connect(m_from, &AuthorField::chosen, m_to, qOverload<>(&QWidget::setFocus));
    connect(m_list, &QListWidget::activated, this,
            [this](const QModelIndex& index) { m_session.focus().show(m_rows[index.row()]); });
    connect(&m_job, &Job::failed, m_verdict, &QLabel::setText);
    connect(&session, &Session::viewChanged, this, [this] {
        if (!m_catalog.sharesIdsWith(m_session.catalog()) || m_catalog.works() != m_session.catalog().works())
            search();
    });
}

void PathPanel::search()
{
    m_job.cancel();
    m_catalog = m_session.catalog();
    m_list->clear();
    m_rows.clear();
    if (!std::exchange(m_people, {}).empty())
        emit peopleChanged();
    const auto from = m_from->person();
    const auto to = m_to->person();
    if (!isVisible() || !from || !to || from == to) {
        m_verdict->setText(tr("Name two authors to see how joint papers connect them."));
        return;
    }
    m_verdict->setText(tr("Searching…"));
    m_job.start([catalog = m_catalog, from,
                 to](const Progress& progress) { return shortestPath(catalog, *from, *to, progress); },
                [this, from](const std::optional<std::vector<PathStep>>& path) {
                    if (path)
                        showPath(*from, *path);
                    else
                        m_verdict->setText(tr("No chain of joint papers in the library connects them."));
                });
}

void PathPanel::showPath(PersonId from, const std::vector<PathStep>& steps)
{
    m_verdict->setText(tr("%n step(s) apart in the whole library", nullptr, int(steps.size())));
    const auto addPerson = [&](PersonId person) {
        addRow(person, "author", qt(m_catalog.name(person)));
        m_people.push_back(person);
    };
    addPerson(from);
    for (const PathStep& step : steps) {
        addRow(step.paper, "down", describe(m_catalog, step));
        addPerson(step.to);
    }
    emit peopleChanged();
}

void PathPanel::addRow(const Subject& subject, std::string_view iconName, const QString& text)
{
    const bool person = std::holds_alternative<PersonId>(subject);
    auto* item = new QListWidgetItem(icon(iconName, person ? QPalette::Link : QPalette::PlaceholderText),
                                     text, m_list);
    item->setFont(person ? scaled(font(), 1, QFont::DemiBold) : scaled(font(), 0.92));
    m_rows.push_back(subject);
}

void PathPanel::showEvent(QShowEvent*)
{
    search();
}

void PathPanel::hideEvent(QHideEvent*)
{
    search();
}

} // namespace carrel::network
