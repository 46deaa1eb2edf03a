// What one window shows of a library: the query, its selection, and what is in focus. Every pane reads and
// changes this, and no pane knows another. GUI thread only.
#pragma once

#include "models/base/job.h"
#include "models/library/library.h"

#include <variant>

namespace carrel {

/// A query and its answer. Cheap to copy into a job.
struct View {
    Snapshot snapshot;
    QString query;
    std::shared_ptr<const Selection> selection; ///< never null
};

/// What Details shows.
using Subject = std::variant<std::monostate, PublicationId, PersonId, VenueId>;

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(std::shared_ptr<Library> library, QObject* parent = nullptr);

    const std::shared_ptr<Library>& library() const;
    const View& view() const;
    const Catalog& catalog() const;

    /// Goes to a query, as a step of the history.
    void navigate(const QString& query);
    /// Goes to the current query narrowed by `term`.
    void narrow(const QString& term);

    const Subject& subject() const;
    void show(Subject subject);

    /// The publications that the user has marked in the table, in its order: what actions act on.
    std::vector<PublicationId> chosen() const;
    bool hasChosen() const;
    /// Moves the table's cursor down one row.
    void chooseNext();

    /// Long or changing work, with progress and Cancel in the status bar. Tasks run one after another and
    /// none is dropped; a failure is shown. The view follows whatever the task did to the library.
    template <class Work, class Done>
    void run(const QString& title, Work work, Done done);
    /// As `run`, in a queue of its own for quick edits and copies, which never waits for an import.
    template <class Work, class Done>
    void edit(const QString& title, Work work, Done done);
    /// Imports as a task, reports, and shows the new sources.
    void import(std::vector<Input> inputs, const QString& where = {});

    /// A short confirmation in the status bar: "Copied 3 references as BibTeX".
    void confirm(const QString& message);

signals:
    /// The selection or the library changed. Ids from before hold if the catalogs share theirs.
    void viewChanged();
    void subjectChanged();
    void chosenChanged();
};

} // namespace carrel
