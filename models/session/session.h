// What one window shows of a library: the query, its selection, and what is in focus. Every pane reads and
// changes this, and no pane knows another. GUI thread only.
#pragma once

#include "models/library/library.h"
#include "models/session/subject.h"
#include "models/session/task_queue.h"

#include <QTimer>

namespace carrel {

/// A query and its answer. Cheap to copy into a job.
struct View {
    Snapshot snapshot;
    QString query;
    std::shared_ptr<const Query> parsed = std::make_shared<Query>();            ///< never null
    std::shared_ptr<const Selection> selection = std::make_shared<Selection>(); ///< never null
    QString problem; ///< what is wrong with the query, which was then read as far as it goes

    /// The collection whose members or exclusions the query is narrowed to, or null.
    const Collection* collection() const;
    /// Whether it asks for the members of that collection, and nothing else.
    bool isCollection() const { return isSingleTerm(*parsed, "in") && collection(); }
};

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(std::shared_ptr<Library> library, QObject* parent = nullptr);
    ~Session() override;

    const std::shared_ptr<Library>& library() const { return m_library; }
    const View& view() const { return m_view; }
    const Catalog& catalog() const { return m_view.snapshot.catalog; }
    /// Whether the library has been read, and whether nothing is under way that will change the view.
    bool loaded() const { return m_loaded; }
    bool settled() const;

    /// The newest query, which the view may not have caught up with.
    const QString& query() const { return m_history[m_step].query; }
    /// Goes to a query, as a step of the history.
    void navigate(const QString& query);
    /// Goes to the current query narrowed by `term`.
    void narrow(const QString& term);
    /// Narrows by `term`, or takes it off if the query has it.
    void toggle(const QString& term);
    /// Goes to all publications of an author or venue, and shows its page. A publication is only shown.
    void visit(Subject subject);
    /// What may wait lets the rows and facets of a keystroke go first, by this long.
    static constexpr std::chrono::milliseconds afterRows{30};
    /// Keystrokes are one step of the history, until `endTyping`.
    void type(const QString& query);
    void endTyping() { m_typing = false; }
    bool canGo(int steps) const;
    void go(int steps);

    const Subject& subject() const { return m_subject; }
    /// The subject, if it is a publication.
    std::optional<PublicationId> paper() const;
    void show(Subject subject);
    /// For as long as the user writes about the subject, no change of the library takes it away.
    void holdSubject(bool held);
    bool holdsSubject() const { return m_holdsSubject; }
    /// Whether the subject was picked before the query last changed.
    bool subjectIsStale() const { return m_subjectIsStale; }

    /// The publications that the user has marked in the table, in its order: what actions act on.
    std::vector<PublicationId> chosen() const;
    bool hasChosen() const { return paper() || m_marked; }
    /// For the table: how to ask it for its marked rows, by the ids of `catalog()`. Empty while it has none.
    void setMarked(std::function<std::vector<PublicationId>()> marked);
    /// Moves the table's cursor down one row.
    void chooseNext() { emit nextWanted(); }
    /// Gives the table the keyboard, with its cursor on the first row that is `wanted`.
    void chooseFirst(const std::function<bool(PublicationId)>& wanted) { emit firstWanted(wanted); }

    /// Long or changing work, with progress and Cancel in the status bar. Tasks run one after another and
    /// none is dropped; a failure is shown. `done` is called once the view shows what the task did.
    template <class Work, class Done>
    void run(const QString& title, Work work, Done done)
    {
        m_tasks.add(title, sequenced(std::move(work), std::move(done)));
    }
    /// As `run`, in a queue of its own for quick edits and copies, which never waits for an import.
    template <class Work, class Done>
    void edit(const QString& title, Work work, Done done)
    {
        m_edits.add(title, sequenced(std::move(work), std::move(done)));
    }
    /// Reading the library, which takes long only when its catalog has to be rebuilt.
    const Job& loading() const { return m_loading; }
    std::array<TaskQueue*, 2> queues() { return {&m_tasks, &m_edits}; }
    const TaskQueue& edits() const { return m_edits; }

    /// Imports as a task, reports, and shows the new sources.
    void import(std::vector<Input> inputs, const QString& where = {});
    void importPaths(const QStringList& paths, const QString& where = {});

    /// The same, but files that the library holds as they are now are only shown.
    void open(const QStringList& paths);
    /// A short confirmation in the status bar: "Copied 3 references as BibTeX".
    void confirm(const QString& message);

signals:
    /// The selection or the library changed. Ids from before hold if the catalogs share theirs.
    void viewChanged();
    void queryChanged();
    void subjectChanged();
    void chosenChanged();
    void nextWanted();
    void firstWanted(const std::function<bool(carrel::PublicationId)>& wanted);
    void imported(const carrel::ImportReport& report);
    void confirmed(const QString& message);
    void failed(const QString& title, const QString& message);
    /// The user's work cannot be read, and a backup is the way on.
    void damageFound(const QString& message);
    /// See `Library::strays`. Each is told once.
    void straysFound(const QStringList& paths);

private:
    struct Step {
        QString query;
        QString subject; ///< its address, kept when the step is left
    };

    void poll();
    void reload();
    void reselect();
    void publish(View view);
    void changeQuery();
    void showSources(QStringList names);
    void importWith(std::function<std::vector<Input>()> inputs, const QString& where);

    std::shared_ptr<Library> m_library;
    Snapshot m_snapshot;
    QByteArray m_revision;
    QStringList m_strays;
    QString m_damage;
    View m_view;
    Subject m_subject;
    std::function<std::vector<PublicationId>()> m_marked;
    std::vector<Step> m_history{1};
    size_t m_step = 0;
    std::vector<std::function<void()>> m_sequels; ///< of tasks, until the view has caught up
    bool m_loaded = false;
    bool m_typing = false;
    bool m_subjectIsStale = true;
    bool m_holdsSubject = false;
    bool m_isHoldingBack = false; ///< a view that lacks the subject
    bool m_reloadAgain = false;
    QTimer m_poll;
    QTimer m_subjectNotice;
    Job m_polling;
    Job m_loading;
    Job m_selecting;
    TaskQueue m_tasks;
    TaskQueue m_edits;
};

} // namespace carrel
