#include "ui/kit/dialogs.h"

#include "models/base/guarded.h"

#include <QBoxLayout>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

namespace carrel {

void showDialog(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showProblem(QWidget* parent, const QString& title, const QString& message)
{
    auto* box = new QMessageBox(QMessageBox::Warning, title, message, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    showDialog(box);
}

QDialogButtonBox* makeButtonBox(QDialog* dialog, QDialogButtonBox::StandardButtons buttons)
{
    auto* box = new QDialogButtonBox(buttons, dialog);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return box;
}

QPushButton* makePushButton(const QString& text, const std::function<void()>& run)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [run] { guarded(run); });
    return button;
}

void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                 const std::function<void(const QString&, int filter)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, QSettings().value("saveFolder").toString());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(name);
    const auto useEnding = [dialog](const QString& filter) {
        static const QRegularExpression ending(R"(\*\.(\w+))");
        dialog->setDefaultSuffix(ending.match(filter).captured(1));
    };
    useEnding(filters.value(0));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEnding);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [dialog, chosen](const QString& path) {
        QSettings().setValue("saveFolder", QFileInfo(path).path());
        chosen(path, int(dialog->nameFilters().indexOf(dialog->selectedNameFilter())));
    });
    showDialog(dialog);
}

void askOpenPaths(QWidget* parent, const QString& title, QFileDialog::FileMode mode,
                  const QStringList& filters, const std::function<void(const QStringList&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, QSettings().value("openFolder").toString());
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    dialog->setNameFilters(filters);
    const auto use = [chosen](const QStringList& paths) {
        QSettings().setValue("openFolder", QFileInfo(paths.value(0)).path());
        chosen(paths);
    };
    // Once the dialog is gone, for `chosen` may close its parent or open another.
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, use, Qt::QueuedConnection);
    showDialog(dialog);
}

void askOpenPath(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QString&)>& chosen)
{
    askOpenPaths(parent, title, QFileDialog::ExistingFile, {filter, Tr::tr("All files (*)")},
                 [chosen](const QStringList& paths) { chosen(paths.front()); });
}

QDialogButtonBox* showSheet(QWidget* parent, const QString& title, const QWidgetList& parts, QSize size)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(18, 16, 18, 14);
    for (QWidget* part : parts)
        layout->addWidget(part);
    auto* buttons = makeButtonBox(dialog, QDialogButtonBox::Close);
    layout->addSpacing(6);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setFocus();
    dialog->resize(size.width(), std::max(size.height(), layout->heightForWidth(size.width())));
    showDialog(dialog);
    return buttons;
}

} // namespace carrel
