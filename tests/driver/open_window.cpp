#include "tests/driver/open_window.h"
#include "ui/kit/parts.h"

#include <QApplication>
#include <QTest>

namespace carrel::test {

ShownWindow::ShownWindow(const std::shared_ptr<Library>& library, QSize size) : session(library)
{
    window.resize(size);
    window.show();
}

bool ShownWindow::hasRows() const
{
    return session.loaded() && session.view().query == session.navigation().query() &&
           listing().view().selection == session.view().selection;
}

bool ShownWindow::settled() const
{
    return session.settled() && (!tables->isVisible() || listing().settled()) && facets->settled() &&
           details->settled();
}

OpenWindow::OpenWindow(const QString& folder) : ShownWindow(std::make_shared<Library>(folder), {1280, 720})
{
    window.activateWindow();
    settle();
}

void OpenWindow::settle() const
{
    QVERIFY(QTest::qWaitFor([this] { return settled(); }, 120'000));
}

void OpenWindow::type(const QString& text) const
{
    QTest::keyClicks(search, text);
    settle();
}

void OpenWindow::press(const QKeySequence& keys) const
{
    QTest::keySequence(window.windowHandle(), keys);
    settle();
}

QAction* OpenWindow::action(const QString& label) const
{
    for (QAction* one : window.findChildren<QAction*>())
        if (labelOf(*one) == label)
            return one;
    throw std::invalid_argument("no action " + label.toStdString());
}

void OpenWindow::trigger(const QString& label) const
{
    QVERIFY2(action(label)->isEnabled(), qPrintable(label));
    action(label)->trigger();
    settle();
}

void OpenWindow::answer(const QString& text)
{
    QVERIFY(QApplication::activeModalWidget());
    auto* field = QApplication::activeModalWidget()->findChild<QLineEdit*>();
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    settle();
}

void OpenWindow::choose(const QString& query)
{
    session.navigation().goTo(query);
    settle();
    tables->open(&tables->publications());
    tables->publications().selectAll();
    settle();
}

QStringList OpenWindow::column(int number) const
{
    QStringList texts;
    for (int row = 0; row < listing().rowCount(); ++row)
        texts << listing().index(row, number).data().toString();
    return texts;
}

} // namespace carrel::test
