#include "tests/bibliography/formats/corpus.h"

#include "models/base/files.h"
#include "models/import/reading.h"
#include "tests/bibliography/formats/samples.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace carrel::test {

std::vector<Record> hostileRecords(int count)
{
    const QStringList pieces =
        QString(
            R"($ $ $ $$ { } { } \ \( \) ^ _ ' % # & ~ " @ < > | , and x x 2 Ab é ễ ư ą ð ł α ℝ ⁴ □ Ж 王 🙂 )"
            R"(\{ \} \frac \sqrt \left( \right) \mathbb \text \alpha \log \rm \tilde \end \par ( [)")
            .split(u' ')
        << " " << " ";
    QRandomGenerator random(5);
    const auto text = [&](int length) {
        QString made;
        while (length-- > 0)
            made += pieces[random.bounded(pieces.size())];
        return made;
    };
    std::vector<Record> records;
    while (count-- > 0) {
        QString title = text(6);
        for (int formulas = 0; formulas < 6; ++formulas)
            title += " \\(" + text(1 + formulas).remove(u'$') + "\\)";
        records.push_back(paper(title, {"A" + text(3) + " B" + text(2), "Жан Ünal"}));
        records.back().venueTitle = "J" + text(4).toStdString();
    }
    return records;
}

std::vector<Record> recordsWithEveryCommand()
{
    QString title;
    std::vector<Record> records;
    for (const auto& row : readTable(":/citation/tex.tsv")) {
        const QString shown = row.size() > 2 ? qt(row[2]) : QString();
        title += QString("$x^\\%1{a}{b}$ $\\%1{a}{b}$ a%2 ")
                     .arg(qt(row[0]), shown)
                     .normalized(QString::NormalizationForm_C);
        if (title.size() > 500)
            records.push_back(paper(std::exchange(title, {})));
    }
    records.push_back(paper(title + "end"));
    return records;
}

std::vector<Record> fieldRecords()
{
    std::vector<Record> records;
    std::mutex mutex;
    const auto keep = [&](size_t, std::span<const Record> batch) {
        const std::scoped_lock lock(mutex);
        records.insert(records.end(), batch.begin(), batch.end());
    };
    readRecords(inputsAt({realData("hpc-dl.ttl")}), keep, QDir::tempPath(), {});
    std::ranges::sort(records);
    return records;
}

std::vector<Record> oddestRecords(size_t count)
{
    std::vector<std::pair<QString, QStringList>> all;
    std::vector<int> uses(0x10000);
    const auto textOf = [](const auto& record) { return record.first + record.second.join(u' '); };
    for (const QByteArray& json : realRecordLines()) {
        const QJsonObject line = QJsonDocument::fromJson(json).object();
        all.emplace_back(line["title"].toString(), line["authors"].toVariant().toStringList());
        all.back().second.removeAll(QString());
        for (const QChar character : textOf(all.back()))
            ++uses[character.unicode()];
    }
    std::vector<std::pair<int, size_t>> rarity;
    for (size_t at = 0; at < all.size(); ++at) {
        int least = INT_MAX;
        for (const QChar character : textOf(all[at]))
            least =
                std::min(least, QStringView(u"\\${}").contains(character) ? 1 : uses[character.unicode()]);
        rarity.emplace_back(least, at);
    }
    std::ranges::sort(rarity);
    std::vector<Record> records;
    for (const auto& [least, at] : std::span(rarity).first(std::min(count, rarity.size())))
        records.push_back(paper(all[at].first, all[at].second));
    return records;
}

} // namespace carrel::test
