#include "ui/bibliography/preview.h"

#include "models/base/guarded.h"
#include "models/base/text.h"
#include "models/library/edits/citing.h"
#include "ui/bibliography/citer.h"
#include "ui/bibliography/format_box.h"
#include "ui/kit/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QFontDatabase>
#include <QTextEdit>

namespace carrel {

struct CitationPreview::Shown {
    QString text;
    QString html;
    QString remark;
};

CitationPreview::CitationPreview(Citer& citer, QWidget* parent)
    : QWidget(parent),
      m_citer(citer),
      m_text(new QTextEdit),
      m_remark(makeLabel({}, QPalette::PlaceholderText))
{
    m_text->setAccessibleName(tr("Citation preview"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->viewport()->setBackgroundRole(QPalette::Window);
    m_text->document()->setDocumentMargin(10);
    connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF& size) {
                m_text->setFixedHeight(std::min(qCeil(size.height()), 22 * fontMetrics().height()));
            });

    QAction* copy = makeAction(this, "copy", tr("Copy"), {}, [&citer] {
        if (const auto id = citer.session().focus().paper())
            citer.copy({*id}, citer.format());
    });
    QAction* correct = makeAction(this, "edit", tr("Correct Record…"), {}, [&citer] {
        if (const auto id = citer.session().focus().paper())
            citer.correct(*id);
    });
    auto* bar = new QHBoxLayout;
    bar->addWidget(new FormatBox(citer));
    bar->addStretch();
    bar->addWidget(makeButton(correct));
    bar->addWidget(makeButton(copy, Qt::ToolButtonTextBesideIcon));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_text);
    layout->addWidget(m_remark);

    connect(&citer, &Citer::preferencesChanged, this, &CitationPreview::refresh);
    connect(&citer.session().focus(), &Focus::subjectChanged, this, &CitationPreview::refresh);
    connect(&citer.session(), &Session::viewChanged, this, &CitationPreview::refresh);
    connect(&m_job, &Job::failed, this, [this](const QString& message) { display({.remark = message}); });
    connect(m_text, &QTextEdit::copyAvailable, this, [this](bool selected) {
        if (selected)
            guarded([this] { keepKey(); });
    });
}

void CitationPreview::showEvent(QShowEvent*)
{
    refresh();
}

void CitationPreview::refresh()
{
    const auto id = m_citer.session().focus().paper();
    if (!id || !isVisible()) {
        m_job.cancel();
        display({});
        return;
    }
    // Pandoc is slow enough that the last publication's reference would be taken for this one's.
    if (m_citer.format().kind == CitationFormat::Csl)
        m_text->setEnabled(false);
    m_job.start(
        [snapshot = m_citer.session().view().snapshot, id = *id,
         format = m_citer.format()](const Progress& progress) {
            const CitationText text = citationText(cite(nullptr, snapshot, {id}, format), format, progress);
            Shown shown{qt(text.text).trimmed(), qt(text.html)};
            if (text.leftOut > 0)
                shown.remark = tr("This publication has no DOI.");
            else if (!withUnsureOrder(snapshot.catalog, {&id, 1}, format).empty())
                shown.remark = tr("The order of the authors is not confirmed. Correct Record sets it.");
            return shown;
        },
        [this](const Shown& shown) { display(shown); });
}

void CitationPreview::display(const Shown& shown)
{
    m_remark->setText(shown.remark);
    m_remark->setVisible(!shown.remark.isEmpty());
    m_text->setVisible(!shown.text.isEmpty());
    m_text->setEnabled(true);
    // Setting the same text again would drop the user's selection.
    if (m_text->property("source") == shown.text + shown.html)
        return;
    m_text->setProperty("source", shown.text + shown.html);
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(scaled(font(), 0.9).pointSizeF());
    m_text->setFont(shown.html.isEmpty() ? code : font());
    m_text->setCurrentCharFormat({});
    if (shown.html.isEmpty())
        m_text->setPlainText(shown.text);
    else
        m_text->setHtml(shown.html);
    if (shown.text.startsWith(u'@')) {
        QTextBlockFormat hanging;
        hanging.setLeftMargin(m_text->fontMetrics().horizontalAdvance("    "));
        hanging.setTextIndent(-hanging.leftMargin());
        QTextCursor all(m_text->document());
        all.select(QTextCursor::Document);
        all.mergeBlockFormat(hanging);
    }
}

/// Text that is selected may be pasted somewhere, so its key must last from now on.
void CitationPreview::keepKey()
{
    Session& session = m_citer.session();
    const auto id = m_citer.session().focus().paper();
    if (!id || !m_citer.format().showsKeys() || !session.user().keysOf(*id).empty())
        return;
    session.tasks().edit(
        tr("Keeping the citation key"), this,
        [library = session.library(), snapshot = session.view().snapshot,
         id = *id](const Progress& progress) { cite(library.get(), snapshot, {id}, {}, progress); },
        [] {});
}

} // namespace carrel
