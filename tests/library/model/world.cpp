#include "tests/library/model/world.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carrel::test {
namespace {

constexpr auto pressPrefix = "Press ";

QString takeAny(QStringList& items, std::mt19937& random)
{
    return items.takeAt(qsizetype(random() % items.size()));
}

Work makeWork(int number, QStringList& subjects, std::mt19937& random)
{
    QStringList people{"Lio Wen",    "Rita Mo",   "Odo Marrin", "Mei-Lan Oru",
                       "Joost Velm", "Ada Quill", "Bo Tarn"};
    QStringList places{"Clusters", "Fat Trees", "Accelerators"};
    Work work{.title = takeAny(subjects, random) + " for Training on " + takeAny(places, random),
              .year = 2018 + int(random() % 3),
              .inJournal = random() % 3 == 0,
              .firstPage = 20 * number + 11,
              .doi = QString("10.5555/work%1").arg(number),
              .family = number};
    for (size_t count = 1 + random() % 4; count > 0; --count)
        work.authors << takeAny(people, random);
    return work;
}

QString pagesOf(int first)
{
    return QString("%1-%2").arg(first).arg(first + 9);
}

QString venueOf(const Work& work, bool atLength)
{
    if (work.isChapter)
        return "Handbook of Made-Up Systems";
    if (work.inJournal)
        return atLength ? "Journal of Imagined Computing" : "J. Imagin. Comput.";
    return atLength ? "Proceedings of the Workshop on Exotic Yields (WXY)" : "WXY";
}

QJsonArray authorsOf(const Work& work, const BibEntry& entry)
{
    QJsonArray authors;
    for (const QString& name : entry.has(Mess::CutList) ? work.authors.mid(0, 2) : work.authors) {
        const QString given = name.section(u' ', 0, 0);
        authors << QJsonObject{{"given", entry.has(Mess::Initials) ? given.left(1) + u'.' : given},
                               {"family", name.section(u' ', 1)}};
    }
    return authors;
}

QJsonObject cslOf(const std::vector<Work>& works, const BibEntry& entry)
{
    const Work& work = works[entry.work];
    const int year = work.year - (entry.ofPreprint ? 1 : 0) - (entry.has(Mess::WrongYear) ? 1 : 0);
    QJsonObject item{
        {"id", entry.key},
        {"citation-key", entry.key},
        {"title", entry.has(Mess::Typo) ? QString(work.title).replace("Training", "Trainig") : work.title},
        {"author", authorsOf(work, entry)},
        {"issued", QJsonObject{{"date-parts", QJsonArray{QJsonValue(QJsonArray{year})}}}},
        {"publisher", pressPrefix + QString::number(entry.work)}};
    if (entry.ofPreprint) {
        item["type"] = "article";
        item["URL"] = "https://arxiv.org/abs/" + work.arxiv;
        return item;
    }
    item["type"] = work.isChapter ? "chapter" : work.inJournal ? "article-journal" : "paper-conference";
    item["container-title"] = venueOf(work, entry.has(Mess::LongVenue));
    // Only its pages tell one editorial from the other.
    const bool needsPages = work.title == "Editorial";
    if (needsPages || !entry.has(Mess::NoPages))
        item["page"] = pagesOf(work.firstPage + (entry.has(Mess::WrongPages) && !needsPages ? 1 : 0));
    if (!entry.has(Mess::NoDoi))
        item["DOI"] = works[entry.has(Mess::WrongDoi) ? entry.otherWork : entry.work].doi;
    return item;
}

QString dblpRecordOf(const Work& work, const DblpEntry& entry)
{
    const QString stream = work.isChapter ? "books/made" : work.inJournal ? "journals/jic" : "conf/wxy";
    const QString key =
        entry.ofPreprint
            ? "journals/corr/abs-" + QString(work.arxiv).replace(u'.', u'-')
            : QString("%1/W%2%3").arg(stream, QString::number(entry.work), entry.rekeyed ? "a" : "");
    const QString kind = work.isChapter ? "Incollection" : work.inJournal ? "Article" : "Inproceedings";
    QString text =
        QString("<https://dblp.org/rec/%1> a dblp:%2 ; dblp:title \"%3.\" ; dblp:publishedIn \"%4\" ; "
                "dblp:yearOfPublication \"%5\" ; dblp:publishedBy \"%6\"")
            .arg(key, entry.ofPreprint ? "Informal" : kind, work.title,
                 entry.ofPreprint ? "CoRR" : venueOf(work, false),
                 QString::number(work.year - (entry.ofPreprint ? 1 : 0)),
                 pressPrefix + QString::number(entry.work));
    if (!entry.ofPreprint)
        text += QString(" ; dblp:doi <https://doi.org/%1> ; dblp:pagination \"%2\"")
                    .arg(work.doi, pagesOf(work.firstPage));
    for (int place = 0; place < work.authors.size(); ++place)
        text += QString(" ; dblp:hasSignature [ dblp:signatureOrdinal %1 ; dblp:signatureDblpName \"%2\" ]")
                    .arg(QString::number(place + 1), work.authors[place]);
    return text + " .\n";
}

} // namespace

