// The pages of an author and of a venue. They cover the whole library, whatever the query.
#include "models/base/error.h"
#include "models/base/text.h"
#include "models/catalog/ordering.h"
#include "ui/catalog/details/markup.h"
#include "ui/catalog/details/page.h"

namespace carrel {
namespace {

constexpr size_t mostNamed = 8;

QString mainAuthors(const Markup& markup, const Selection& selection, std::optional<PersonId> but)
{
    std::vector<std::pair<QString, size_t>> rows;
    for (const auto [person, count] : authorTallies(markup.catalog, selection, mostNamed + but.has_value()))
        if (person != but)
            rows.emplace_back(markup.linkTo(person, Markup::text(markup.catalog.name(person))), count);
    return markup.counts(rows);
}

QString mainVenues(const Markup& markup, const Tallies& tallies)
{
    std::vector<std::pair<QString, size_t>> rows;
    for (const auto [venue, count] :
         std::span(tallies.venues).first(std::min(tallies.venues.size(), mostNamed)))
        rows.emplace_back(markup.linkTo(venue, Markup::text(markup.catalog.venue(venue).name)), count);
    return markup.counts(rows);
}

QString namesakesOf(const Markup& markup, PersonId id)
{
    const Catalog& catalog = markup.catalog;
    const std::string_view bare = withoutHomonymNumber(catalog.name(id));
    const std::string folded = fold(bare);
    std::vector<std::pair<QString, size_t>> rows;
    std::vector<PersonId> others = catalog.matchPeople(Phrase::of(bare));
    std::ranges::sort(others);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    for (const PersonId other : others)
        if (other != id && fold(withoutHomonymNumber(catalog.name(other))) == folded)
            if (const size_t count = activityOf(catalog, catalog.works(), other).publications)
                rows.emplace_back(markup.linkTo(other, Markup::text(catalog.handle(other))), count);
    std::ranges::stable_sort(rows, std::greater(), &std::pair<QString, size_t>::second);
    rows.resize(std::min(rows.size(), 3 * mostNamed));
    return markup.counts(rows);
}

QString publicationsByYear(const Markup& markup, const Selection& selection, PersonId id)
{
    constexpr size_t mostListed = 30;
    const std::vector<PublicationId> ids = ordered(markup.catalog, selection);
    QString html;
    int year = -1;
    for (const PublicationId one : std::span(ids).first(std::min(ids.size(), mostListed))) {
        const bool opens = std::exchange(year, markup.catalog.year(one)) != markup.catalog.year(one);
        html += Markup::paragraph({opens ? "<b>" + (year ? QString::number(year) : "–") + "</b>" : QString(),
                                   markup.entry(one, false)});
    }
    if (ids.size() > mostListed)
        html += markup.linkTo(id, Tr::tr("and %Ln more", nullptr, int(ids.size() - mostListed)));
    return html;
}

QString identityOf(const Markup& markup, const Person& person)
{
    QStringList others;
    for (const std::string_view name : person.otherNames)
        if (name != person.joinedName)
            others << qt(name);
    const bool dblpId = !person.id.empty() && person.id.find(':') == std::string_view::npos;
    const QString links = Markup::dotted(
        {person.orcid.empty()
             ? QString()
             : Markup::webLink("https://orcid.org/" + std::string(person.orcid), "ORCID " + qt(person.orcid)),
         dblpId ? Markup::webLink("https://dblp.org/pid/" + std::string(person.id), "dblp")
                : Markup::webLink(person.id, Tr::tr("Web page"))});
    return Markup::paragraph(
        {links,
         others.isEmpty() ? QString()
                          : markup.muted(Tr::tr("Also written %1").arg(others.join(", ")).toHtmlEscaped()),
         person.joinedName.empty()
             ? QString()
             : markup.warning(
                   Tr::tr(
                       "“%1”, with no number, is taken to be this person, because shared records or co-authors point to no other.")
                       .arg(qt(person.joinedName)))});
}

QString publicationCount(const Activity& activity)
{
    return Tr::tr("%Ln publication(s)", nullptr, int(activity.publications));
}

} // namespace

Page authorPage(const View& view, PersonId id, const QPalette& palette)
{
    const Catalog& catalog = view.snapshot.catalog;
    const Markup markup{catalog, palette};
    const Person person = catalog.person(id);
    const Selection own = Selection(catalog.publicationCount(), catalog.publicationsOf(id)) &=
        catalog.works();
    const Activity activity = activityOf(catalog, own, id);
    Tallies tallies = talliesOf(catalog, own);
    const std::string_view bare = withoutHomonymNumber(person.name);
    return {
        id,
        Tr::tr("Author"),
        Markup::text(bare) + markup.muted(Markup::text(person.name.substr(bare.size()))),
        Markup::paragraph(
            {Markup::dotted({markup.linkTo(id, publicationCount(activity)),
                             Tr::tr("%Ln co-author(s)", nullptr, int(activity.coauthors)), activity.years()}),
             Markup::link(networkScheme, addressOf(catalog, id), Tr::tr("Co-author network"))}) +
            identityOf(markup, person),
        tallies.years,
        {{Tr::tr("Main co-authors"), mainAuthors(markup, own, id)},
         {Tr::tr("Venues"), mainVenues(markup, tallies)},
         {Tr::tr("Namesakes"), namesakesOf(markup, id)},
         {Tr::tr("Publications"), publicationsByYear(markup, own, id)}}};
}

Page venuePage(const View& view, VenueId id, const QPalette& palette)
{
    const Catalog& catalog = view.snapshot.catalog;
    const Markup markup{catalog, palette};
    const Venue venue = catalog.venue(id);
    const Selection own = catalog.ofVenue(id) &= catalog.works();
    const Activity activity = activityOf(catalog, own, id);
    const QString dblp = venue.key.empty()
                             ? QString()
                             : Markup::webLink("https://dblp.org/db/" + std::string(venue.key) + '/', "dblp");
    return {id,
            venueKindLabel(venue.kind),
            Markup::text(venue.name),
            Markup::paragraph({venue.title == venue.name ? QString() : Markup::text(venue.title)}) +
                Markup::paragraph({Markup::dotted(
                    {markup.linkTo(id, publicationCount(activity)), activity.years(), dblp})}),
            talliesOf(catalog, own).years,
            {{Tr::tr("Main authors"), mainAuthors(markup, own, {})}}};
}

} // namespace carrel
