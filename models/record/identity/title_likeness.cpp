#include "models/record/identity/title_likeness.h"

#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/record/identity/identity_words.h"
#include "models/record/title_words.h"

#include <algorithm>

namespace carrel {
namespace {

using TitleWords = std::vector<std::string>;

/// Of a longer title, only the start is compared word by word.
constexpr size_t mostTitleWords = 100;

/// "λDNN" is "$\lambda$DNN" in BibTeX.
std::string withGreekSpeltOut(std::string_view foldedWord)
{
    static constexpr std::array names{"alpha",   "beta", "gamma", "delta",  "epsilon", "zeta", "eta",
                                      "theta",   "iota", "kappa", "lambda", "mu",      "nu",   "xi",
                                      "omicron", "pi",   "rho",   "sigma",  "sigma",   "tau",  "upsilon",
                                      "phi",     "chi",  "psi",   "omega"};
    QString spelt;
    for (const QChar letter : qt(foldedWord)) {
        const size_t place = letter.unicode() - u'α';
        spelt += place < names.size() ? QString(names[place]) : QString(letter);
    }
    return spelt.toStdString();
}

/// Without a leading article, without "and", which is often written as a sign, and without spaces.
void setLettersOfTitle(std::string_view foldedTitle, std::string& letters)
{
    for (const std::string_view article : {"a ", "an ", "the "})
        if (foldedTitle.starts_with(article))
            foldedTitle.remove_prefix(article.size());
    letters.clear();
    forEachPart(foldedTitle, ' ', [&](std::string_view word) {
        if (std::ranges::any_of(word, [](char byte) { return uint8_t(byte) >= 0x80; }))
            letters += withGreekSpeltOut(word);
        else if (word != "and" && word != "amp")
            letters += word;
    });
}

TitleWords wordsThatCount(std::string_view title)
{
    TitleWords words = foldedWords(title);
    std::erase_if(words, [](const std::string& word) {
        const bool turnsTheSense = word == "not" || word == "without";
        return isStopWord(word) && !turnsTheSense;
    });
    words.resize(std::min(words.size(), mostTitleWords));
    return words;
}

TitleWords wordsMissingFrom(const TitleWords& other, const TitleWords& words)
{
    TitleWords missing;
    for (const std::string& word : words)
        if (std::ranges::none_of(other, [&](const std::string& one) { return differByASlip(one, word); }))
            missing.push_back(word);
    return missing;
}

/// Whether a word that only one of the titles has makes it another text on the same subject.
bool marksASibling(const std::string& word)
{
    const IdentityWord role = identityWord(word);
    const bool isNumber = word.find_first_not_of("0123456789") == std::string::npos;
    return isNumber || role == IdentityWord::Ordinal || role == IdentityWord::Notice || word == "comments";
}

bool differBySlips(const TitleWords& one, const TitleWords& other)
{
    constexpr int mostSlips = 2;
    if (one.empty() || !std::ranges::equal(one, other, differByASlip))
        return false;
    int slips = 0;
    for (size_t place = 0; place < one.size(); ++place)
        if (one[place] != other[place])
            ++slips;
    return slips <= mostSlips;
}

bool startsOrEndsWith(const TitleWords& longer, const TitleWords& shorter)
{
    return !shorter.empty() && (std::equal(shorter.begin(), shorter.end(), longer.begin()) ||
                                std::equal(shorter.rbegin(), shorter.rend(), longer.rbegin()));
}

} // namespace

uint64_t titleDigest(std::string_view foldedTitle)
{
    thread_local std::string letters;
    setLettersOfTitle(foldedTitle, letters);
    return hashOf(letters);
}

bool isTellingTitle(std::string_view foldedTitle)
{
    constexpr int enough = 2;
    int telling = 0;
    forEachPart(foldedTitle, ' ', [&](std::string_view word) {
        if (telling < enough && !isStopWord(word) && identityWord(word) != IdentityWord::FrontMatter)
            ++telling;
    });
    return telling == enough;
}

TitleLikeness likenessOfTitles(std::string_view one, std::string_view other)
{
    if (one == other)
        return TitleLikeness::Equal;
    std::string ourLetters;
    std::string theirLetters;
    setLettersOfTitle(fold(one), ourLetters);
    setLettersOfTitle(fold(other), theirLetters);
    if (ourLetters == theirLetters)
        return ourLetters.empty() ? TitleLikeness::Unlike : TitleLikeness::Equal;

    TitleWords shorter = wordsThatCount(one);
    TitleWords longer = wordsThatCount(other);
    if (std::pair(shorter.size(), shorter) > std::pair(longer.size(), longer))
        std::swap(shorter, longer);
    const TitleWords onlyInShorter = wordsMissingFrom(longer, shorter);
    const TitleWords onlyInLonger = wordsMissingFrom(shorter, longer);
    const size_t shared = shorter.size() - onlyInShorter.size();
    if (shared == 0 || shared * 2 < shorter.size())
        return TitleLikeness::Unlike;
    if (std::ranges::any_of(onlyInShorter, marksASibling) || std::ranges::any_of(onlyInLonger, marksASibling))
        return TitleLikeness::Sibling;
    if (differBySlips(shorter, longer))
        return TitleLikeness::Slip;
    if (startsOrEndsWith(longer, shorter))
        return TitleLikeness::Extended;
    const size_t all = shorter.size() + onlyInLonger.size();
    const bool onlyAddsWords = onlyInShorter.empty() && shared >= 3 && shared * 2 >= all;
    return shared * 3 >= all * 2 || onlyAddsWords ? TitleLikeness::Reworded : TitleLikeness::Related;
}

} // namespace carrel
