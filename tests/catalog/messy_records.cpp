#include "tests/catalog/messy_records.h"

namespace carrel::test {

MessyRecords::MessyRecords(std::mt19937& random)
    : m_random(random), m_people(4 << random() % 6), m_hasManyEditorials(random() % 4 == 0)
{
}

std::string MessyRecords::pick(std::initializer_list<const char*> choices)
{
    return choices.begin()[m_random() % choices.size()];
}

Signature MessyRecords::signature()
{
    const unsigned number = m_random() % m_people;
    const std::string family = {'W', char('a' + number % 26), char('a' + number / 26), 'n'};
    Signature signature{pick({"Lio ", "Lio ", "Lio ", "L. "}) + family};
    if (onceIn(3))
        signature.name += pick({" 0001", " 0002"});
    if (onceIn(8))
        signature.personId = std::to_string(number) + pick({"/1", "/1", "/2"});
    if (onceIn(12))
        signature.orcid = "0000-" + std::to_string(number / 2);
    return signature;
}

void MessyRecords::nameVenue(Record& record)
{
    record.venueKey = pick({"", "", "", "", "conf/ring", "conf/tree", "conf/xsede", "journals/made"});
    record.venue = pick({"", "", "Ring Days", "RING days", "Tree", "IPDPS", "PEARC", "J. Made Up"});
    if (onceIn(3))
        record.venue += ' ' + std::to_string(m_random() % 12);
    record.venueTitle = pick({"", "", "", "Days of Rings", "Tree"});
    record.bookTitle = pick({"", "", "", "Ring Days", "A Book of Trees"});
}

Record MessyRecords::fresh()
{
    const std::string number = std::to_string(m_made.size());
    Record record{.year = int16_t(onceIn(12) ? 0 : 2017 + m_random() % 4),
                  .kind = onceIn(3) ? Kind::Article : Kind::Inproceedings,
                  .order = AuthorOrder::Known};
    record.title = pick({"Deep", "Sparse", "Eager", "Über"});
    for (size_t words = 2 + m_random() % 4; words > 0; --words)
        record.title += ' ' + pick({"rings", "trees", "training", "gradients", "clusters", "for", "tensors"});
    if (onceIn(m_hasManyEditorials ? 2 : 20)) {
        record.title = "Editorial";
        record.year = 2020;
    }
    for (size_t names = m_random() % 4; names > 0; --names)
        record.authors.push_back(signature());
    nameVenue(record);
    if (onceIn(2)) {
        record.key = "conf/made/P" + number;
        record.authority = Authority::Dblp;
    }
    record.doi = onceIn(3) ? "10.5555/" + (onceIn(6) ? "book" : number) : "";
    record.pages = pick({"", "", "11-20", "21-30"});
    record.abstract = pick({"", "", "We fold segments."});
    return record;
}

Record MessyRecords::altered(Record record)
{
    switch (m_random() % 9) {
    case 0: record.title += " revisited"; break;
    case 1: nameVenue(record); break;
    case 2: record.authors.push_back(signature()); break;
    case 3: record.year = int16_t(2017 + m_random() % 4); break;
    case 4: record.pages = pick({"", "11-20", "31-40"}); break;
    case 5: record.doi.clear(); break;
    case 6: record.venueKey = record.venue = record.venueTitle = record.bookTitle = ""; break;
    default:
        for (Signature& author : record.authors)
            author = {std::string(withoutHomonymNumber(author.name))};
    }
    return record;
}

Record MessyRecords::next()
{
    if (m_made.empty() || onceIn(2))
        return m_made.emplace_back(fresh());
    Record record = m_made[m_random() % m_made.size()];
    if (onceIn(8))
        return record;
    record.key.clear();
    record.authority = Authority::Bibliography;
    record.citationKey = "key" + std::to_string(m_random() % 200);
    if (onceIn(4)) {
        record.kind = Kind::Preprint;
        record.arxiv = "2001.0" + std::to_string(1000 + m_random() % 60);
        record.doi = record.pages = record.venueKey = record.venueTitle = record.bookTitle = "";
        record.venue = "CoRR";
    }
    return m_made.emplace_back(onceIn(3) ? record : altered(record));
}

std::vector<Record> MessyRecords::next(size_t count)
{
    std::vector<Record> records(count);
    std::ranges::generate(records, [&] { return next(); });
    return records;
}

} // namespace carrel::test
