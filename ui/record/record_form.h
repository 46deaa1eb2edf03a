// The fields of a record other than its people. It shows those that the record's type has, and any other
// that is filled. GUI thread.
#pragma once

#include "models/record/record.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLineEdit;

namespace carrel {

class RecordForm : public QWidget {
    Q_OBJECT

public:
    explicit RecordForm(Record record, QWidget* parent = nullptr);

    /// The record that it was given, with what was typed.
    Record record() const;

private:
    QWidget* makeDateRow();
    void showFieldsOfKind();

    Record m_record;
    QFormLayout* m_form;
    QComboBox* m_kind;
    QLineEdit* m_year;
    QComboBox* m_month;
    std::vector<QLineEdit*> m_texts;
};

} // namespace carrel
