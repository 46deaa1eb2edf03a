// How work fails, and how code outside a QObject words its messages. Any thread.
#pragma once

#include <QCoreApplication>

#include <stdexcept>

namespace carrel {

/// `Tr::tr("…")` makes a string translatable anywhere.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// A failure with a message for the user, which names the cause. What threw it changed nothing.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// The user's call or query is wrong.
class UsageError : public Error {
    using Error::Error;
};

/// Stored records or a catalog are not what was written. The next `Sources::load` mends what can be mended.
class DamagedCatalog : public Error {
public:
    DamagedCatalog() : Error(Tr::tr("A file of the library is damaged.")) {}
};

/// The work was stopped on request, which is no failure.
class Cancelled : public std::exception {};

} // namespace carrel
