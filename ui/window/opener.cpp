#include "ui/window/opener.h"

#include "ui/kit/parts.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QSettings>

namespace carrel {

static QStringList recentPaths()
{
    return QSettings().value("recent").toStringList();
}

Opener::Opener(QWidget* window)
    : QObject(window),
      files(makeAction(this, "open", tr("&Open Files…"), QKeySequence::Open, [this] { ask(false); })),
      folder(
          makeAction(this, {}, tr("Open &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] { ask(true); })),
      recent(new QMenu(tr("Open &Recent"), window))
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
    fillRecent();
}

void Opener::open(const QStringList& paths)
{
    QStringList known = recentPaths();
    for (const QString& path : paths)
        if (const QFileInfo file(path); file.isFile() || file.isDir())
            known.prepend(file.absoluteFilePath());
    known.removeDuplicates();
    QSettings().setValue("recent", known.mid(0, 10));
    fillRecent();
    emit opened(paths);
}

void Opener::ask(bool forFolder)
{
    auto* dialog = new QFileDialog(static_cast<QWidget*>(parent()), (forFolder ? folder : files)->iconText(),
                                   QFileInfo(recentPaths().value(0)).path());
    dialog->setFileMode(forFolder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (!forFolder)
        dialog->setNameFilters(
            {tr("Bibliographies") +
                 " (*.ttl *.nt *.trig *.nq *.rdf *.xml *.bib *.json *.txt *.gz *.bz2 *.xz *.zst)",
             tr("All files") + " (*)"});
    connect(dialog, &QFileDialog::filesSelected, this, &Opener::open);
    showDialog(dialog);
}

void Opener::fillRecent()
{
    for (QAction* old : recent->actions()) { // one of them may be at work
        recent->removeAction(old);
        old->deleteLater();
    }
    for (const QString& path : recentPaths())
        recent->addAction(withoutMnemonics(path), this, [this, path] { open({path}); });
    recent->setEnabled(!recent->isEmpty());
}

bool Opener::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    if (drop->source()) // Carrel's own rows
        return false;
    QStringList paths;
    for (const QUrl& url : drop->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    if (paths.isEmpty() && (drop->mimeData()->hasUrls() || !drop->mimeData()->hasText()))
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop)
        paths.isEmpty() ? emit textDropped(drop->mimeData()->text()) : open(paths);
    return true;
}

} // namespace carrel
