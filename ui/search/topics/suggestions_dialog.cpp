#include "ui/search/topics/suggestions_dialog.h"

#include "models/library/edits/overview.h"
#include "models/session/edits.h"
#include "models/session/remembered.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/empty_state.h"
#include "ui/kit/parts.h"
#include "ui/library/screener.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QListWidget>
#include <QPainter>
#include <QScrollBar>
#include <QStackedWidget>
#include <QStyledItemDelegate>

namespace carrel {
namespace {

constexpr int bylineRole = Qt::UserRole;
constexpr int reasonRole = Qt::AccessibleDescriptionRole;

/// Three lines a paper: its title, its byline, and why it is suggested.
class SuggestionDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, 3 * option.fontMetrics.lineSpacing() + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &option, painter, option.widget);
        painter->setPen(option.palette.color(QPalette::Mid));
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        QRect line = option.rect.adjusted(2 * padding, padding, -2 * padding, 0);
        line.setHeight(option.fontMetrics.lineSpacing());
        const auto write = [&](int role, const QFont& font, QPalette::ColorRole colour) {
            painter->setFont(font);
            painter->setPen(option.palette.color(colour));
            painter->drawText(
                line, Qt::AlignVCenter,
                QFontMetrics(font).elidedText(index.data(role).toString(), Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        };
        write(Qt::DisplayRole, scaled(option.font, 1, QFont::DemiBold), QPalette::Text);
        write(bylineRole, option.font, QPalette::Text);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        write(reasonRole, scaled(option.font, 0.9), selected ? QPalette::Text : QPalette::PlaceholderText);
        painter->restore();
    }

private:
    static constexpr int padding = 8;
};

} // namespace

SuggestionsDialog::SuggestionsDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      m_session(session),
      m_collections(new QComboBox),
      m_pages(new QStackedWidget),
      m_list(new QListWidget),
      m_empty(new EmptyState)
{
    setWindowTitle(tr("More Like This Collection"));
    resize(760, 560);
    move(parent->mapToGlobal(QPoint(40, 80))); // clear of Details
    makeActions();
    m_collections->setAccessibleName(tr("Collection"));
    m_list->setAccessibleName(tr("Suggestions"));
    m_list->setItemDelegate(new SuggestionDelegate(this));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({m_add, m_exclude});
    m_pages->addWidget(m_list);
    m_pages->addWidget(m_empty);

    auto* top = new QHBoxLayout;
    auto* label = new QLabel(tr("More &like:"));
    label->setBuddy(m_collections);
    top->addWidget(label);
    top->addWidget(m_collections, 1);
    auto* bottom = new QHBoxLayout;
    for (QAction* action : {m_add, m_exclude, m_undo})
        bottom->addWidget(makeButton(action, Qt::ToolButtonTextBesideIcon));
    auto* buttons = makeButtonBox(this, QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    bottom->addWidget(buttons, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QLayout* bar : {top, bottom}) {
        bar->setContentsMargins(16, 10, 16, 10);
        bar->setSpacing(8);
    }
    layout->addLayout(top);
    for (QWidget* part : std::initializer_list<QWidget*>{makeRule(), m_pages, makeRule()})
        layout->addWidget(part);
    layout->addLayout(bottom);

    connect(m_collections, &QComboBox::currentIndexChanged, this, [this] {
        m_list->clear();
        m_papers.clear();
        refresh();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && m_list->hasFocus())
            m_session.focus().show(
                Remembered(m_snapshot.catalog, m_papers.at(size_t(row)).id).in(m_session.catalog()));
    });
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        for (QAction* action : {m_add, m_exclude})
            action->setEnabled(!m_list->selectedItems().isEmpty());
    });
    connect(&m_job, &Job::failed, this,
            [this](const QString& message) { showNothing(tr("No suggestions"), message); });
    connect(&session, &Session::viewChanged, this, &SuggestionsDialog::refresh);
    refresh();
    m_list->setFocus();
}

void SuggestionsDialog::makeActions()
{
    m_add = makeAction(this, "add", tr("Add to Collection"), Qt::Key_I,
                       [this] { decide(ScreeningVerdict::include()); });
    m_exclude = makeAction(this, "close", tr("E&xclude…"), Qt::Key_X, [this] {
        askWhyExclude(this, m_session.user(), m_collections->currentData().toLongLong(),
                      [this](const QString& reason) { decide(ScreeningVerdict::exclude(reason)); });
    });
    m_undo = makeAction(this, "undo", tr("Undo"), QKeySequence::Undo, [this] { undoEdit(m_session); });
    m_add->setEnabled(false);
    m_exclude->setEnabled(false);
}

void SuggestionsDialog::setCollection(const QString& name)
{
    if (const Collection* collection = m_session.user().findCollection(name))
        m_collections->setCurrentIndex(m_collections->findData(collection->id));
}

