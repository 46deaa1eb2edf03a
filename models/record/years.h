// Ranges of years as people type them, in a query or in a request to dblp. Any thread.
#pragma once

#include <QString>

#include <optional>

namespace carrel {

/// Both ends belong to it, and an open end is 0.
struct YearRange {
    int first = 0;
    int last = 0;

    bool isBackwards() const { return last != 0 && last < first; }
};

/// While a range is half typed, "20" stands for 2000 to 2099, and "2020." for "2020..".
enum class YearText { Finished, HalfTyped };

/// Reads "2020", "2018..2022", "2020.." or "..2015". A dash or a space may part the years too.
std::optional<YearRange> parseYearRange(QString text, YearText state = YearText::Finished);

} // namespace carrel
