#include "models/online/completion.h"

#include "models/base/text.h"
#include "models/record/identifiers.h"

namespace carrel {

bool needsCompletion(const Record& record)
{
    return record.incomplete || (record.order != AuthorOrder::Known && record.authors.size() > 1);
}

QString identifierForDblp(const Record& record)
{
    for (const std::string* identifier : {&record.key, &record.doi, &record.arxiv})
        if (!parseAlias(*identifier).empty())
            return qt(*identifier);
    return {};
}

QStringList identifiersToComplete(const Catalog& catalog, const Selection& selection,
                                  const Progress& progress)
{
    QStringList identifiers;
    selection.forEach([&](PublicationId id) {
        progress.check();
        if (const Record record = catalog.record(id); needsCompletion(record))
            identifiers << identifierForDblp(record);
    });
    identifiers.removeAll(QString());
    return identifiers;
}

} // namespace carrel
