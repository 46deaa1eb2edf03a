#include "ui/library/screening_bar.h"

#include "models/library/edits/overview.h"
#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QProgressBar>

namespace carrel {

ScreeningBar::ScreeningBar(Curation& curation)
    : m_curation(curation),
      m_title(makeLabel()),
      m_counts(makeLabel({}, QPalette::PlaceholderText)),
      m_progress(new QProgressBar),
      m_hide(new QCheckBox(tr("Hide screened")))
{
    setObjectName("screening");
    setAccessibleName(tr("Screening"));
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_title->setFont(scaled(font(), 1, QFont::DemiBold));
    m_counts->setObjectName("screeningCounts");
    m_progress->setAccessibleName(tr("Share of the results that is screened"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);

    const Screener& screener = curation.screener();
    auto* top = new QHBoxLayout;
    auto* bottom = new QHBoxLayout;
    for (QLabel* label : {m_title, m_counts}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    top->addWidget(m_title, 1);
    for (QAction* verdict : {screener.include, screener.exclude}) {
        verdict->setIconText(QString("%1 (%2)").arg(labelOf(*verdict),
                                                    verdict->shortcut().toString(QKeySequence::NativeText)));
        top->addWidget(makeButton(verdict, Qt::ToolButtonTextBesideIcon));
    }
    top->addWidget(makeButton(screener.excludeAgain));
    top->addWidget(
        makeButton(makeAction(this, {}, tr("Done"), {}, [screen = screener.screen] { screen->trigger(); }),
                   Qt::ToolButtonTextOnly));
    bottom->addWidget(m_counts, 1);
    bottom->addWidget(m_hide);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 4, 8, 6);
    layout->setSpacing(3);
    layout->addLayout(top);
    layout->addLayout(bottom);
    layout->addWidget(m_progress);

    connect(m_hide, &QCheckBox::clicked, this, [this](bool hide) {
        m_curation.session().navigate(
            hide ? narrowed(pool(), unscreenedTerms(m_curation.screener().collection()->name)) : pool());
    });
    connect(&curation.session(), &Session::viewChanged, this, &ScreeningBar::follow);

    connect(&screener, &Screener::changed, this, &ScreeningBar::follow);
    hide();
}

QString ScreeningBar::pool() const
{
    return QString(m_curation.session().view().query)
        .remove(unscreenedTerms(m_curation.screener().collection()->name))
        .trimmed();
}

void ScreeningBar::follow()
{
    const bool screening = m_curation.screener().collection();
    setVisible(screening);
    if (!screening)
        return m_counting.cancel();
    const View& view = m_curation.session().view();
    const QString name = m_curation.screener().collection()->name;
    m_title->setText(tr("Screening for “%1”").arg(name));
    m_hide->setChecked(view.query.contains(unscreenedTerms(name)));
    const auto count = [snapshot = view.snapshot, name, query = pool()](const Progress&) {
        return screeningOf(snapshot, snapshot.select(query, Syntax::Forgiving), name);
    };
    m_counting.start(count, [this](const Screening& counts) {
        m_counts->setText(QStringList{tr("%Ln found", nullptr, int(counts.found)),
                                      tr("%Ln screened", nullptr, int(counts.screened())),
                                      tr("%Ln excluded", nullptr, int(counts.excluded)),
                                      tr("%Ln included", nullptr, int(counts.included))}
                              .join(" · "));
        m_progress->setRange(0, std::max(1, int(counts.found)));
        m_progress->setValue(int(counts.screened()));
    });
}

} // namespace carrel
