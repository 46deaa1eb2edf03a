#include "models/session/subject.h"

#include "models/base/text.h"
#include "models/catalog/counterpart.h"
#include "models/catalog/storage/pack.h"

namespace carrel {

QString addressOf(const Catalog& catalog, Subject subject)
{
    if (const auto* id = std::get_if<PublicationId>(&subject))
        return qt(catalog.identifierOf(*id));
    if (const auto* id = std::get_if<PersonId>(&subject))
        return "person:" + qt(catalog.handle(*id));
    if (const auto* id = std::get_if<VenueId>(&subject))
        return "venue:" + qt(catalog.handle(*id));
    return {};
}

Subject subjectAt(const Catalog& catalog, const QString& address)
{
    const auto orNone = [](auto id) { return id ? Subject(*id) : Subject(); };
    const std::string handle = address.section(u':', 1).toStdString();
    if (address.startsWith("person:"))
        return orNone(catalog.findPerson(handle));
    if (address.startsWith("venue:"))
        return orNone(catalog.findVenue(handle));
    const std::vector<PublicationId> found = catalog.find(address.toStdString());
    return found.empty() ? Subject() : Subject(found.front());
}

Subject carriedOver(Subject subject, const Catalog& from, const Catalog& to)
{
    if (from.sharesIdsWith(to))
        return subject;
    try {
        if (const auto* id = std::get_if<PublicationId>(&subject)) {
            const auto now = counterpart(*id, from, to);
            return now ? Subject(*now) : Subject();
        }
        return subjectAt(to, addressOf(from, subject));
    } catch (const DamagedCatalog&) {
        return {};
    }
}

} // namespace carrel
