// Measures topics and suggestions on real titles, as docs/topics.md describes, and prints the figures.
#include "models/base/files.h"
#include "models/base/hash.h"
#include "models/search/suggestions/suggest.h"
#include "tests/search/topics/papers.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <ranges>
#include <set>

using namespace carrel;

namespace {

using Ids = std::vector<PublicationId>;

constexpr size_t seedCount = 20;
constexpr size_t firstCount = 50;
constexpr int draws = 10;

struct Labelled {
    Record record;
    QStringList topics;
    bool heldOut = false; ///< never looked at while the definitions and weights were written
};

std::vector<Labelled> labelledTitles()
{
    std::vector<Labelled> titles;
    for (const auto& row : readTable(test::realData("topics.tsv")) | std::views::drop(1)) {
        const QByteArray hash =
            QCryptographicHash::hash(QByteArray::fromStdString(row.at(2)), QCryptographicHash::Sha256);
        titles.push_back({test::paper(qt(row[2]), qt(row[1])),
                          row[0] == "none" ? QStringList() : qt(row[0]).split(','),
                          uint8_t(hash[0]) % 5 < 2});
    }
    return titles;
}

/// The real records of the venues that the labelled titles come from.
std::vector<Record> recordsOfVenues(const std::vector<Labelled>& titles)
{
    std::set<QByteArray> streams;
    for (const Labelled& title : titles)
        streams.insert(QByteArray::fromStdString(title.record.venueKey));
    std::vector<Record> records;
    for (const QByteArray& line : test::realRecordLines()) {
        const QByteArray rest = line.mid(line.indexOf(R"("stream":")") + 10);
        if (!streams.contains(rest.left(rest.indexOf('"'))))
            continue;
        const QJsonObject object = QJsonDocument::fromJson(line).object();
        records.push_back(test::paper(object["title"].toString(), object["stream"].toString(),
                                      object["authors"].toVariant().toStringList()));
        records.back().year = int16_t(object["year"].toInt());
    }
    return records;
}

struct Confusion {
    int right = 0;
    int wrong = 0;
    int missed = 0;

    void add(bool found, bool labelled)
    {
        right += int(found && labelled);
        wrong += int(found && !labelled);
        missed += int(!found && labelled);
    }
    double f1() const { return 2.0 * right / (2 * right + wrong + missed); }
    void print(const char* name) const
    {
        qInfo("%s: precision %.3f, recall %.3f, F1 %.3f, of %d labels", name, double(right) / (right + wrong),
              double(right) / (right + missed), f1(), right + missed);
    }
};

/// The baseline: titles by the cosine of their TF-IDF vector and the seeds' centroid.
Ids byTfIdf(const Catalog& catalog, const Ids& seeds)
{
    const auto idf = [&](TermId term) {
        return std::log(double(catalog.publicationCount()) / double(catalog.frequency(term)));
    };
    const auto unitVector = [&](PublicationId id) {
        std::map<TermId, double> vector;
        for (const TermId term : catalog.titleTerms(id))
            vector[term] += idf(term);
        double squares = 0;
        for (const auto& [term, value] : vector)
            squares += value * value;
        for (auto& [term, value] : vector)
            value /= std::sqrt(squares);
        return vector;
    };
    std::vector<double> centroid(catalog.termCount());
    for (const PublicationId seed : seeds) {
        for (const auto& [term, value] : unitVector(seed))
            centroid[indexOf(term)] += value;
    }
    Selection others = catalog.works();
    others -= Selection(catalog.publicationCount(), seeds);
    std::vector<std::pair<double, PublicationId>> cosines;
    others.forEach([&](PublicationId id) {
        double cosine = 0;
        for (const auto& [term, value] : unitVector(id))
            cosine += value * centroid[indexOf(term)];
        cosines.emplace_back(cosine, id);
    });
    std::ranges::sort(cosines, std::greater());
    Ids best(firstCount);
    std::ranges::transform(cosines | std::views::take(firstCount), best.begin(),
                           [](const auto& one) { return one.second; });
    return best;
}

Ids bySuggestion(const Catalog& catalog, const Topics& topics, const Ids& seeds)
{
    Ids ids;
    for (const Suggestion& suggestion : suggest(catalog, topics, {.like = seeds, .limit = firstCount}))
        ids.push_back(suggestion.id);
    return ids;
}

/// Leaves suggestions with words, authors and venues alone.
TopicDefinitions noTopics()
{
    std::string text = "hide";
    const TopicDefinitions builtIn;
    for (const Topic& topic : builtIn.all())
        text += ' ' + topic.name;
    return TopicDefinitions(text);
}

/// The same seeds on every machine.
template <class Item, class TitleOf>
std::vector<Item> drawn(std::vector<Item> items, int draw, TitleOf titleOf)
{
    std::ranges::sort(items, {}, [&](const Item& item) { return hashOf(titleOf(item), uint64_t(draw)); });
    items.resize(seedCount);
    return items;
}

} // namespace

class QualitySuite : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        SKIP_WITHOUT_REAL_DATA();
        if (!m_records.empty())
            return;
        m_titles = labelledTitles();
        m_records = recordsOfVenues(m_titles);
        QVERIFY2(!m_records.empty(), "xz is needed to read the records");
        TextMap<std::string, const Record*> byTitle;
        for (const Record& record : m_records)
            byTitle[record.venueKey + record.title] = &record;
        for (Labelled& title : m_titles) {
            if (const auto found = byTitle.find(title.record.venueKey + title.record.title);
                found != byTitle.end())
                title.record = *found->second;
        }
    }

    void topicsOfHeldOutTitles()
    {
        Confusion field;
        Confusion facets;
        for (const Labelled& title : m_titles | std::views::filter(&Labelled::heldOut)) {
            const Topics topics(Catalog::of({&title.record, 1}));
            field.add(!topics.selection("hpc-dl").empty(), !title.topics.isEmpty());
            for (const Topic* topic : topics.definitions().facets())
                facets.add(!topics.selection(topic->name).empty(), title.topics.contains(qt(topic->name)));
        }
        field.print("The field");
        facets.print("The topics");
        QVERIFY(field.f1() >= 0.90);
        QVERIFY(facets.f1() >= 0.70);
    }

    void suggestionsAmongHeldOutTitles()
    {
        std::array<double, 3> sums{};
        const TopicDefinitions definitions;
        for (const Topic* topic : definitions.facets()) {
            std::vector<Record> known;
            std::vector<Record> heldOut;
            std::set<std::string, std::less<>> right;
            for (const Labelled& title : m_titles) {
                const bool belongs = title.topics.contains(qt(topic->name));
                if (title.heldOut || belongs)
                    (title.heldOut ? heldOut : known).push_back(title.record);
                if (title.heldOut && belongs)
                    right.insert(title.record.title);
            }
            if (known.size() < seedCount)
                continue;
            const std::array<double, 3> hits = meanHits(known, heldOut, right);
            qInfo("%s, %zu to find: %.1f suggested, %.1f without topics, %.1f by TF-IDF", topic->name.c_str(),
                  right.size(), hits[0], hits[1], hits[2]);
            std::ranges::transform(sums, hits, sums.begin(), std::plus());
        }
        QVERIFY(sums[0] > sums[2]);
    }

    void suggestionsWithoutTopicsAmongAllRecords()
    {
        const Catalog catalog = Catalog::of(m_records);
        const Topics truth(catalog);
        const Topics blind(catalog, noTopics());
        size_t ours = 0;
        size_t baseline = 0;
        int trials = 0;
        for (const Topic* topic : truth.definitions().facets()) {
            const Selection& right = truth.selection(topic->name);
            for (int draw = 0; draw < 3 && right.count() >= seedCount + firstCount; ++draw, ++trials) {
                const Ids seeds =
                    drawn(right.ids(), draw, [&](PublicationId id) { return catalog.title(id); });
                ours += right.countShared({catalog.publicationCount(), bySuggestion(catalog, blind, seeds)});
                baseline += right.countShared({catalog.publicationCount(), byTfIdf(catalog, seeds)});
            }
        }
        qInfo("Among %u records, in %d trials: %.1f of 50 without topics, %.1f by TF-IDF",
              catalog.publicationCount(), trials, double(ours) / trials, double(baseline) / trials);
        QVERIFY(ours > baseline);
    }