std::vector<Work> makeWorks(std::mt19937& random)
{
    QStringList subjects{
        "Lazy Sparse Gradients",       "Elastic Pipeline Bubbles",     "Hierarchical Ring Reduction",
        "Quantised Parameter Servers", "Checkpoints in Host Memory",   "Straggler Aware Scheduling",
        "Sharded Optimizer States",    "Prefetching Shuffled Samples", "Tensor Fusion Buffers",
        "Learned Device Placement",    "Gossip Averaging Revisited",   "Offloading Cold Activations"};
    std::vector<Work> works;
    while (!subjects.isEmpty())
        works.push_back(makeWork(int(works.size()), subjects, random));
    const auto makeAlike = [&](int first) -> Work& {
        Work& second = works[first + 1];
        second = {works[first].title,
                  works[first].authors,
                  works[first].year,
                  works[first].inJournal,
                  works[first].isChapter,
                  second.firstPage,
                  second.doi,
                  {},
                  first};
        return second;
    };
    works[0].inJournal = false;
    Work& journalVersion = makeAlike(0);
    journalVersion.inJournal = true;
    journalVersion.year += 2;

    works[2].isChapter = works[3].isChapter = true;
    works[3].doi = works[2].doi;
    works[3].year = works[2].year;
    works[3].family = 2;

    makeAlike(4).title += ", Part II";
    works[4].title += ", Part I";

    works[6].title = "Editorial";
    works[6].inJournal = true;
    makeAlike(6);

    for (const int number : {8, 9, 10})
        works[number].arxiv = QString("2101.%1").arg(number, 5, 10, QChar(u'0'));
    return works;
}

QString describe(const BibEntry& entry)
{
    const QStringList names{"initials",   "cut-list",    "typo",
                            "wrong-year", "wrong-pages", QString("doi-of-%1").arg(entry.otherWork),
                            "no-doi",     "no-pages",    "long-venue"};
    QString text = QString("%1 for work %2%3")
                       .arg(entry.key, QString::number(entry.work), entry.ofPreprint ? " preprint" : "");
    for (int mess = 0; mess < names.size(); ++mess)
        if (entry.has(Mess(mess)))
            text += u' ' + names[mess];
    return text;
}

QByteArray cslJsonOf(const std::vector<Work>& works, const std::vector<BibEntry>& entries)
{
    QJsonArray items;
    for (const BibEntry& entry : entries)
        items << cslOf(works, entry);
    return QJsonDocument(items).toJson(QJsonDocument::Compact);
}

QByteArray dblpTurtleOf(const std::vector<Work>& works, const std::vector<DblpEntry>& entries)
{
    QString text = "@prefix dblp: <https://dblp.org/rdf/schema#> .\n";
    for (const DblpEntry& entry : entries)
        text += dblpRecordOf(works[entry.work], entry);
    return text.toUtf8();
}

int trueWorkOf(const Record& record)
{
    return record.publisher.starts_with(pressPrefix) ? std::stoi(record.publisher.substr(strlen(pressPrefix)))
                                                     : -1;
}

} // namespace carrel::test
