#include "ui/curation/duplicates_dialog.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/curation/overview.h"
#include "models/curation/versions.h"
#include "models/items/edits.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QPainter>
#include <QPointer>
#include <QStyledItemDelegate>
#include <QTableView>

namespace carrel {
namespace {

class PairModel : public QAbstractTableModel {
public:
    PairModel(Catalog catalog, QObject* parent) : QAbstractTableModel(parent), m_catalog(std::move(catalog))
    {
    }

    const std::vector<VersionPair>& pairs() const { return m_pairs; }
    void setPairs(std::vector<VersionPair> pairs)
    {
        beginResetModel();
        m_pairs = std::move(pairs);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_pairs.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return section == 0 ? Tr::tr("This version") : Tr::tr("Would be shown and cited as");
    }

    /// Three lines: the title, the authors, and where it appeared.
    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const auto& [first, second] = m_pairs[index.row()];
        const Record record = m_catalog.record(index.column() == 0 ? first : second);
        QStringList authors;
        for (const Signature& author : record.authors)
            authors += qt(author.name);
        QStringList facts{kindLabel(record.kind), qt(record.venue),
                          record.year ? QString::number(record.year) : "", qt(record.pages)};
        facts.removeAll(QString());
        const QString text =
            qt(withoutFinalStop(record.title)) + u'\n' + authors.join(", ") + u'\n' + facts.join(" · ");
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

private:
    Catalog m_catalog;
    std::vector<VersionPair> m_pairs;
};

class PairDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        // The title gets two lines, as its end is often where the two differ.
        QStringList lines = index.data().toString().split(u'\n');
        QRect line = option.rect.adjusted(8, 6, -8, 0);
        line.setHeight(2 * option.fontMetrics.height());
        QRect title;
        painter->setFont(scaled(option.font, 1, QFont::DemiBold));
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(line, Qt::TextWordWrap, lines.takeFirst(), &title);
        line.translate(0, std::min(title.height(), line.height()));
        painter->setFont(option.font);
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        for (const QString& text : lines) {
            painter->drawText(line, Qt::AlignTop,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, option.fontMetrics.height());
        }
    }
};

class DuplicatesDialog : public QDialog {
public:
    explicit DuplicatesDialog(Curation& curation)
        : QDialog(curation.window()),
          m_curation(curation),
          m_view(curation.session().view()),
          m_model(new PairModel(m_view.snapshot.catalog, this))
    {
        setObjectName("duplicates");
        setWindowTitle(Tr::tr("Review Duplicates"));
        m_table->setAccessibleName(Tr::tr("Pairs that may be one work"));
        m_table->setModel(m_model);
        m_table->setItemDelegate(new PairDelegate(this));
        m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
        m_table->setTabKeyNavigation(false);
        m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        m_table->horizontalHeader()->setHighlightSections(false);
        m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        m_table->verticalHeader()->hide();
        m_table->verticalHeader()->setDefaultSectionSize(4 * fontMetrics().height() + 12);

        auto* buttons = new QHBoxLayout;
        m_verdicts = {
            makePushButton(Tr::tr("&One Work"), [this] { judge(selectedPairs(), linkVersions); }),
            makePushButton(Tr::tr("&Different"), [this] { judge(selectedPairs(), separateVersions); }),
            makePushButton(Tr::tr("Accept &All"), [this] { judge(m_model->pairs(), linkVersions); })};
        for (QPushButton* button : m_verdicts)
            buttons->addWidget(button);
        buttons->addStretch();
        buttons->addWidget(makePushButton(Tr::tr("&Close"), [this] { reject(); }));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_status);
        layout->addWidget(m_table);
        layout->addLayout(buttons);
        resize(980, 560);

        showPairs({});
        m_status->setText(Tr::tr("Looking for pairs…"));
        // As a task of the session, so that closing this never waits for it.
        curation.session().run(
            windowTitle(),
            [view = m_view](const Progress& progress) {
                return doubtfulPairsIn(view.snapshot.catalog, *view.selection, progress);
            },
            [self = QPointer(this)](std::vector<VersionPair> pairs) {
                if (self)
                    self->showPairs(std::move(pairs));
            });
    }

private:
    void showPairs(std::vector<VersionPair> pairs)
    {
        const int row = std::max(0, m_table->currentIndex().row());
        const int count = int(pairs.size());
        m_model->setPairs(std::move(pairs));
        m_table->selectRow(std::min(row, count - 1));
        m_table->setFocus();
        for (QPushButton* button : m_verdicts)
            button->setEnabled(count > 0);
        m_status->setText(
            count == 0 ? Tr::tr("No doubtful pairs among the current results.")
                       : Tr::tr("%Ln pair(s) among the current results may be one work.", nullptr, count));
    }

    std::vector<VersionPair> selectedPairs() const
    {
        std::vector<VersionPair> pairs;
        for (const QItemSelectionRange& range : m_table->selectionModel()->selection())
            pairs.insert(pairs.end(), m_model->pairs().begin() + range.top(),
                         m_model->pairs().begin() + range.bottom() + 1);
        return pairs;
    }

    void judge(std::vector<VersionPair> pairs, void (*verdict)(Editor&, std::span<const VersionPair>))
    {
        std::ranges::sort(pairs);
        makeEdit(
            m_curation.session(), m_view.snapshot, [=](Editor& editor) { verdict(editor, pairs); },
            [self = QPointer(this), pairs] {
                if (!self)
                    return;
                std::vector<VersionPair> left = self->m_model->pairs();
                std::erase_if(left,
                              [&](VersionPair pair) { return std::ranges::binary_search(pairs, pair); });
                self->showPairs(std::move(left));
            });
    }

    Curation& m_curation;
    View m_view;
    PairModel* m_model;
    QLabel* m_status = makeLabel();
    QTableView* m_table = new QTableView;
    std::array<QPushButton*, 3> m_verdicts{};
};

} // namespace

void showDuplicates(Curation& curation)
{
    showDialog(new DuplicatesDialog(curation));
}

} // namespace carrel
