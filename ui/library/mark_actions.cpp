#include "ui/library/mark_actions.h"

#include "models/session/edits.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"
#include "ui/kit/parts.h"
#include "ui/kit/theme.h"
#include "ui/library/action_rules.h"
#include "ui/library/picker.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QUrl>

namespace carrel {

MarkActions::MarkActions(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window)
{
    makeStar();

    tag = makeAction(this, "tag", tr("&Tag…"), Qt::Key_T, [this] { chooseTag(); });
    enableWhileChosen(session, tag);

    note = makeAction(this, "note", tr("Write &Note"), Qt::Key_N, [this] { emit noteWanted(); });
    enableWhile(session, note, [this] { return m_session.focus().paper().has_value(); });

    makeStatuses();
    makePdfActions();
}

void MarkActions::makeStar()
{
    star = makeAction(this, "star", tr("&Star"), Qt::Key_S, [this] { editChosen(m_session, toggleStar); });
    enableWhileChosen(m_session, star);
    m_session.watch(star, [this] {
        const bool starred = marksInFocus(m_session).starred;
        star->setIcon(starred ? icon("star-filled", seriesColour(1, isDark(m_window->palette())))
                              : icon("star"));
        star->setText(starred ? tr("Remove &Star") : tr("&Star"));
    });
}

void MarkActions::makeStatuses()
{
    const std::map<ReadingStatus, QKeySequence> keys{{ReadingStatus::Unread, Qt::Key_U},
                                                     {ReadingStatus::Reading, Qt::SHIFT | Qt::Key_R},
                                                     {ReadingStatus::Read, Qt::Key_R}};
    for (const ReadingStatus status : readingStatuses) {
        const auto change = [status](Editor& editor, Publications ids) { setStatus(editor, ids, status); };
        statuses << makeAction(this, {}, statusLabel(status), keys.at(status),
                               [this, change] { editChosen(m_session, change); });
        enableWhileChosen(m_session, statuses.back());
    }
}

void MarkActions::makePdfActions()
{
    const auto hasPdf = [this] { return !marksInFocus(m_session).pdf.isEmpty(); };

    openPdf = makeAction(this, "attachment", tr("Open &PDF"), Qt::Key_P, [this] { showPdf(); });
    enableWhile(m_session, openPdf, hasPdf);

    linkPdf =
        makeAction(this, "attachment", tr("&Link PDF…"), Qt::SHIFT | Qt::Key_P, [this] { choosePdf(); });
    enableWhile(m_session, linkPdf, [this] { return m_session.focus().paper().has_value(); });

    unlinkPdf = makeAction(this, {}, tr("Unlink PDF"), {}, [this] {
        editChosen(m_session, [](Editor& editor, Publications ids) { carrel::linkPdf(editor, ids, {}); });
    });
    enableWhile(m_session, unlinkPdf, hasPdf);
}

void MarkActions::chooseTag()
{
    const Snapshot seen = m_session.view().snapshot;
    const std::vector<PublicationId> ids = m_session.focus().chosen();
    if (ids.empty()) // the marked rows have just left the library
        return;
    const QStringList ticked = tagsOnAll(seen.user, ids);
    Question question{.title = tr("Tag %Ln Paper(s)", nullptr, int(ids.size())),
                      .hint = tr("A ticked tag is taken off"),
                      .newLabel = tr("New tag “%1”")};
    for (const Tag& one : seen.user.tags())
        question.choices.push_back(
            {one.name, icon(ticked.contains(one.name) ? "check" : "tag", QColor(one.colour))});
    ask(m_window, question, [=, this](const QString& name) {
        makeEdit(m_session, seen, [=](Editor& editor) {
            if (ticked.contains(name))
                removeTag(editor, ids, name);
            else
                addTag(editor, ids, name);
        });
    });
}

void MarkActions::choosePdf()
{
    const Snapshot seen = m_session.view().snapshot;
    const PublicationId id = *m_session.focus().paper();
    askOpenPath(m_window, tr("Link PDF"), tr("PDF files (*.pdf)"), [=, this](const QString& path) {
        makeEdit(m_session, seen, [=](Editor& editor) { carrel::linkPdf(editor, {&id, 1}, path); });
    });
}

void MarkActions::showPdf()
{
    const QString path = marksInFocus(m_session).pdf;
    if (!QFileInfo::exists(path))
        showProblem(m_window, tr("Open PDF"), tr("%1 is no longer there. Link the file again.").arg(path));
    else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        showProblem(m_window, tr("Open PDF"), tr("No program could open %1.").arg(path));
}

} // namespace carrel
