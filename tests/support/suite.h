// Lets several Qt Test suites share one program, which has no display and a home folder of its own.
// The program ends with status 77 if a test was skipped and none failed. With CARREL_NO_SKIPS set, a skip
// fails.
#pragma once

#include <QTest>

namespace carrel::test {

bool registerSuite(QObject* (*make)());

template <class Suite>
QObject* makeSuite()
{
    return new Suite;
}

/// The one reason to skip a test that is accepted under CARREL_NO_SKIPS, as real records are not in a clone.
constexpr const char* noRealData = "CARREL_TEST_DATA is not set";

/// A path below the folder of real records, or an empty string without CARREL_TEST_DATA.
QString realData(const QString& path);

} // namespace carrel::test

#define CARREL_SUITE(Suite)                                                                                  \
    [[maybe_unused]] static const bool registered##Suite =                                                   \
        carrel::test::registerSuite(carrel::test::makeSuite<Suite>);

#define SKIP_WITHOUT_REAL_DATA()                                                                             \
    if (carrel::test::realData({}).isEmpty())                                                                \
    QSKIP(carrel::test::noRealData)
