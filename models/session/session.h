// What the panes of one window share. It joins the library's state to the query, which gives the view, and it
// owns the parts by which a pane changes either. GUI thread only.
#pragma once

#include "models/session/imports.h"
#include "models/session/library_state.h"
#include "models/session/navigation.h"
#include "models/session/tasks.h"
#include "models/session/view.h"

namespace carrel {

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(std::shared_ptr<Library> library, QObject* parent = nullptr);

    LibraryState& state() { return m_state; }
    Navigation& navigation() { return m_navigation; }
    const Navigation& navigation() const { return m_navigation; }
    Focus& focus() { return m_focus; }
    const Focus& focus() const { return m_focus; }
    Tasks& tasks() { return m_tasks; }
    Imports& imports() { return m_imports; }

    const std::shared_ptr<Library>& library() const { return m_state.library(); }
    const View& view() const { return m_view; }
    const Catalog& catalog() const { return m_view.snapshot.catalog; }
    const UserData& user() const { return m_view.snapshot.user; }
    /// Whether the library has been read.
    bool loaded() const { return m_state.edition() > 0; }
    /// Whether nothing is under way that will change the view.
    bool settled() const;

    /// Calls `update` now, and whenever the view or the choice changes while `context` lives. It is
    /// `guarded`.
    void watch(const QObject* context, const std::function<void()>& update);

    /// Goes to all publications of an author or venue, and shows its page. A publication is only shown.
    void visit(Subject subject);
    /// A short confirmation in the status bar: "Copied 3 references as BibTeX".
    void confirm(const QString& message);

signals:
    /// The selection or the library changed. To keep an id past this, see remembered.h.
    void viewChanged();
    void confirmed(const QString& message);
    void failed(const QString& title, const QString& message);

private:
    void foldIfDue();
    void reselect();
    void publish(View view);

    LibraryState m_state;
    Focus m_focus;
    Navigation m_navigation{m_focus};
    Tasks m_tasks;
    Imports m_imports{*this};
    View m_view;
    bool m_isHoldingViewBack = false;
    std::vector<Source> m_sourcesAtLastFold;
    Job m_selecting;
};

} // namespace carrel
