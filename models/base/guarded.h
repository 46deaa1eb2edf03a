// Keeps failures out of Qt, whose event loop and signals no exception may pass through. Any thread.
#pragma once

#include "models/base/error.h"

namespace carrel {

/// Gets the failures that nobody else deals with, so that none goes unseen.
class UnheardFailures : public QObject {
    Q_OBJECT

public:
    static UnheardFailures& instance();

signals:
    void failed(const QString& message);
};

/// Gives what `work` gives. If that throws Error, this reports it as unheard and gives an empty value.
///
/// Any read of a catalog may find it damaged. So whatever Qt calls, such as a slot, `paint` or `data`, does
/// its reading inside this. The session then rebuilds the catalog, and the new view fills the gaps.
template <class Work>
auto guarded(Work&& work) -> decltype(work())
{
    try {
        return work();
    } catch (const Error& error) {
        emit UnheardFailures::instance().failed(error.message());
        return decltype(work())();
    }
}

} // namespace carrel
