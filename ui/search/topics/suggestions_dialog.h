// More like a collection: suggestions to add or exclude, ranked anew after each verdict. It stays open beside
// the window, whose Details show the current suggestion. GUI thread.
#pragma once

#include "models/library/edits/screening.h"
#include "models/session/session.h"
#include "ui/search/topics/suggestion_text.h"

#include <QDialog>

class QComboBox;
class QListWidget;
class QStackedWidget;

namespace carrel {

class EmptyState;

class SuggestionsDialog : public QDialog {
    Q_OBJECT

public:
    SuggestionsDialog(Session& session, QWidget* parent);
    /// A name that is no collection's changes nothing.
    void setCollection(const QString& name);

private:
    void makeActions();
    void listCollections();
    void refresh();
    void fill(std::vector<SuggestionText> papers, const Snapshot& snapshot);
    void showNothing(const QString& title, const QString& advice);
    void decide(const ScreeningVerdict& verdict);

    Session& m_session;
    QComboBox* m_collections;
    QStackedWidget* m_pages;
    QListWidget* m_list;
    EmptyState* m_empty;
    QAction* m_add = nullptr;
    QAction* m_exclude = nullptr;
    QAction* m_undo = nullptr;
    Snapshot m_snapshot; ///< whose ids the papers have
    std::vector<SuggestionText> m_papers;
    Job m_job;
};

} // namespace carrel
