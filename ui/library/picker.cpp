#include "ui/library/picker.h"

#include "models/base/guarded.h"
#include "models/base/text.h"
#include "models/library/edits/lists.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/icons.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace carrel {
namespace {

class Picker : public QDialog {
public:
    Picker(QWidget* parent, Question question) : QDialog(parent), m_question(std::move(question))
    {
        setObjectName("picker");
        setWindowTitle(m_question.title);
        m_field->setAccessibleName(m_question.title);
        m_field->setPlaceholderText(m_question.hint);
        m_field->setText(m_question.text);
        m_field->selectAll();
        m_list->setAccessibleName(m_question.title);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setSpacing(2);
        m_list->setIconSize({16, 16});

        auto* layout = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{m_field, m_list, m_buttons})
            layout->addWidget(part);
        m_list->setHidden(m_question.newLabel.isEmpty());
        resize(380, sizeHint().height());

        connect(m_field, &QLineEdit::textChanged, this, &Picker::narrow);
        connect(m_list, &QListWidget::itemClicked, this, &QDialog::accept);
        narrow();
        m_field->setFocus();
    }

    QString answer() const
    {
        return m_list->currentItem() ? m_list->currentItem()->data(Qt::UserRole).toString() : QString();
    }

private:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            m_list->setCurrentRow(std::clamp(m_list->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1), 0,
                                             std::max(0, m_list->count() - 1)));
        else
            QDialog::keyPressEvent(event);
    }

    void offer(const QIcon& symbol, const QString& label, const QString& name)
    {
        auto* item = new QListWidgetItem(symbol, label, m_list);
        item->setData(Qt::UserRole, name);
    }

    void narrow()
    {
        const QString typed = oneLine(m_field->text());
        const std::string words = ' ' + fold(typed.toStdString());
        std::optional<int> exact;
        m_list->clear();
        for (const auto& [name, symbol] : m_question.choices) {
            if ((' ' + fold(name.toStdString())).find(words) == std::string::npos)
                continue;
            if (sameName(name, typed))
                exact = m_list->count();
            offer(symbol, name, name);
        }
        if (!exact && !typed.isEmpty())
            offer(icon("add"), m_question.newLabel.isEmpty() ? typed : m_question.newLabel.arg(typed), typed);
        // Where no answer is an answer too, Enter alone must not give the first choice.
        m_list->setCurrentRow(typed.isEmpty() && m_question.mayBeEmpty ? -1 : exact.value_or(0));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(m_list->count() > 0 || m_question.mayBeEmpty);
    }

    Question m_question;
    QLineEdit* m_field = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    QDialogButtonBox* m_buttons = makeButtonBox(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void ask(QWidget* parent, const Question& question, const std::function<void(const QString&)>& answered)
{
    auto* picker = new Picker(parent, question);
    QObject::connect(picker, &QDialog::accepted, picker,
                     [picker, answered] { guarded([&] { answered(picker->answer()); }); });
    showDialog(picker);
}

} // namespace carrel
