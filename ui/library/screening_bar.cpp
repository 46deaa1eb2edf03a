#include "ui/library/screening_bar.h"

#include "ui/kit/parts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QProgressBar>

namespace carrel {

ScreeningBar::ScreeningBar(Session& session, const Screener& screener)
    : m_session(session),
      m_screener(screener),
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

    connect(m_hide, &QCheckBox::clicked, this, &ScreeningBar::setHiding);
    connect(&session, &Session::viewChanged, this, &ScreeningBar::follow);

    connect(&screener, &Screener::changed, this, &ScreeningBar::follow);
    hide();
}

void ScreeningBar::setHiding(bool hide)
{
    const QString& query = m_session.view().query;
    const QString& name = m_screener.collection()->name;
    m_session.navigation().goTo(hide ? hidingScreened(query, name) : showingScreened(query, name));
}

void ScreeningBar::follow()
{
    const Collection* collection = m_screener.collection();
    setVisible(collection != nullptr);
    if (!collection) {
        m_counting.cancel();
        return;
    }
    const View& view = m_session.view();
    const QString name = collection->name;
    m_title->setText(tr("Screening for “%1”").arg(name));
    m_hide->setChecked(hidesScreened(view.query, name));
    const auto count = [snapshot = view.snapshot, name,
                        query = showingScreened(view.query, name)](const Progress&) {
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
