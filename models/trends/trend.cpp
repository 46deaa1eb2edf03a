#include "models/trends/trend.h"

#include "models/base/error.h"
#include "models/base/text.h"
#include "models/catalog/tallies.h"
#include "models/trends/people.h"
#include "models/trends/terms.h"

#include <numeric>

#include <QRegularExpression>

namespace carrel {
namespace {

constexpr int usualTopics = 12; // as many as there are colours

int readableCount(const TrendOptions& options)
{
    if (options.kind == TrendKind::Terms)
        return 10;
    return options.split == TrendSplit::Topic ? usualTopics : 7;
}

void setCounts(Series& series, std::span<const uint32_t> counts)
{
    series.values.assign(counts.begin(), counts.end() - 1);
    series.undated = counts.back();
}

/// Makes the series that count publications.
struct SeriesCounter {
    const Snapshot& snapshot;
    const Selection& selection;
    const Tallies& tallies;
    YearSpan years;
    int top;
    const Progress& progress;
    const Catalog& catalog = snapshot.catalog;

    std::vector<uint32_t> perYear(const Selection& publications) const
    {
        return tallyOver(publications, years.places(), progress, [&](PublicationId id, uint32_t* counts) {
            ++counts[years.placeOf(catalog.year(id))];
        });
    }

    Series within(Series series, Selection publications) const
    {
        setCounts(series, perYear(publications &= selection));
        return series;
    }

    /// For groups that part the selection, ranked by size. All but the largest make up a last series.
    template <class Group, class GroupOf, class Describe>
    std::vector<Series> parted(const std::vector<Tally<Group>>& ranked, size_t groups, GroupOf groupOf,
                               Describe describe) const
    {
        const size_t shown = std::min(ranked.size(), size_t(top));
        std::vector<Series> series;
        std::vector<uint8_t> seriesOfGroup(groups, uint8_t(shown));
        QStringList notShown;
        for (const Tally<Group>& group : std::span(ranked).first(shown)) {
            seriesOfGroup[indexOf(group.key)] = uint8_t(series.size());
            series.push_back(describe(group.key));
            notShown << u'-' + series.back().term;
        }
        series.push_back(
            {.key = "others", .label = Tr::tr("Others"), .term = notShown.join(u' '), .isRest = true});

        const std::vector<uint32_t> counts = tallyOver(
            selection, series.size() * years.places(), progress, [&](PublicationId id, uint32_t* counts) {
                ++counts[seriesOfGroup[indexOf(groupOf(id))] * years.places() +
                         years.placeOf(catalog.year(id))];
            });
        for (size_t index = 0; index < series.size(); ++index)
            setCounts(series[index], std::span(counts).subspan(index * years.places(), years.places()));
        if (std::ranges::max(std::span(counts).last(years.places())) == 0)
            series.pop_back();
        return series;
    }

    std::vector<Series> byVenue() const
    {
        return parted(
            tallies.venues, catalog.venueCount(), [&](PublicationId id) { return catalog.venueOf(id); },
            [&](VenueId venue) {
                const QString name = qt(catalog.handle(venue));
                return Series{name, name, exactTerm(catalog, venue)};
            });
    }

    std::vector<Series> byType() const
    {
        return parted(
            tallies.kinds, kindCount, [&](PublicationId id) { return catalog.kind(id); },
            [](Kind kind) {
                const QString name = qt(kindName(kind));
                return Series{name, kindLabel(kind), fieldTerm("type", name)};
            });
    }

    std::vector<Series> byAuthor() const
    {
        std::vector<Series> series;
        for (const Tally<PersonId>& author : authorTallies(catalog, selection, top, progress)) {
            const QString name = qt(catalog.handle(author.key));
            series.push_back(
                within({name, name, exactTerm(catalog, author.key)},
                       Selection(catalog.publicationCount(), catalog.publicationsOf(author.key))));
            series.back().label = qt(withoutHomonymNumber(catalog.name(author.key)));
        }
        // Only namesakes keep what tells them apart.
        const std::vector<Series> plain = series;
        for (Series& one : series)
            if (std::ranges::count(plain, one.label, &Series::label) > 1)
                one.label = one.key;
        return series;
    }