private:
    /// Of suggestions, of suggestions without topics, and of the baseline.
    static std::array<double, 3> meanHits(const std::vector<Record>& known,
                                          const std::vector<Record>& heldOut,
                                          const std::set<std::string, std::less<>>& right)
    {
        std::array<double, 3> hits{};
        for (int draw = 0; draw < draws; ++draw) {
            std::vector<Record> records =
                drawn(known, draw, [](const Record& record) { return record.title; });
            records.insert(records.end(), heldOut.begin(), heldOut.end());
            const Catalog catalog = Catalog::of(records);
            Ids seeds;
            for (const Record& seed : records | std::views::take(seedCount))
                seeds.push_back(test::titled(catalog, qt(seed.title)));
            const std::array rankings{bySuggestion(catalog, Topics(catalog), seeds),
                                      bySuggestion(catalog, Topics(catalog, noTopics()), seeds),
                                      byTfIdf(catalog, seeds)};
            for (size_t way = 0; way < hits.size(); ++way) {
                const auto isRight = [&](PublicationId id) { return right.contains(catalog.title(id)); };
                hits.at(way) += double(std::ranges::count_if(rankings.at(way), isRight)) / draws;
            }
        }
        return hits;
    }

    std::vector<Labelled> m_titles;
    std::vector<Record> m_records;
};

CARREL_SUITE(QualitySuite)
#include "quality_suite.moc"
