#include "models/session/subject.h"

#include "models/base/text.h"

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
    if (address.isEmpty())
        return {};
    const auto orNone = [](auto id) { return id ? Subject(*id) : Subject(); };
    const std::string handle = address.section(u':', 1).toStdString();
    if (address.startsWith("person:"))
        return orNone(catalog.findPerson(handle));
    if (address.startsWith("venue:"))
        return orNone(catalog.findVenue(handle));
    const std::vector<PublicationId> found = catalog.find(address.toStdString());
    return found.empty() ? Subject() : Subject(found.front());
}

std::optional<PublicationId> paperOf(Subject subject)
{
    if (const auto* id = std::get_if<PublicationId>(&subject))
        return *id;
    return std::nullopt;
}

} // namespace carrel
