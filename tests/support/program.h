// Runs programs to their end, with no display.
#pragma once

#include <QStringList>

namespace carrel::test {

struct Outcome {
    int status = -1; ///< if it crashed, hung or did not start
    QByteArray output;
    QByteArray errors;
};

Outcome runProgram(const QString& program, const QStringList& arguments, const QString& folder = {});
Outcome runCarrel(const QStringList& arguments, const QString& folder = {});

/// The real records, as lines of JSON.
QByteArrayList realRecordLines();

} // namespace carrel::test
