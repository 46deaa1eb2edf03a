// Lets several Qt Test suites share one program, which has no display and a home folder of its own.
#pragma once

#include <QTest>

namespace carrel::test {

bool registerSuite(QObject* (*make)());

template <class Suite>
QObject* makeSuite()
{
    return new Suite;
}

/// A path below the folder of real records, or an empty string without CARREL_TEST_DATA.
QString realData(const QString& path);

} // namespace carrel::test

#define CARREL_SUITE(Suite)                                                                                  \
    [[maybe_unused]] static const bool registered##Suite =                                                   \
        carrel::test::registerSuite(carrel::test::makeSuite<Suite>);

#define SKIP_WITHOUT_REAL_DATA()                                                                             \
    if (carrel::test::realData({}).isEmpty())                                                                \
    QSKIP("CARREL_TEST_DATA is not set")
