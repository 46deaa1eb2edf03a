#include "tests/driver/open_window.h"

#include <QTest>

namespace carrel::test {

ShownWindow::ShownWindow(const std::shared_ptr<Library>& library, QSize size) : session(library)
{
    window.resize(size);
    window.show();
}

bool ShownWindow::hasRows() const
{
    return session.loaded() && session.view().query == session.query() &&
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

QStringList OpenWindow::column(int number) const
{
    QStringList texts;
    for (int row = 0; row < listing().rowCount(); ++row)
        texts << listing().index(row, number).data().toString();
    return texts;
}

} // namespace carrel::test
