// Made-up records for the citation tests, and their text in a format.
#pragma once

#include "models/base/text.h"
#include "models/bibliography/format.h"
#include "models/bibliography/key_patterns.h"

namespace carrel::test {

inline std::vector<Signature> signatures(const QStringList& names)
{
    std::vector<Signature> all;
    for (const QString& name : names)
        all.push_back({name.toStdString()});
    return all;
}

inline Record paper(const QString& title = "Lazy Gradients.", const QStringList& authors = {"Lio Wen 0003"})
{
    return {.title = title.toStdString(),
            .venueTitle = "Journal of Tests",
            .authors = signatures(authors),
            .year = 2020,
            .kind = Kind::Article,
            .order = AuthorOrder::Known};
}

/// A record of each kind, with every field that the kind has.
inline std::vector<Record> oneOfEachKind()
{
    std::vector<Record> records;
    for (size_t kind = 0; kind < kindCount; ++kind) {
        Record& record =
            records.emplace_back(paper("Shard & Sync on GPUs.", {"Joost van der Velm", "Rex Tarn Jr."}));
        record.kind = Kind(kind);
        record.year = int16_t(2000 + kind);
        record.venueTitle.clear();
    }
    const auto of = [&](Kind kind) -> Record& { return records[size_t(kind)]; };
    of(Kind::Article).venueTitle = "Journal of Tests";
    of(Kind::Article).volume = "5";
    of(Kind::Article).number = "3";
    of(Kind::Article).month = 4;
    of(Kind::Article).doi = "10.5555/978-0-00_12";
    for (const Kind kind : {Kind::Inproceedings, Kind::Incollection, Kind::Reference})
        of(kind).bookTitle = "Advances in Tests";
    for (const Kind kind : {Kind::Article, Kind::Inproceedings, Kind::Incollection})
        of(kind).pages = "41-48";
    for (const Kind kind :
         {Kind::Book, Kind::Incollection, Kind::Proceedings, Kind::Reference, Kind::Dataset})
        of(kind).publisher = "Quill and Ink";
    of(Kind::Incollection).editors = of(Kind::Proceedings).editors =
        signatures({"Mei-Lan Oru", "Odo Marrin"});
    of(Kind::Proceedings).authors.clear();
    of(Kind::Preprint).venue = "CoRR";
    of(Kind::Preprint).volume = "abs/2101.00001";
    of(Kind::Preprint).arxiv = "2101.00001";
    of(Kind::Thesis).genre = "PhD thesis";
    of(Kind::Thesis).institution = of(Kind::Report).institution = "Test University";
    of(Kind::Report).number = "TR-7";
    of(Kind::Software).volume = "1.2";
    of(Kind::Software).url = of(Kind::Webpage).url = "https://example.org/a_b?c=1&d=2";
    of(Kind::Webpage).accessed = "2026-11-03";
    return records;
}

struct Written {
    QString text;
    QString html;
};

/// A single record has the key of the standard pattern; several are numbered.
inline Written written(const std::vector<Record>& records, const QString& format)
{
    Written out;
    const auto entryAt = [&](size_t index) {
        return Entry{records[index],
                     records.size() == 1 ? KeyPattern().keyFor(records[0]) : 'k' + std::to_string(index)};
    };
    writeEntries({records.size(), entryAt}, CitationFormat::named(format), [&](auto text, auto html) {
        out.text += qt(text);
        out.html += qt(html);
    });
    return out;
}

} // namespace carrel::test
