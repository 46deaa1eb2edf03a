// Asks which files to import, and which of their publications to keep. GUI thread.
#pragma once

#include "models/session/session.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QMimeData;
class QRadioButton;

namespace carrel {

QStringList localPathsIn(const QMimeData& data);

using PathsChosen = std::function<void(const QStringList&)>;
void askForFiles(QWidget* parent, const PathsChosen& chosen);
void askForFolder(QWidget* parent, const PathsChosen& chosen);

class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(Session& session, const QStringList& paths, QWidget* parent = nullptr);

    void accept() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeFileList();
    QLayout* makeChoices();
    void addPaths(const QStringList& paths);
    QStringList paths() const;
    QString filter() const;
    void refresh();

    Session& m_session;
    QListWidget* m_files;
    QLabel* m_noFiles;
    QPushButton* m_remove;
    QRadioButton* m_field;
    QRadioButton* m_matching;
    QLineEdit* m_query;
    QLabel* m_problem;
    QPushButton* m_import;
};

} // namespace carrel
