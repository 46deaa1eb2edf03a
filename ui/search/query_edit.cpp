#include "ui/search/query_edit.h"

#include "models/library/own_fields.h"

#include <QAbstractItemView>
#include <QKeyEvent>

namespace carrel {

QueryEdit::QueryEdit(Session& session) : m_session(session), m_completer(&m_offers)
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Search titles, authors and venues, or try %1").arg("topic:comm year:2020.."));
    setClearButtonEnabled(true);
    setMaxLength(200'000);
    setMinimumHeight(fontMetrics().height() + 14);

    m_completer.setWidget(this);
    m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer.setCompletionRole(Qt::UserRole);
    m_completer.setMaxVisibleItems(13);
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this, &QueryEdit::take);
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.navigation().type(text);
        complete();
    });
    connect(this, &QLineEdit::editingFinished, &session.navigation(), &Navigation::endTyping);
}

bool QueryEdit::focusNextPrevChild(bool next)
{
    // While there are offers, Tab takes one and does not move the focus.
    return !m_completer.popup()->isVisible() && QLineEdit::focusNextPrevChild(next);
}

void QueryEdit::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (const QAbstractItemView* popup = m_completer.popup(); popup->isVisible()) {
        if (key == Qt::Key_Tab) {
            const int row = std::max(0, popup->currentIndex().row());
            take(popup->model()->index(row, 0).data(Qt::UserRole).toString());
            return;
        }
        // The completer handles the keys that are ignored here.
        if (key == Qt::Key_Escape || (enter && popup->currentIndex().isValid())) {
            event->ignore();
            return;
        }
    }
    if (enter || key == Qt::Key_Down) {
        m_job.cancel();
        m_completer.popup()->hide();
        m_session.navigation().endTyping();
        // After Enter people type on, and in the table letters are commands.
        if (!enter)
            emit submitted();
    } else if (key == Qt::Key_Escape) {
        m_session.navigation().goTo({});
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void QueryEdit::complete()
{
    const auto find = [before = text().left(cursorPosition()), snapshot = m_session.view().snapshot](
                          const Progress&) { return completionsFor(before, snapshot); };
    m_job.start(find, [this](const std::vector<Completion>& completions) { offer(completions); });
}

void QueryEdit::offer(const std::vector<Completion>& completions)
{
    m_offers.clear();
    if (completions.empty() || !hasFocus()) {
        m_completer.popup()->hide();
        return;
    }
    for (const Completion& completion : completions) {
        auto* item = new QStandardItem(
            completion.label +
            (completion.publications ? "  ·  " + QLocale().toString(completion.publications) : QString()));
        item->setData(completion.text, Qt::UserRole);
        m_offers.appendRow(item);
    }
    m_completer.complete(
        QRect(std::clamp(cursorRect().x() - 40, 0, std::max(0, width() - 320)), 0, 320, height()));
    m_completer.popup()->setCurrentIndex({});
}

void QueryEdit::take(const QString& beforeCursor)
{
    m_completer.popup()->hide();
    setSelection(0, cursorPosition());
    insert(beforeCursor);
}

} // namespace carrel
