// Asks what to get from dblp. It can be accepted only with a request that can be sent. GUI thread only.
#pragma once

#include "models/online/request.h"
#include "models/search/topics/definitions.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace carrel {

class FetchDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts with the words of `title`, if there are any.
    FetchDialog(TopicDefinitions topics, const QString& title, QWidget* parent);

    /// Throws UsageError while the dialog cannot be accepted.
    FetchRequest request() const;

private:
    enum class Way { Field, Venue, Author, Title, Identifiers };
    Way way() const;
    void showWay();
    void validate();

    TopicDefinitions m_topics;
    QFormLayout* m_form;
    QComboBox* m_way;
    QComboBox* m_topic;
    QLabel* m_textLabel;
    QLineEdit* m_text;
    QLineEdit* m_years;
    QLabel* m_hint;
    QPushButton* m_get = nullptr;
    QString m_advice;
};

} // namespace carrel