void SuggestionsDialog::listCollections()
{
    const std::vector<Collection>& collections = m_session.user().collections();
    const auto isListed = [this](const Collection& collection) {
        return m_collections->itemText(m_collections->findData(collection.id)) == collection.name;
    };
    if (std::ssize(collections) == m_collections->count() && std::ranges::all_of(collections, isListed))
        return;
    const QSignalBlocker blocker(m_collections);
    const QVariant current = m_collections->currentData();
    m_collections->clear();
    for (const Collection& collection : collections)
        m_collections->addItem(collection.name, collection.id);
    m_collections->setCurrentIndex(std::max(0, m_collections->findData(current)));
}

void SuggestionsDialog::refresh()
{
    const Snapshot& snapshot = m_session.view().snapshot;
    m_job.cancel();
    listCollections();
    m_undo->setEnabled(!snapshot.undoTitle.isEmpty());
    m_undo->setToolTip(plainToolTip(snapshot.undoTitle));
    m_collections->setEnabled(m_collections->count() > 0);
    if (m_collections->count() == 0) {
        showNothing(tr("No collections yet"),
                    tr("Put a few papers that you like in a collection, and come back."));
        return;
    }
    // A verdict that is still being stored would bring its paper back. The view changes again after it.
    if (m_session.tasks().edits().busy())
        return;
    struct Found {
        std::vector<SuggestionText> papers;
        bool isCollectionEmpty = false;
    };
    const auto work = [snapshot, name = m_collections->currentText()](const Progress& progress) {
        const SuggestionRequest request = suggestionRequestFor(snapshot.user, name);
        return Found{suggestionTexts(snapshot, request, progress), request.like.empty()};
    };
    m_job.start(work, [this, snapshot](Found found) {
        if (found.isCollectionEmpty)
            showNothing(tr("This collection is empty"), tr("Put a few papers that you like in it."));
        else if (found.papers.empty())
            showNothing(tr("No suggestions"), tr("Nothing else in the library resembles this collection. "
                                                 "Open more files, or get the field from dblp."));
        else
            fill(std::move(found.papers), snapshot);
    });
}

void SuggestionsDialog::fill(std::vector<SuggestionText> papers, const Snapshot& snapshot)
{
    // The marked rows must stay while a reason is asked for them.
    if (auto* asking = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        asking && !m_papers.empty()) {
        connect(asking, &QDialog::finished, this, &SuggestionsDialog::refresh, Qt::UniqueConnection);
        return;
    }
    m_snapshot = snapshot;
    m_pages->setCurrentWidget(m_list);
    // The paper under the cursor keeps its row, so that a quick second verdict meets the paper that was seen.
    const int row = std::clamp(m_list->currentRow(), 0, int(papers.size()) - 1);
    const QString current = m_list->currentItem() ? m_list->currentItem()->text() : QString();
    if (const auto same = std::ranges::find(papers, current, &SuggestionText::title); same != papers.end()) {
        SuggestionText kept = std::move(*same);
        papers.erase(same);
        papers.insert(papers.begin() + row, std::move(kept));
    }
    if (papers == m_papers)
        return;
    const int scrolled = m_list->verticalScrollBar()->value();
    m_list->clear();
    m_papers = std::move(papers);
    for (const SuggestionText& paper : m_papers) {
        auto* item = new QListWidgetItem(paper.title, m_list);
        item->setData(bylineRole, paper.byline);
        item->setData(reasonRole, paper.reason);
        item->setToolTip(plainToolTip(paper.title + '\n' + paper.reason));
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    m_list->setCurrentRow(row);
}

void SuggestionsDialog::showNothing(const QString& title, const QString& advice)
{
    m_list->clear();
    m_papers.clear();
    m_empty->set("suggest", title, advice);
    m_pages->setCurrentWidget(m_empty);
}

void SuggestionsDialog::decide(const ScreeningVerdict& verdict)
{
    m_job.cancel();
    std::vector<PublicationId> ids;
    int next = 0;
    {
        const QSignalBlocker blocker(m_list);
        for (int row = m_list->count() - 1; row >= 0; --row) {
            if (m_list->item(row)->isSelected()) {
                ids.insert(ids.begin(), m_papers.at(size_t(row)).id);
                next = row;
            }
        }
        qDeleteAll(m_list->selectedItems());
        std::erase_if(m_papers,
                      [&](const SuggestionText& paper) { return std::ranges::count(ids, paper.id) > 0; });
        m_list->setCurrentRow(-1);
    }
    if (ids.empty())
        return;
    m_list->setCurrentRow(std::min(next, m_list->count() - 1));
    makeEdit(m_session, m_snapshot, [verdict, ids, name = m_collections->currentText()](Editor& editor) {
        giveVerdict(editor, ids, name, verdict);
    });
}

} // namespace carrel
