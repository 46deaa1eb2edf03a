#include "tests/library/edits/desk.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/edits/versions.h"
#include "models/library/work/fields.h"

namespace carrel::test {

Paper conferencePaper(const QString& key, const QString& title, const QString& doi)
{
    return {.iri = "https://dblp.org/rec/conf/sc/" + key, .title = title, .doi = doi};
}

Paper preprint(const QString& arxiv, const QString& title)
{
    return {.iri = "https://dblp.org/rec/journals/corr/abs-" + QString(arxiv).replace(u'.', u'-'),
            .title = title,
            .doi = "10.48550/arXiv." + arxiv};
}

std::vector<Paper> studies(int count, int first)
{
    std::vector<Paper> papers;
    for (int number = first; number < first + count; ++number) {
        papers.push_back(conferencePaper(QString("S%1").arg(number),
                                         QString("Study%1 of topic%2").arg(number).arg(number % 3)));
        papers.back().authors = {QString("Ada Writer%1").arg(number), QString("Bo Helper%1").arg(number)};
    }
    return papers;
}

void importPapers(Library& library, const QString& name, const std::vector<Paper>& papers)
{
    QString text = "@prefix dblp: <https://dblp.org/rdf/schema#> .\n";
    for (const Paper& paper : papers) {
        const bool isPreprint = paper.iri.contains("/corr/");
        text +=
            QString(
                "<%1> a dblp:%2 ; dblp:title \"%3\" ; dblp:publishedIn \"%4\" ; dblp:yearOfPublication \"%5\"")
                .arg(paper.iri, isPreprint ? "Informal" : "Inproceedings", paper.title,
                     isPreprint ? "CoRR" : "SC", QString::number(paper.year));
        if (!paper.doi.isEmpty())
            text += " ; dblp:doi <https://doi.org/" + paper.doi + '>';
        for (int place = 0; place < paper.authors.size(); ++place)
            text +=
                QString(" ; dblp:hasSignature [ dblp:signatureOrdinal %1 ; dblp:signatureDblpName \"%2\" ]")
                    .arg(place + 1)
                    .arg(paper.authors[place]);
        text += " .\n";
    }
    const QString path = library.folder() + '-' + name;
    writeFile(path, text.toStdString());
    const std::array inputs{Input{name, path}};
    library.sources().import(inputs, {}, {});
}

PublicationId Desk::one(const QString& query)
{
    const std::vector<PublicationId> ids = now().select(query).ids();
    if (ids.size() != 1)
        throw Error(QString("%1 matches for %2").arg(ids.size()).arg(query));
    return ids.front();
}

QStringList Desk::titlesIn(const QString& collection)
{
    const Snapshot snapshot = now();
    QStringList titles;
    for (const PublicationId id : snapshot.user.members(snapshot.user.collection(collection).id))
        titles += qt(snapshot.catalog.title(id)).section(u' ', 0, 0);
    return titles;
}

std::string Desk::keyOf(const QString& query)
{
    return citationKeys(&library, now(), std::array{one(query)}, [](const Record&) { return "wen2021"; })
        .front();
}

void Desk::correct(const QString& query, const std::function<void(Record&)>& change)
{
    Record record = now().catalog.record(one(query));
    change(record);
    edit(correctRecord, one(query), record);
}

namespace {

struct Dice {
    std::mt19937& random;

    template <class Items>
    auto among(const Items& items) const
    {
        return items[random() % items.size()];
    }
    bool coin() const { return random() % 2 == 0; }
    QString name() const
    {
        return among(QStringList{"Survey", "I/O & \"more\"", "Größe 王", "a\\b <c>", "100%"});
    }
    QString text() const
    {
        return among(QStringList{"plain", "ends in a quote\"", "back\\slash \"\"\"\\", "=1+1", "Łódź 🙂",
                                 "a\tb", "<b>#_*</b>"});
    }
};

void editRecords(Editor& editor, const Dice& dice, const std::vector<PublicationId>& ids)
{
    const Catalog& catalog = editor.seen().catalog();
    Record record = catalog.record(ids[0]);
    switch (dice.random() % 9) {
    case 0: return revertRecord(editor, ids[0]);
    case 1: return deleteRecord(editor, ids[0]);
    case 2: return linkVersions(editor, pairsAmong(catalog, ids));
    case 3:
        return separateVersions(editor, dice.coin() ? linksOf(editor.seen(), ids) : pairsAmong(catalog, ids));
    case 4:
        addRecord(editor,
                  {.title = "Tool " + std::to_string(dice.random()),
                   .url = dice.coin() ? "https://example.org/a b" : "https://example.org/tool",
                   .accessed = "2026-01-02",
                   .authors = {{"Tool Team", "", "0000-0002-1825-0097", NameParts{.literal = "Tool Team"}}},
                   .kind = Kind::Software});
        return;
    case 5: std::ranges::reverse(record.authors); break;
    case 6: record.year = int16_t(dice.coin() ? 0 : 1999); break;
    default:
        recordField(dice.among(std::array{"title", "pages", "abstract", "publisher", "url"}))
            .set(record, dice.text().toStdString());
    }
    correctRecord(editor, ids[0], record);
}

void editAnything(Editor& editor, const Snapshot& snapshot, const Dice& dice)
{
    const std::vector<PublicationId> all = snapshot.catalog.allVersions().ids();
    const std::vector ids{dice.among(all), dice.among(all)};
    const QString name = dice.name();
    const QString other = dice.name();
    switch (dice.random() % 24) {
    case 0: return setStar(editor, ids, dice.coin());
    case 1: return setStatus(editor, ids, dice.among(readingStatuses));
    case 2: return setNotes(editor, ids, dice.coin() ? dice.text() + "\r\nsecond line\n" : QString());
    case 3: return appendToNotes(editor, ids, dice.text());
    case 4:
    case 5: return addTag(editor, ids, name);
    case 6: return removeTag(editor, ids, name);
    case 7: return dice.coin() ? renameTag(editor, name, other) : deleteTag(editor, name);
    case 8: return excludeFromCollection(editor, ids, name, dice.coin() ? dice.text() : QString());
    case 9: return removeFromCollection(editor, ids, name);
    case 10: return moveInCollection(editor, ids, name, dice.random() % 4);
    case 11:
    case 12: return nestCollection(editor, name, other);
    case 13: return dice.coin() ? renameCollection(editor, name, other) : deleteCollection(editor, name);
    case 14:
        return dice.coin() ? saveSearch(editor, snapshot, "Saved", fieldTerm("tag", name))
                           : deleteSearch(editor, "Saved");
    case 15:
    case 16:
    case 17:
    case 18: return editRecords(editor, dice, ids);
    default: return addToCollection(editor, ids, name);
    }
}

} // namespace

void editAtRandom(Desk& desk, std::mt19937& random)
{
    try {
        desk.edit(editAnything, desk.now(), Dice{random});
    } catch (const UsageError&) {
        return; // such as a name that is missing or taken
    }
}

} // namespace carrel::test
