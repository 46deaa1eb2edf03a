// The window's actions on the user's work, and the way that every pane stores an edit. GUI thread.
#pragma once

#include "models/curation/marks.h"
#include "models/items/session.h"
#include "ui/curation/picker.h"

class QAction;
class QMenu;

namespace carrel {

class Curation : public QObject {
    Q_OBJECT

public:
    /// `window` owns it and its dialogs, and gets its shortcuts.
    Curation(Session& session, QWidget* window);
    ~Curation() override;

    struct Actions {
        QAction *undo, *redo;
        QAction *star, *tag, *note, *collect, *collectInto, *uncollect, *moveUp, *moveDown;
        std::array<QAction*, readingStatuses.size()> statuses;
        QAction *openPdf, *linkPdf, *unlinkPdf;
        QAction *screen, *include, *exclude, *excludeAgain;
        QAction *newCollection, *saveSearch, *importCollection, *exportCollection, *backups;
        QAction *reviewDuplicates, *linkVersions, *unlinkVersions, *deleteOwn, *samePerson, *differentPerson;
    };
    const Actions& actions() const { return m_actions; }
    /// What acts on the chosen publications, for a context menu; and all but undo, redo and files, for the
    /// menu bar.
    void addPaperActions(QMenu& menu) const;
    void addAllActions(QMenu& menu) const;

    /// Makes the keys that are bare letters work only while the focus is within one of `places`, where the
    /// papers that they change are in view.
    void confineKeysTo(const QWidgetList& places);

    Session& session() const { return m_session; }
    const UserData& user() const { return m_session.view().snapshot.user; }
    QWidget* window() const { return m_window; }

    /// Stores an edit off the GUI thread, confirms it, and calls `then` once it is shown.
    void apply(const Snapshot& seen, std::function<void(Editor&)> change, std::function<void()> then = {});
    void apply(std::function<void(Editor&)> change, std::function<void()> then = {});
    using PaperEdit = std::function<void(Editor&, Publications)>;
    void applyToChosen(PaperEdit change);

    /// The collection that one key adds to, and that is screened for. Null if there is none.
    const Collection* target() const;
    void setTarget(const QString& collection);

    /// `filled` puts the chosen publications into it.
    void newCollection(const QString& parent = {}, bool filled = false);
    void importCollection(const QString& path);
    void removeSource(const QString& name);

signals:
    void targetChanged();
    /// The note of the publication in focus should be shown, and get the keyboard.
    void noteWanted();

private:
    void makeMarkActions();
    void makeCollectionActions();
    void makeLibraryActions();
    void updateActions();
    void keepBibliographies();

    std::optional<PublicationId> paperInFocus() const;
    /// The collection that the query shows, if it names one.
    const Collection* shownCollection() const;
    Question collectionQuestion(const QString& title) const;

    bool isScreened(PublicationId id) const;
    void replay(bool undo);
    void returnToUnjudged();
    void chooseTag();
    void collect(bool askWhere);
    void moveChosen(int steps);
    void toggleScreening(bool on);
    void judge(PaperEdit verdict, std::vector<PublicationId> ids, const Snapshot& seen);
    void exclude(bool askWhy);
    void choosePdf();
    void openPdf();
    void choosePerson();

    Session& m_session;
    QWidget* m_window;
    Actions m_actions{};
    ListId m_target = 0;
    std::optional<QString> m_lastReason;
    QStringList m_judged; ///< the addresses of the papers screened here, for undo to return to
    UserData m_followed;  ///< what the bibliographies were last brought up to
    QStringList m_bibliographyProblems;
    Job m_refreshing;
};

} // namespace carrel
