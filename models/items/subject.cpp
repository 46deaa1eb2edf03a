#include "models/items/subject.h"

#include "models/base/text.h"
#include "models/catalog/segment.h"
#include "models/record/identifiers.h"

namespace carrel {

QString addressOf(const Catalog& catalog, Subject subject)
{
    if (const auto* id = std::get_if<PublicationId>(&subject))
        return qt(aliasesOf(catalog.record(*id)).front());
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
    if (const auto* id = std::get_if<PublicationId>(&subject); id && &from.base() == &to.base())
        if (const auto built = from.original(*id))
            return to.current(*built);
    try {
        return subjectAt(to, addressOf(from, subject));
    } catch (const DamagedCatalog&) {
        return {};
    }
}

} // namespace carrel
