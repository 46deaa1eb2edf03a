#include "models/import/readers/csl_json.h"

#include "models/import/readers/csl.h"
#include "models/import/readers/json_items.h"

namespace carrel::reading {

bool isJsonLd(const Head& head)
{
    static const auto keyword = signOf(R"re("@(context|graph|id)"\s*:)re");
    return head.text().contains(keyword);
}

Sniffed sniffCslJson(const Head& head)
{
    return isJsonLd(head) ? Sniffed::No : Sniffed::Perhaps;
}

void readCslJson(rdf::Stream& stream, ReaderSink& sink)
{
    qint64 itemNumber = 0;
    bool isCsl = false;
    LeftOutFields leftOut;
    forEachJsonItem(stream, sink.shared().tuning.chunkSize, [&](const QJsonValue& value) {
        ++itemNumber;
        if (value["type"].isString() && !value["title"].isUndefined())
            isCsl = true;
        const QJsonObject item = value.toObject();
        const Record record = recordOfCslItem(withoutRichText(item));
        if (record.title.empty()) {
            sink.remark({Remark::Kind::Skipped, 0, Tr::tr("Item %L1 has no title.").arg(itemNumber)});
            return;
        }
        sink.add(record);
        for (const QString& name : item.keys())
            if (!isTakenVariable(name))
                ++leftOut[name];
    });
    if (!isCsl)
        throw NotBibliography(Tr::tr("It is JSON, but it has no CSL item with a type and a title."));
    noteLeftOut(leftOut, sink);
}

} // namespace carrel::reading
