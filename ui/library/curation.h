// The window's actions on the user's work. GUI thread.
#pragma once

#include "models/library/sharing/bundle.h"
#include "ui/library/screener.h"

class QMenu;

namespace carrel {

class Keeper;

class Curation : public QObject {
    Q_OBJECT

public:
    /// `window` owns it and its dialogs, and gets its shortcuts.
    Curation(Session& session, QWidget* window);

    struct Actions {
        QAction *undo, *redo;
        QAction *star, *tag, *note, *collect, *collectInto, *uncollect, *moveUp, *moveDown;
        std::array<QAction*, readingStatuses.size()> statuses;
        QAction *openPdf, *linkPdf, *unlinkPdf;
        QAction *newCollection, *saveSearch, *importCollection, *exportCollection, *backups;
        QAction *reviewDuplicates, *linkVersions, *preferVersion, *unlinkVersions, *deleteOwn, *samePerson,
            *differentPerson;
    };
    const Actions& actions() const { return m_actions; }
    Target& target() const { return *m_target; }
    Screener& screener() const { return *m_screener; }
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

    /// `filled` puts the chosen publications into it.
    void newCollection(const QString& parent = {}, bool filled = false);
    void importCollection(const QString& path, Corrections corrections = Corrections::Offer);
    void removeSource(const QString& name);
    /// Asks for all that is left to store, as edits of the session.
    void prepareToClose();

signals:
    /// The note of the publication in focus should be shown, and get the keyboard.
    void noteWanted();
    /// The window is about to close, so what is not stored yet must be asked for now.
    void closing();

private:
    void makeMarkActions();
    void makeCollectionActions();
    void makeLibraryActions();
    void updateActions();

    void chooseTag();
    void collect(bool askWhere);
    void moveChosen(int steps);
    void choosePdf();
    void openPdf();
    void choosePerson();

    Session& m_session;
    QWidget* m_window;
    Actions m_actions{};
    Target* m_target;
    Screener* m_screener;
    Keeper* m_keeper;
};

} // namespace carrel
