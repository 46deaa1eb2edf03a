// "How are these two connected?": two names, and the chain of papers between them. GUI thread.
#pragma once

#include "models/maps/path.h"
#include "ui/maps/author_field.h"

class QLabel;
class QListWidget;

namespace carrel::network {

class PathPanel : public QWidget {
    Q_OBJECT

public:
    explicit PathPanel(Session& session, QWidget* parent = nullptr);

    AuthorField& from() const { return *m_from; }
    AuthorField& to() const { return *m_to; }
    /// Everybody on the path, in the session's catalog; nobody while it is hidden.
    const std::vector<PersonId>& people() const { return m_people; }

signals:
    void peopleChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void search();
    void showPath(PersonId from, const std::vector<PathStep>& steps);
    void addRow(const Subject& subject, std::string_view iconName, const QString& text);

    Session& m_session;
    AuthorField* m_from;
    AuthorField* m_to;
    QLabel* m_verdict;
    QListWidget* m_list;
    Catalog m_catalog; ///< that was searched
    std::vector<PersonId> m_people;
    std::vector<Subject> m_rows;
    Job m_job;
};

} // namespace carrel::network
