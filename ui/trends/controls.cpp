#include "ui/trends/controls.h"

#include "models/base/error.h"
#include "models/search/query.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>

namespace carrel {
namespace {

template <class Widget>
Widget* named(const char* key, const QString& name)
{
    auto* widget = new Widget;
    widget->setObjectName(key);
    widget->setAccessibleName(name);
    widget->setToolTip(name);
    return widget;
}

QComboBox* choiceBox(const char* key, const QString& name, const std::vector<TrendChoice>& choices)
{
    auto* box = named<QComboBox>(key, name);
    for (const TrendChoice& choice : choices)
        box->addItem(choice.label, choice.name);
    box->setMinimumWidth(80);
    return box;
}

QSpinBox* numberBox(const char* key, const QString& name, const QString& prefix, int least, int most)
{
    auto* box = named<QSpinBox>(key, name);
    box->setPrefix(prefix + u' ');
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    return box;
}

/// Parted by commas or semicolons outside quotation marks.
QStringList queriesIn(const QString& text)
{
    static const QRegularExpression query(R"((?:[^,;"]+|"[^"]*"?)++)");
    QStringList queries;
    for (const QRegularExpressionMatch& match : query.globalMatch(text))
        queries << finished(match.captured().trimmed());
    queries.removeAll(QString());
    return queries;
}

} // namespace

TrendControls::TrendControls(const QList<QWidget*>& buttons, QWidget* parent)
    : QWidget(parent),
      m_kind(choiceBox("kind", tr("What to plot"), trendKinds())),
      m_split(choiceBox("split", tr("How to divide the publications"), trendSplits())),
      m_scale(choiceBox("scale", tr("How to count"), trendScales())),
      m_top(numberBox("top", tr("How many series to show"), tr("Top"), 1, mostSeries)),
      m_terms(
          numberBox("terms", tr("How many rising terms, and how many falling"), tr("Top"), 1, mostSeries)),
      m_since(numberBox("since", tr("The first of the recent years"), tr("Since"), 1, 9999)),
      m_lines(named<QCheckBox>("lines", tr("Draw lines instead of stacked bars"))),
      m_queries(named<QLineEdit>("queries", tr("Queries to compare, parted by commas"))),
      m_secondRow(new QWidget)
{
    m_lines->setText(tr("Lines"));
    m_queries->setPlaceholderText("pipeline parallel, Collectives = mpi OR nccl");
    m_queries->setClearButtonEnabled(true);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(6, 6, 6, 6);
    rows->setSpacing(4);
    auto* first = new QHBoxLayout;
    rows->addLayout(first);
    for (QWidget* widget : QList<QWidget*>{m_kind, m_split, m_scale, m_since, m_terms})
        first->addWidget(widget);
    first->addStretch();
    for (QWidget* button : buttons)
        first->addWidget(button);
    rows->addWidget(m_secondRow);
    auto* second = new QHBoxLayout(m_secondRow);
    second->setContentsMargins({});
    second->addWidget(m_queries, 1);
    second->addWidget(m_top);
    second->addWidget(m_lines);
    second->addStretch();

    restore();
    showRelevant();
    const auto change = [this] {
        showRelevant();
        store();
        emit changed();
    };
    for (QComboBox* box : {m_kind, m_split})
        connect(box, &QComboBox::currentIndexChanged, this, [this] { m_chosenTop = m_chosenSince = 0; });
    for (QSpinBox* box : {m_top, m_terms})
        connect(box, &QSpinBox::valueChanged, this, [this](int top) { m_chosenTop = top; });
    connect(m_since, &QSpinBox::valueChanged, this, [this](int year) { m_chosenSince = year; });
    for (QComboBox* box : {m_kind, m_split, m_scale})
        connect(box, &QComboBox::currentIndexChanged, this, change);
    for (QSpinBox* box : {m_top, m_terms, m_since})
        connect(box, &QSpinBox::valueChanged, this, change);
    connect(m_lines, &QCheckBox::toggled, this, change);
    connect(m_queries, &QLineEdit::textChanged, this, change);
}

TrendOptions TrendControls::options() const
{
    const auto kind = TrendKind(m_kind->currentIndex());
    const auto split =
        kind == TrendKind::Publications ? TrendSplit(m_split->currentIndex()) : TrendSplit::None;
    return {kind,
            split,
            TrendScale(m_scale->currentIndex()),
            split != TrendSplit::None && m_lines->isChecked(),
            m_chosenTop,
            queriesIn(m_queries->text()),
            m_chosenSince};
}

void TrendControls::showChosen(const TrendOptions& chosen)
{
    for (const auto& [box, value] :
         {std::pair(m_top, chosen.top), {m_terms, chosen.top}, {m_since, chosen.since}}) {
        const QSignalBlocker quiet(box);
        if (value > 0 && value != box->value())
            box->setValue(value);
    }
    m_since->setEnabled(chosen.since > 0);
}

void TrendControls::showRelevant()
{
    const TrendOptions now = options();
    const bool compares = now.kind == TrendKind::Comparison;
    const bool ranks = now.split != TrendSplit::None;
    m_split->setVisible(now.kind == TrendKind::Publications);
    m_scale->setVisible(now.kind == TrendKind::Publications || compares);
    m_since->setVisible(now.kind == TrendKind::Terms);
    m_terms->setVisible(now.kind == TrendKind::Terms);
    m_queries->setVisible(compares);
    m_top->setVisible(ranks);
    m_lines->setVisible(ranks);
    m_secondRow->setVisible(compares || ranks);
}

void TrendControls::restore()
{
    QSettings settings;
    settings.beginGroup("trends");
    for (QComboBox* box : {m_kind, m_split, m_scale})
        box->setCurrentIndex(std::max(0, box->findData(settings.value(box->objectName()))));
    m_lines->setChecked(settings.value("lines").toBool());
    m_queries->setText(settings.value("queries").toString());
}

void TrendControls::store() const
{
    QSettings settings;
    settings.beginGroup("trends");
    for (const QComboBox* box : {m_kind, m_split, m_scale})
        settings.setValue(box->objectName(), box->currentData());
    settings.setValue("lines", m_lines->isChecked());
    settings.setValue("queries", m_queries->text());
}

} // namespace carrel
