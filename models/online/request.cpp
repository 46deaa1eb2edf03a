#include "models/online/request.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/record/identifiers.h"
#include "models/record/years.h"
#include "models/search/query.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace carrel {
namespace {

constexpr QStringView addressStart = u"dblp:?";
constexpr auto dblpSite = R"((?:https?://)?(?:www\.)?dblp\.(?:org|uni-trier\.de|dagstuhl\.de)/)";

constexpr auto textParts = std::to_array<std::pair<const char*, QString FetchRequest::*>>({
    {"topic", &FetchRequest::topic},
    {"venue", &FetchRequest::venue},
    {"author", &FetchRequest::author},
    {"title", &FetchRequest::title},
});

QString firstGroup(const QString& pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text.trimmed()).captured(1);
}

QString yearsText(const FetchRequest& request, const QString& dash)
{
    const auto text = [](int year) { return year ? QString::number(year) : QString(); };
    return request.firstYear == request.lastYear ? text(request.firstYear)
                                                 : text(request.firstYear) + dash + text(request.lastYear);
}

bool isPublicationIdentifier(const QString& text)
{
    const std::string alias = parseAlias(text.toStdString());
    return !alias.empty() && !alias.starts_with("work:");
}

void setOnce(QString& part, const QString& value)
{
    if (!part.isEmpty())
        throw UsageError(Tr::tr("Get one author or venue at a time: “%1” is a second one.").arg(value));
    part = value;
}

} // namespace

QString parseStreamKey(const QString& text)
{
    const QString key = R"(((?:conf|journals|series|reference|repos)/[\w-]+))";
    const QString bare = firstGroup(key, text);
    return bare.isEmpty() ? firstGroup(dblpSite + ("(?:db|streams)/" + key) + "(?:[/.#?].*)?", text) : bare;
}

QString parsePersonId(const QString& text)
{
    return firstGroup(dblpSite + QString(R"(pid/(\w+/[\w-]+)(?:[.#?].*)?)"), text);
}

QString parseOrcidId(const QString& text)
{
    return qt(parseOrcid(text.toStdString()));
}

void addPasted(FetchRequest& request, const QString& text)
{
    static const QRegularExpression separator(R"([,;]?(?:\s+|$))");
    static const QRegularExpression label(R"((?:^|(?<=\s))(?:doi|arxiv|dblp):?\s+)",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const QString& item : QString(text).remove(label).split(separator, Qt::SkipEmptyParts)) {
        if (isPublicationIdentifier(item))
            request.identifiers << item;
        else if (!parsePersonId(item).isEmpty() || !parseOrcidId(item).isEmpty())
            setOnce(request.author, item);
        else if (!parseStreamKey(item).isEmpty())
            setOnce(request.venue, item);
        else
            throw UsageError(
                Tr::tr("“%1” is not a dblp key, a DOI, an arXiv id or a dblp address.").arg(item));
    }
    request.identifiers.removeDuplicates();
}

void setYears(FetchRequest& request, const QString& text)
{
    const std::optional<YearRange> years = parseYearRange(text);
    if (!years || years->isBackwards())
        throw UsageError(Tr::tr("“%1” is not a year or a range of years such as 2018..2022.").arg(text));
    request.firstYear = years->first;
    request.lastYear = years->last;
}

QString addressOf(const FetchRequest& request)
{
    QStringList items;
    const auto add = [&](const char* name, const QString& value) {
        if (!value.isEmpty())
            items << name + ("=" + QString::fromLatin1(QUrl::toPercentEncoding(value, "/:")));
    };
    for (const auto& [name, part] : textParts)
        add(name, request.*part);
    for (const QString& identifier : request.identifiers)
        add("id", identifier);
    add("years", yearsText(request, ".."));
    return addressStart.toString() + items.join(u'&');
}

std::optional<FetchRequest> requestAt(const QString& origin)
{
    if (!origin.startsWith(addressStart))
        return {};
    const QUrlQuery items(origin.mid(addressStart.size()));
    FetchRequest request;
    for (const auto& [name, part] : textParts)
        request.*part = items.queryItemValue(name, QUrl::FullyDecoded);
    request.identifiers = items.allQueryItemValues("id", QUrl::FullyDecoded);
    const QStringList years = items.queryItemValue("years").split("..");
    request.firstYear = years.first().toInt();
    request.lastYear = years.last().toInt();
    return request;
}

QString sourceNameOf(const FetchRequest& request)
{
    const auto shortest = [](const QString& text, const QString& key) { return key.isEmpty() ? text : key; };
    QStringList parts{request.topic, shortest(request.venue, parseStreamKey(request.venue)),
                      shortest(request.author, parsePersonId(request.author)), request.title.left(60)};
    if (!request.identifiers.isEmpty()) {
        const QString first = qt(parseAlias(request.identifiers.first().toStdString())).section(u':', 1);
        const int others = int(request.identifiers.size()) - 1;
        parts << (others ? Tr::tr("%1 and %Ln more", nullptr, others).arg(first) : first);
    }
    parts << yearsText(request, "–");
    parts.removeAll(QString());
    return "dblp: " + parts.join(", ").simplified();
}

QString localFilterOf(const FetchRequest& request)
{
    QStringList terms;
    if (!request.topic.isEmpty())
        terms << fieldTerm("topic", request.topic);
    if (!request.title.isEmpty())
        terms << "title:(" + request.title + ")";
    return terms.join(u' ');
}

} // namespace carrel
