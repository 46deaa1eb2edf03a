#include "ui/search/topics/suggestion_text.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/record/text/maths.h"

namespace carrel {
namespace {

QString bylineOf(const Record& record)
{
    QStringList parts;
    if (!record.authors.empty()) {
        const QString first = qt(withoutHomonymNumber(record.authors.front().name));
        parts << (record.authors.size() > 1 ? Tr::tr("%1 et al.").arg(first) : first);
    }
    parts << venueAndYear(record);
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace

std::vector<SuggestionText> suggestionTexts(const Snapshot& snapshot, const SuggestionRequest& request,
                                            const Progress& progress)
{
    std::vector<SuggestionText> texts;
    for (const Suggestion& suggestion : suggest(snapshot.catalog, snapshot.topics, request, progress)) {
        const Record record = snapshot.catalog.record(suggestion.id);
        const QString title = qt(plainTitle(record.title)).left(500);
        texts.push_back({suggestion.id, title, bylineOf(record), suggestion.reason});
    }
    return texts;
}

} // namespace carrel
