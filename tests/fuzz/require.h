// How a fuzzer states what must hold for every input.
#pragma once

#include <QByteArrayView>

#include <string_view>

namespace carrel::fuzz {

inline void require(bool holds, const char* what)
{
    if (!holds)
        qFatal("It does not hold that %s", what);
}

inline bool isUtf8(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8();
}

} // namespace carrel::fuzz
