// Made-up works whose true identity is known, and descriptions of them with the usual mess. Each description
// carries the number of its work as its publisher, which the identity rule does not look at.
#pragma once

#include "models/record/record.h"

#include <random>

namespace carrel::test {

struct Work {
    QString title;
    QStringList authors; ///< "Given Family"
    int year = 0;
    bool inJournal = false;
    bool isChapter = false;
    int firstPage = 0;
    QString doi;
    QString arxiv;  ///< if it has a preprint
    int family = 0; ///< works that are made to look alike have the same
};

enum class Mess {
    Initials,
    CutList,
    Typo,
    WrongYear,
    WrongPages,
    WrongDoi,
    NoDoi,
    NoPages,
    LongVenue,
    Count
};

/// An entry of a user's bibliography.
struct BibEntry {
    int work = 0;
    QString key;
    bool ofPreprint = false;
    unsigned messes = 0; ///< a bit for each
    int otherWork = 0;   ///< whose DOI it has by mistake

    bool has(Mess mess) const { return (messes >> int(mess) & 1) != 0; }
};

/// A record in a download from dblp.
struct DblpEntry {
    int work = 0;
    bool ofPreprint = false;
    bool rekeyed = false; ///< dblp has given it another key
};

/// With a conference paper and its journal version, chapters with one DOI, two parts of a series, two
/// editorials, and papers with preprints. Few people have written them all.
std::vector<Work> makeWorks(std::mt19937& random);

/// "own3 for work 7 typo no-doi"
QString describe(const BibEntry& entry);
QByteArray cslJsonOf(const std::vector<Work>& works, const std::vector<BibEntry>& entries);
QByteArray dblpTurtleOf(const std::vector<Work>& works, const std::vector<DblpEntry>& entries);

int trueWorkOf(const Record& record);

} // namespace carrel::test
