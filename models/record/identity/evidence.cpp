#include "models/record/identity/evidence.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/record/identifiers.h"

#include <QRegularExpression>

namespace carrel {
namespace {

Agreement agreementOf(std::string_view one, std::string_view other)
{
    if (one.empty() || other.empty())
        return Agreement::Unknown;
    return one == other ? Agreement::Same : Agreement::Different;
}

Agreement agreementOfPages(const Record& one, const Record& other)
{
    if (one.pages == other.pages)
        return agreementOf(one.pages, other.pages);
    // Where every paper is numbered from 1, and before it is in an issue, "1-12" says only how long it is.
    const auto countsFromOne = [](const Record& record) { return record.pages.starts_with("1-"); };
    if (countsFromOne(one) || countsFromOne(other))
        return Agreement::Unknown;
    return agreementOf(asciiLower(firstPage(one)), asciiLower(firstPage(other)));
}

/// "3" of "03" and of "3-4", a double issue.
std::string leadingPart(std::string_view text)
{
    std::string part = fold(text);
    part.resize(std::min(part.size(), part.find(' ')));
    return part.erase(0, part.find_first_not_of('0'));
}

Agreement agreementOfIssues(const Record& one, const Record& other, bool titleIsTelling)
{
    // Exports give a conference's papers the numbers of the conference, of a series, or none.
    const auto hasNoIssue = [](const Record& record) {
        return record.kind == Kind::Inproceedings || record.kind == Kind::Preprint;
    };
    if (titleIsTelling && (hasNoIssue(one) || hasNoIssue(other)))
        return Agreement::Unknown;
    const bool inJournal = one.kind == Kind::Article && other.kind == Kind::Article;
    const auto compared = [&](std::string_view text) { return inJournal ? leadingPart(text) : fold(text); };
    // The order of the enumeration lets one difference outweigh an agreement.
    return std::max(agreementOf(compared(one.volume), compared(other.volume)),
                    agreementOf(compared(one.number), compared(other.number)));
}

/// "2" of "2", "2nd ed." and "Second".
std::string editionNumber(std::string_view edition)
{
    constexpr std::array words{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"};
    std::string part = leadingPart(edition);
    if (const auto* word = std::ranges::find(words, part); word != words.end())
        return std::to_string(word - words.begin() + 1);
    const size_t digits = part.find_first_not_of("0123456789");
    return digits == 0 ? part : part.substr(0, digits);
}

/// The nine digits that the short and the long form of each ISBN share.
QStringList isbnsOf(const Record& record)
{
    static const QRegularExpression isbn(R"((?:97[89])?(\d{9})[\dXx])");
    QStringList cores;
    if (record.kind == Kind::Book || record.kind == Kind::Proceedings)
        for (const auto& match : isbn.globalMatch(qt(record.isbn).remove(u'-')))
            cores << match.captured(1);
    return cores;
}

Agreement agreementOfIsbns(const Record& one, const Record& other)
{
    if (one.isbn.empty() || other.isbn.empty())
        return Agreement::Unknown;
    const QStringList ours = isbnsOf(one);
    const QStringList theirs = isbnsOf(other);
    if (ours.isEmpty() || theirs.isEmpty())
        return Agreement::Unknown;
    return std::ranges::find_first_of(ours, theirs) != ours.end() ? Agreement::Same : Agreement::Different;
}

std::string_view onlineAddress(const Record& record)
{
    std::string_view address = isOnlyOnline(record.kind) ? record.url : std::string_view();
    for (const std::string_view start : {"https://", "http://", "www."})
        if (address.starts_with(start))
            address.remove_prefix(start.size());
    return address.ends_with('/') ? address.substr(0, address.size() - 1) : address;
}

/// A field that is compared as it stands, and how it is shown.
struct ComparedField {
    Agreement Evidence::* agreement;
    const char* label;
    std::string Record::* value;
};

constexpr auto comparedFields = std::to_array<ComparedField>({
    {&Evidence::pages, QT_TRANSLATE_NOOP("Tr", "pages"), &Record::pages},
    {&Evidence::issue, QT_TRANSLATE_NOOP("Tr", "volume or number"), nullptr},
    {&Evidence::edition, QT_TRANSLATE_NOOP("Tr", "edition"), &Record::edition},
    {&Evidence::isbn, QT_TRANSLATE_NOOP("Tr", "ISBN"), &Record::isbn},
    {&Evidence::address, QT_TRANSLATE_NOOP("Tr", "web address"), &Record::url},
    {&Evidence::doi, QT_TRANSLATE_NOOP("Tr", "DOI"), nullptr},
    {&Evidence::arxiv, QT_TRANSLATE_NOOP("Tr", "arXiv id"), &Record::arxiv},
    {&Evidence::key, QT_TRANSLATE_NOOP("Tr", "dblp key"), nullptr},
});

} // namespace

bool Evidence::sharesAnIdentifier() const
{
    return key == Agreement::Same || doi == Agreement::Same || arxiv == Agreement::Same;
}

bool Evidence::identifiersDiffer() const
{
    return key == Agreement::Different || doi == Agreement::Different || arxiv == Agreement::Different;
}

bool Evidence::placesDiffer() const
{
    return std::ranges::count(std::array{pages, issue, edition, isbn, address}, Agreement::Different) > 0;
}

std::string ownDoi(const Record& record)
{
    return record.doi.starts_with("10.48550/") && !record.arxiv.empty() ? "" : asciiLower(record.doi);
}

std::string_view firstPage(const Record& record)
{
    return std::string_view(record.pages).substr(0, record.pages.find_first_of("-:"));
}

Evidence evidenceOn(const Record& one, const Record& other)
{
    Evidence evidence;
    evidence.title = likenessOfTitles(one.title, other.title);
    evidence.titleIsTelling =
        isTellingTitle(fold(one.title)) && (one.title == other.title || isTellingTitle(fold(other.title)));
    evidence.authors = likenessOfAuthors(one, other);
    evidence.venue = likenessOfVenues(one, other);
    if (one.year != 0 && other.year != 0)
        evidence.yearsApart = std::abs(one.year - other.year);
    evidence.key = agreementOf(one.key, other.key);
    evidence.doi = agreementOf(ownDoi(one), ownDoi(other));
    evidence.arxiv = agreementOf(one.arxiv, other.arxiv);
    evidence.pages = agreementOfPages(one, other);
    evidence.issue = agreementOfIssues(one, other, evidence.titleIsTelling);
    evidence.edition = agreementOf(editionNumber(one.edition), editionNumber(other.edition));
    evidence.isbn = agreementOfIsbns(one, other);
    evidence.address = agreementOf(onlineAddress(one), onlineAddress(other));
    return evidence;
}

QStringList agreementsIn(const Evidence& evidence)
{
    QStringList labels;
    if (evidence.title == TitleLikeness::Equal)
        labels << Tr::tr("title");
    else if (evidence.title >= TitleLikeness::Reworded)
        labels << Tr::tr("most of the title");
    if (evidence.authors == AuthorLikeness::Equal)
        labels << Tr::tr("authors");
    else if (evidence.authors != AuthorLikeness::Unknown && evidence.authors != AuthorLikeness::Disjoint)
        labels << Tr::tr("some authors");
    if (evidence.yearsApart == 0)
        labels << Tr::tr("year");
    if (evidence.venuesAgree())
        labels << Tr::tr("venue");
    for (const ComparedField& field : comparedFields)
        if (evidence.*field.agreement == Agreement::Same)
            labels << Tr::tr(field.label);
    return labels;
}

QStringList differencesBetween(const Record& one, const Record& other)
{
    const auto withValues = [](const QString& label, std::string_view ours, std::string_view theirs) {
        return QString("%1 (%2 / %3)").arg(label, qt(ours), qt(theirs));
    };
    const Evidence evidence = evidenceOn(one, other);
    QStringList labels;
    if (evidence.title != TitleLikeness::Equal)
        labels << Tr::tr("title");
    if (evidence.authors != AuthorLikeness::Equal && evidence.authors != AuthorLikeness::Unknown)
        labels << Tr::tr("authors");
    if (evidence.yearsDiffer())
        labels << withValues(Tr::tr("year"), std::to_string(one.year), std::to_string(other.year));
    if (evidence.venuesDiffer())
        labels << Tr::tr("venue");
    else if (one.kind != other.kind && !evidence.venuesAgree())
        labels << Tr::tr("type");
    for (const auto& [agreement, label, value] : comparedFields)
        if (evidence.*agreement == Agreement::Different)
            labels << (value ? withValues(Tr::tr(label), one.*value, other.*value) : Tr::tr(label));
    return labels;
}

} // namespace carrel
