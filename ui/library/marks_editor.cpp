#include "ui/library/marks_editor.h"

#include "models/base/guarded.h"
#include "models/library/edits/notes.h"
#include "models/session/edits.h"
#include "models/session/remembered.h"
#include "ui/kit/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QUrl>

namespace carrel {

MarksEditor::MarksEditor(Session& session, const MarkActions& actions, QAction* collect)
    : m_session(session),
      m_status(new QComboBox),
      m_openPdf(makeButton(actions.openPdf, Qt::ToolButtonTextBesideIcon)),
      m_linkPdf(makeButton(actions.linkPdf)),
      m_lists(makeLabel()),
      m_note(new QPlainTextEdit)
{
    setObjectName("marks");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_status->setAccessibleName(tr("Reading status"));
    for (const ReadingStatus status : readingStatuses)
        m_status->addItem(statusLabel(status));
    m_lists->setAccessibleName(tr("Tags and collections"));
    m_lists->setTextFormat(Qt::RichText);
    m_lists->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    m_note->setObjectName("note");
    m_note->setAccessibleName(tr("Note"));
    m_note->setPlaceholderText(tr("Your note"));
    m_note->setTabChangesFocus(true);
    m_note->installEventFilter(this);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(2);
    for (QAction* action : {actions.star, collect, actions.tag})
        buttons->addWidget(makeButton(action));
    buttons->addWidget(m_linkPdf);
    buttons->addWidget(m_openPdf);
    buttons->addStretch();
    buttons->addWidget(m_status);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(buttons);
    layout->addWidget(m_lists);
    layout->addWidget(m_note);

    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, &MarksEditor::saveNote);
    connect(m_note, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_note->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &MarksEditor::fitNote);
    connect(m_status, &QComboBox::activated, this,
            [statuses = actions.statuses](int status) { statuses[status]->trigger(); });
    connect(m_lists, &QLabel::linkActivated, this, [&session](const QString& link) {
        session.navigation().goTo(QUrl::fromPercentEncoding(link.toUtf8()));
    });
    connect(&session, &Session::viewChanged, this, &MarksEditor::follow);
    connect(&session.focus(), &Focus::subjectChanged, this, &MarksEditor::follow);
    fitNote();
    hide();
}

void MarksEditor::startNote()
{
    m_focusBefore = QApplication::focusWidget();
    m_note->setFocus();
    m_note->moveCursor(QTextCursor::End);
}

void MarksEditor::follow()
{
    const std::optional<PublicationId> paper = m_session.focus().paper();
    const bool samePaper =
        paper && m_paper && paperOf(Remembered(m_seen.catalog, *m_paper).in(m_session.catalog())) == paper;
    if (!samePaper)
        saveNote();
    m_seen = m_session.view().snapshot;
    // A note that damage hides must not look empty, so then there is no editor.
    const std::optional<Marks> found = guarded([&]() -> std::optional<Marks> {
        return paper ? std::optional(m_seen.user.marks(*paper)) : std::nullopt;
    });
    m_paper = found ? paper : std::nullopt;
    const Marks marks = found.value_or(Marks());

    // What the user has typed stays until it is known to be stored.
    const bool unsaved = m_note->document()->isModified() || m_savesDone != m_savesAsked;
    if (!samePaper || (!unsaved && !haveSameParagraphs(marks.note, m_savedNote))) {
        m_savedNote = marks.note;
        m_note->setPlainText(m_savedNote);
        m_note->document()->setModified(false);
        m_savesDone = m_savesAsked;
    }
    m_status->setCurrentIndex(int(marks.status));
    m_openPdf->setVisible(!marks.pdf.isEmpty());
    m_linkPdf->setVisible(marks.pdf.isEmpty());
    showLists(marks);
    setVisible(m_paper.has_value());
}

void MarksEditor::showLists(const Marks& marks)
{
    const auto link = [](const QString& field, const QString& name) {
        return QString("<a href='%1' style='text-decoration:none'>%2</a>")
            .arg(QUrl::toPercentEncoding(fieldTerm(field, name)), name.toHtmlEscaped());
    };
    QStringList tags;
    for (const Tag& tag : marks.tags)
        tags += QString("<span style='color:%1'>●</span>&nbsp;%2")
                    .arg(QColor(tag.colour).name(), link("tag", tag.name));
    QStringList collections;
    for (const Collection& collection : marks.collections)
        collections += link("in", collection.name);
    QStringList lines{tags.join(" &nbsp; ")};
    if (!collections.isEmpty())
        lines += tr("In %1").arg(collections.join(", "));
    for (const auto& [from, reason] : marks.exclusions)
        lines += reason.isEmpty()
                     ? tr("Excluded from %1").arg(link("excluded", from.name))
                     : tr("Excluded from %1: %2").arg(link("excluded", from.name), reason.toHtmlEscaped());
    lines.removeAll(QString());
    m_lists->setText(lines.join("<br>"));
    m_lists->setVisible(!lines.isEmpty());
}

void MarksEditor::saveNote()
{
    if (!m_paper || (!m_note->document()->isModified() && m_savesDone == m_savesAsked))
        return;
    const QString text = m_note->toPlainText().trimmed().isEmpty() ? QString() : m_note->toPlainText();
    m_note->document()->setModified(false);
    const auto change = [id = *m_paper, text, replaced = m_savedNote](Editor& editor) {
        setNote(editor, id, text, replaced);
    };
    m_savedNote = text;
    ++m_savesAsked;
    const auto noteDone = [this, save = m_savesAsked] {
        m_savesDone = std::max(m_savesDone, save);
        follow();
    };
    makeEdit(m_session, m_seen, change, {this, noteDone});
}

void MarksEditor::fitNote()
{
    const int lines = std::clamp(int(m_note->document()->size().height()), 2, 8);
    m_note->setFixedHeight(lines * m_note->fontMetrics().lineSpacing() + 14);
}

bool MarksEditor::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        saveNote();
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        m_session.focus().hold(event->type() == QEvent::FocusIn);
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape || !m_focusBefore)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        m_focusBefore->setFocus();
    return true;
}

void MarksEditor::hideEvent(QHideEvent*)
{
    saveNote();
}

} // namespace carrel
