#include "ui/library/duplicates_dialog.h"

#include "models/base/guarded.h"
#include "models/base/text.h"
#include "models/library/edits/versions.h"
#include "models/session/edits.h"
#include "models/session/remembered.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

namespace carrel {
namespace {

constexpr int evidenceColumn = 2;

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
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    QVariant headerData(int section, Qt::Orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{Tr::tr("This version"), Tr::tr("Would be shown and cited as"), Tr::tr("Evidence")}
            .value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const QString text = guarded([&] { return textAt(index); });
        return role == Qt::ToolTipRole ? plainToolTip(text) : text;
    }

private:
    QString textAt(const QModelIndex& index) const
    {
        const Record first = m_catalog.record(m_pairs[index.row()].first);
        const Record second = m_catalog.record(m_pairs[index.row()].second);
        if (index.column() == evidenceColumn)
            return evidenceText(first, second);
        return recordText(index.column() == 0 ? first : second);
    }

    /// Three lines: the title, the authors, and where it appeared.
    static QString recordText(const Record& record)
    {
        QStringList authors;
        for (const Signature& author : record.authors)
            authors += qt(author.name);
        QStringList facts{kindLabel(record.kind), qt(venueAsWritten(record)),
                          record.year ? QString::number(record.year) : "", qt(record.pages)};
        facts.removeAll(QString());
        return qt(withoutFinalStop(record.title)) + u'\n' + authors.join(", ") + u'\n' + facts.join(" · ");
    }

    /// Two lines: what differs, and what agrees.
    static QString evidenceText(const Record& one, const Record& other)
    {
        const QStringList differences = differencesBetween(one, other);
        return (differences.isEmpty() ? Tr::tr("Nothing differs, but too little is known")
                                      : Tr::tr("Differs: %1").arg(differences.join(", "))) +
               u'\n' + Tr::tr("Same: %1").arg(agreementsIn(evidenceOn(one, other)).join(", "));
    }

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
        const bool isEvidence = index.column() == evidenceColumn;
        painter->setFont(isEvidence ? option.font : scaled(option.font, 1, QFont::DemiBold));
        painter->setPen(isEvidence ? warningColour(option.palette) : option.palette.color(QPalette::Text));
        painter->drawText(line, Qt::TextWordWrap, lines.takeFirst(), &title);
        line.translate(0, std::min(title.height(), line.height()));
        painter->setFont(option.font);
        painter->setPen(option.palette.color(QPalette::PlaceholderText));
        if (isEvidence) {
            painter->drawText(line, Qt::TextWordWrap, lines.value(0));
            return;
        }
        for (const QString& text : lines) {
            painter->drawText(line, Qt::AlignTop,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, option.fontMetrics.height());
        }
    }
};

class DuplicatesDialog : public QDialog {
public:
    DuplicatesDialog(Session& session, QWidget* window, const QString& query)
        : QDialog(window),
          m_session(session),
          m_view(session.view()),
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
            makePushButton(Tr::tr("Accept &All"), [this] { acceptAll(); })};
        for (QPushButton* button : m_verdicts)
            buttons->addWidget(button);
        buttons->addStretch();
        buttons->addWidget(makePushButton(Tr::tr("&Close"), [this] { reject(); }));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_status);
        layout->addWidget(m_table);
        layout->addLayout(buttons);
        resize(1120, 560);

        showPairs({});
        m_status->setText(Tr::tr("Looking for pairs…"));
        connect(&m_job, &Job::failed, m_status, &QLabel::setText);
        m_job.start(
            [snapshot = m_view.snapshot, query](const Progress& progress) {
                return snapshot.catalog.doubtfulPairs(snapshot.select(query, Syntax::Forgiving), progress);
            },
            [this](std::vector<VersionPair> pairs) { showPairs(std::move(pairs)); });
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

    void acceptAll()
    {
        const auto choose = [catalog = m_view.snapshot.catalog, pairs = m_model->pairs()](const Progress&) {
            return acceptableAmong(catalog, pairs);
        };
        m_job.start(choose, [this](const Acceptable& acceptable) {
            judge(acceptable.pairs, linkVersions, acceptable.remark);
        });
    }

    void judge(std::vector<VersionPair> pairs, void (*verdict)(Editor&, std::span<const VersionPair>),
               const QString& remark = {})
    {
        const auto change = [pairs = std::move(pairs), verdict](Editor& editor) { verdict(editor, pairs); };
        const auto showRest = [this, remark] {
            dropJudged();
            if (!remark.isEmpty())
                m_status->setText(remark);
        };
        makeEdit(m_session, m_view.snapshot, change, {this, showRest});
    }

    void dropJudged()
    {
        const Catalog& now = m_session.catalog();
        const auto isSettled = [&](VersionPair pair) {
            const std::vector<PublicationId> both =
                RememberedPapers(m_view.snapshot.catalog, {pair.first, pair.second}).in(now);
            return both.size() < 2 || isJudged(now, {both[0], both[1]});
        };
        std::vector<VersionPair> left = m_model->pairs();
        std::erase_if(left, isSettled);
        showPairs(std::move(left));
    }

    Session& m_session;
    View m_view;
    PairModel* m_model;
    QLabel* m_status = makeLabel();
    QTableView* m_table = new QTableView;
    std::array<QPushButton*, 3> m_verdicts{};
    Job m_job;
};

} // namespace

void showDuplicates(Session& session, QWidget* window, const QString& query)
{
    showDialog(new DuplicatesDialog(session, window, query));
}

} // namespace carrel