    /// Topics keep their order and their colours from one query to the next.
    std::vector<Series> byTopic() const
    {
        const std::vector<const Topic*> topics = snapshot.topics.definitions().facets();
        std::vector<Tally<int>> shown;
        for (int place = 0; place < std::ssize(topics); ++place)
            if (const size_t count = snapshot.topics.selection(topics[place]->name).countShared(selection))
                shown.push_back({place, uint32_t(count)});
        std::ranges::stable_sort(shown, std::greater(), &Tally<int>::count);
        shown.resize(std::min(shown.size(), size_t(top)));
        std::ranges::sort(shown, {}, &Tally<int>::key);
        std::vector<Series> series;
        for (const auto& [place, count] : shown) {
            const Topic& topic = *topics[place];
            series.push_back(
                within({qt(topic.name), topic.label, topic.term()}, snapshot.topics.selection(topic.name)));
            if (std::ssize(topics) <= usualTopics)
                series.back().colour = place;
        }
        return series;
    }

    std::vector<Series> compared(const QStringList& queries) const
    {
        if (queries.size() > mostSeries)
            throw UsageError(Tr::tr("At most %1 queries can be compared.").arg(mostSeries));
        const bool allVersions = selection.countShared(catalog.works()) < selection.count();
        std::vector<Series> series;
        for (const QString& entry : queries) {
            static const QRegularExpression named(R"(^([^:"]+?)\s+=\s+(.+)$)");
            const QRegularExpressionMatch parts = named.match(entry);
            const QString query = parts.hasMatch() ? parts.captured(2) : entry;
            const QString name = parts.hasMatch() ? parts.captured(1) : entry;
            Selection found = snapshot.select(query);
            if (allVersions)
                found |= snapshot.select(narrowed(query, "versions:all"));
            series.push_back(within({name, name, query}, std::move(found)));
        }
        return series;
    }
};

void setYears(const Tallies& tallies, Trend& trend)
{
    for (const auto& [year, count] : tallies.years) {
        if (year <= 0) {
            trend.undated += count;
            continue;
        }
        if (trend.publications.empty())
            trend.firstYear = year;
        trend.publications.resize(year - trend.firstYear);
        trend.publications.push_back(count);
    }
}

std::vector<Series> publicationSeries(const SeriesCounter& counter, const Trend& trend)
{
    switch (trend.options.split) {
    case TrendSplit::Venue: return counter.byVenue();
    case TrendSplit::Type: return counter.byType();
    case TrendSplit::Author: return counter.byAuthor();
    case TrendSplit::Topic: return counter.byTopic();
    case TrendSplit::None: break;
    }
    return {{.key = "publications",
             .label = Tr::tr("Publications"),
             .values = {trend.publications.begin(), trend.publications.end()},
             .undated = trend.undated}};
}

void applyScale(const SeriesCounter& counter, Trend& trend)
{
    if (trend.options.scale == TrendScale::RunningTotal) {
        for (Series& series : trend.series)
            std::partial_sum(series.values.begin(), series.values.end(), series.values.begin());
    } else if (trend.options.scale == TrendScale::Share) {
        // The selection may hold preprints that the library otherwise counts with their published versions.
        Selection library = counter.catalog.works();
        const std::vector<uint32_t> whole = counter.perYear(library |= counter.selection);
        for (Series& series : trend.series)
            for (size_t year = 0; year < series.values.size(); ++year)
                series.values[year] = 100 * series.values[year] / std::max(whole[year], 1U);
    }
}

} // namespace

Trend trendOf(const Snapshot& snapshot, const Selection& selection, const TrendOptions& options,
              const Progress& progress)
{
    const Catalog& catalog = snapshot.catalog;
    Trend trend{options};
    trend.options.top = options.top > 0 ? std::min(options.top, mostSeries) : readableCount(options);
    const Tallies tallies = talliesOf(catalog, selection);
    setYears(tallies, trend);
    const YearSpan years{trend.firstYear, trend.publications.size()};
    const SeriesCounter counter{snapshot, selection, tallies, years, trend.options.top, progress};
    switch (options.kind) {
    case TrendKind::Publications: trend.series = publicationSeries(counter, trend); break;
    case TrendKind::Authors: trend.series = authorSeries(catalog, selection, years, progress); break;
    case TrendKind::TeamSize: trend.series = teamSizeSeries(catalog, selection, years, progress); break;
    case TrendKind::Comparison: trend.series = counter.compared(options.queries); break;
    case TrendKind::Terms: findTermTrends(catalog, selection, trend, progress); break;
    }
    if (trend.isScaled())
        applyScale(counter, trend);
    return trend;
}

} // namespace carrel
