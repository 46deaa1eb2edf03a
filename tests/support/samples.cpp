#include "tests/support/samples.h"

#include "models/base/text.h"

namespace carrel::test {

Record paper(std::string title, const std::vector<std::string>& authors, int year, std::string venue)
{
    Record record{.title = std::move(title),
                  .venue = std::move(venue),
                  .year = int16_t(year),
                  .kind = Kind::Inproceedings,
                  .order = AuthorOrder::Known};
    for (const std::string& name : authors)
        record.authors.push_back({name});
    return record;
}

std::vector<Record> randomRecords(std::mt19937& random, size_t count)
{
    const auto pick = [&](std::initializer_list<const char*> choices) {
        return std::string(choices.begin()[random() % choices.size()]);
    };
    std::vector<Record> records;
    while (records.size() < count) {
        std::string title = pick({"Deep", "Ring", "Sparse", "Über"});
        for (size_t words = random() % 5; words > 0; --words)
            title += ' ' + pick({"deep", "learning", "learned", "GPU", "GPUs", "ring", "training", "train",
                                 "for", "über"});
        std::vector<std::string> authors;
        for (size_t names = random() % 4; names > 0; --names)
            authors.push_back(pick({"Lio", "Rita", "Odo", "Deep"}) + ' ' +
                              pick({"Wen", "Mo", "Marrin", "Ringø", "Wen 0003"}));
        Record& record =
            records.emplace_back(paper(title, authors, random() % 9 == 0 ? 0 : 2015 + int(random() % 8),
                                       pick({"WXY", "Ring Days", "J. Made Up", ""})));
        record.kind = random() % 3 == 0 ? Kind::Article : Kind::Inproceedings;
        record.key = "tr/made/P" + std::to_string(records.size());
    }
    return records;
}

QByteArray turtleOf(std::span<const Record> records)
{
    std::string text = "@prefix d: <https://dblp.org/rdf/schema#> .\n";
    for (const Record& record : records) {
        text += record.key.empty() ? "[]" : "<https://dblp.org/rec/" + record.key + '>';
        text += std::string(" a d:") + (record.kind == Kind::Article ? "Article" : "Inproceedings") +
                " ; d:title \"" + record.title + '"';
        if (!record.venue.empty())
            text += " ; d:publishedIn \"" + record.venue + '"';
        if (record.year != 0)
            text += " ; d:yearOfPublication \"" + std::to_string(record.year) + '"';
        if (!record.doi.empty())
            text += " ; d:doi <https://doi.org/" + record.doi + '>';
        for (int place = 0; const Signature& author : record.authors)
            text += " ;\n  d:hasSignature [ a d:AuthorSignature ; d:signatureOrdinal " +
                    std::to_string(++place) + " ; d:signatureDblpName \"" + author.name + "\" ]";
        text += " .\n";
    }
    return QByteArray::fromStdString(text);
}

QStringList titlesOf(const Catalog& catalog, const Selection& selection)
{
    QStringList titles;
    selection.forEach([&](PublicationId id) { titles << qt(catalog.title(id)); });
    titles.sort();
    return titles;
}

} // namespace carrel::test
