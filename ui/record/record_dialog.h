// Corrects a record, or enters a new one, and saves that as one edit. GUI thread.
#pragma once

#include "models/session/session.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace carrel {

class NameList;
class RecordForm;

class RecordDialog : public QDialog {
    Q_OBJECT

public:
    /// `id` is one of `snapshot`, or none for a new publication.
    RecordDialog(Session& session, Snapshot snapshot, std::optional<PublicationId> id, QWidget* parent);

    /// Starts in the list of authors, and takes saving to confirm their order.
    void startWithOrder();
    void whenSaved(std::function<void(const Snapshot&)> then) { m_then = std::move(then); }

    void accept() override;

private:
    QLayout* makePeopleColumn();
    QWidget* makeButtons();
    void save(const std::function<void(Editor&)>& change);

    Session& m_session;
    Snapshot m_snapshot;
    std::optional<PublicationId> m_id;
    Record m_record;
    std::function<void(const Snapshot&)> m_then;
    RecordForm* m_form;
    NameList* m_authors;
    NameList* m_editors;
    QCheckBox* m_orderIsRight;
    QLineEdit* m_key;
    QLabel* m_problem;
};

} // namespace carrel
