#include "tests/bench/small_sources.h"

#include "models/base/text.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carrel::bench {

Record SmallSources::known()
{
    return m_catalog.record(m_catalog.current(PublicationId(m_random() % m_catalog.publicationCount())));
}

Record SmallSources::fresh()
{
    Record record = known();
    const QStringList start = qt(record.title).split(u' ');
    const QStringList end = qt(known().title).split(u' ');
    record.title = (start.first(start.size() / 2) + end.sliced(end.size() / 2)).join(u' ').toStdString();
    record.key = (record.venueKey.empty() ? "tr/made" : record.venueKey) + "/B" + std::to_string(m_random());
    record.doi.clear();
    record.pages.clear();
    return record;
}

QByteArray SmallSources::turtle(size_t records)
{
    const auto dropWhatNeedsEscaping = [](std::string& text) {
        std::erase_if(text, [](char letter) { return letter == '"' || letter == '\\'; });
    };
    std::vector<Record> made(records);
    for (Record& record : made) {
        record = fresh();
        dropWhatNeedsEscaping(record.title);
        dropWhatNeedsEscaping(record.venue);
        for (Signature& author : record.authors)
            dropWhatNeedsEscaping(author.name);
    }
    return test::turtleOf(made);
}

QByteArray SmallSources::cslJson(size_t records)
{
    QJsonArray entries;
    for (size_t index = 0; index < records; ++index) {
        const Record record = index % 2 == 0 ? fresh() : known();
        QJsonArray authors;
        for (const QString& name : namesOf(record.authors))
            authors << QJsonObject{{"given", name.section(u' ', 0, -2)}, {"family", name.section(u' ', -1)}};
        entries << QJsonObject{
            {"id", QString("entry%1").arg(m_random())},
            {"type", record.kind == Kind::Article ? "article-journal" : "paper-conference"},
            {"title", qt(record.title)},
            {"author", authors},
            {"container-title", qt(record.venue)},
            {"issued", QJsonObject{{"raw", QString::number(record.year)}}}};
    }
    return QJsonDocument(entries).toJson();
}

} // namespace carrel::bench
