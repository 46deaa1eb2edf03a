// The ways in for files: dialogs, the list of recent ones, and dropping them on the window.
#pragma once

#include <QMenu>

namespace carrel {

class Opener : public QObject {
    Q_OBJECT

public:
    explicit Opener(QWidget* window);

    QAction* const files;
    QAction* const folder;
    QMenu* const recent;

    void open(const QStringList& paths);

signals:
    void opened(const QStringList& paths);
    void textDropped(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void ask(bool forFolder);
    void fillRecent();
};

} // namespace carrel
