// The pages of an author and of a venue. They cover the whole library, whatever the query.
#include "models/base/error.h"
#include "models/base/text.h"
#include "models/catalog/ordering.h"
#include "models/library/edits/people.h"
#include "ui/catalog/details/markup.h"
#include "ui/catalog/details/page.h"

namespace carrel {
namespace {

constexpr size_t mostNamed = 8;

QString mainAuthors(const Markup& markup, const Selection& selection, std::optional<PersonId> but)
{
    std::vector<std::pair<QString, size_t>> rows;
    const size_t wanted = but ? mostNamed + 1 : mostNamed;
    for (const auto [person, count] : authorTallies(markup.catalog, selection, wanted))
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

QString namesakeList(const Markup& markup, PersonId id)
{
    std::vector<Tally<PersonId>> namesakes = namesakesOf(markup.catalog, id);
    namesakes.resize(std::min(namesakes.size(), 3 * mostNamed));
    std::vector<std::pair<QString, size_t>> rows;
    rows.reserve(namesakes.size());
    for (const auto [person, count] : namesakes)
        rows.emplace_back(markup.linkTo(person, Markup::text(markup.catalog.handle(person))), count);
    return markup.counts(rows);
}

QString publicationsByYear(const Markup& markup, const Selection& selection, PersonId id)
{
    constexpr size_t mostListed = 30;
    const std::vector<PublicationId> ids = ordered(markup.catalog, selection);
    QString html;
    std::optional<int> lastYear;
    for (const PublicationId one : std::span(ids).first(std::min(ids.size(), mostListed))) {
        const int year = markup.catalog.year(one);
        QString heading;
        if (year != lastYear)
            heading = "<b>" + (year == 0 ? "–" : QString::number(year)) + "</b>";
        lastYear = year;
        html += Markup::paragraph({heading, markup.entry(one, false)});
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
         {Tr::tr("Namesakes"), namesakeList(markup, id)},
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
