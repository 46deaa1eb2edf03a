#include "models/library/work/fields.h"

#include "models/base/error.h"
#include "models/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carrel {
namespace {

enum OtherField { YearField = 100, MonthField, TypeField, OrderField, AuthorsField, EditorsField };

std::string signaturesAsJson(const std::vector<Signature>& signatures)
{
    QJsonArray array;
    for (const Signature& signature : signatures) {
        QJsonObject object{{"name", qt(signature.name)}};
        if (!signature.personId.empty())
            object["id"] = qt(signature.personId);
        if (!signature.orcid.empty())
            object["orcid"] = qt(signature.orcid);
        if (signature.parts)
            for (const auto& [name, member] : namePartFields)
                object[name] = qt((*signature.parts).*member);
        array.append(object);
    }
    return array.isEmpty() ? std::string()
                           : QJsonDocument(array).toJson(QJsonDocument::Compact).toStdString();
}

std::optional<std::vector<Signature>> signaturesFromJson(std::string_view json)
{
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray(json.data(), qsizetype(json.size())));
    if (!json.empty() && !document.isArray())
        return {};
    std::vector<Signature> signatures;
    for (const auto value : document.array()) {
        const QJsonObject object = value.toObject();
        const auto text = [&](const char* name) { return object[name].toString().toStdString(); };
        Signature signature{text("name"), text("id"), text("orcid")};
        if (signature.name.empty())
            return {};
        if (object.contains("family") || object.contains("literal")) {
            signature.parts.emplace();
            for (const auto& [name, member] : namePartFields)
                (*signature.parts).*member = text(name);
        }
        signatures.push_back(std::move(signature));
    }
    return signatures;
}

std::optional<int> numberUpTo(std::string_view text, int most)
{
    bool valid = true;
    const int number = text.empty() ? 0 : qt(text).toInt(&valid);
    return valid && number >= 0 && number <= most ? std::optional(number) : std::nullopt;
}

std::optional<AuthorOrder> orderNamed(std::string_view name)
{
    for (const AuthorOrder order : {AuthorOrder::Unknown, AuthorOrder::Inferred, AuthorOrder::Known})
        if (orderName(order) == name)
            return order;
    return {};
}

} // namespace

std::string RecordField::of(const Record& record) const
{
    switch (number) {
    case YearField: return record.year ? std::to_string(record.year) : std::string();
    case MonthField: return record.month ? std::to_string(record.month) : std::string();
    case TypeField: return std::string(kindName(record.kind));
    case OrderField: return std::string(orderName(record.order));
    case AuthorsField: return signaturesAsJson(record.authors);
    case EditorsField: return signaturesAsJson(record.editors);
    default: return record.*textFields[number].member;
    }
}

void RecordField::set(Record& record, std::string_view value) const
{
    const auto assign = [&](auto& member, auto parsed) {
        if (!parsed)
            throw UsageError(Tr::tr("“%1” is no value for the field %2.").arg(qt(value), qt(name)));
        member = std::move(*parsed);
    };
    switch (number) {
    case YearField: return assign(record.year, numberUpTo(value, 9999));
    case MonthField: return assign(record.month, numberUpTo(value, 12));
    case TypeField: return assign(record.kind, kindNamed(value));
    case OrderField: return assign(record.order, orderNamed(value));
    case AuthorsField:
        record.incomplete = false; // a list that the user gives is whole
        return assign(record.authors, signaturesFromJson(value));
    case EditorsField: return assign(record.editors, signaturesFromJson(value));
    default: record.*textFields[number].member = value;
    }
}

const std::vector<RecordField>& recordFields()
{
    static const std::vector<RecordField> fields = [] {
        std::vector<RecordField> all;
        all.reserve(textFields.size());
        for (const TextField& field : textFields)
            all.push_back({int(all.size()), field.name});
        all.insert(all.end(), {{YearField, "year"},
                               {MonthField, "month"},
                               {TypeField, "type"},
                               {OrderField, "author_order"},
                               {AuthorsField, "authors"},
                               {EditorsField, "editors"}});
        return all;
    }();
    return fields;
}

const RecordField& recordField(std::string_view name)
{
    QStringList names;
    for (const RecordField& field : recordFields()) {
        if (field.name == name)
            return field;
        names += qt(field.name);
    }
    throw UsageError(
        Tr::tr("A record has no field “%1”. Its fields are: %2.").arg(qt(name), names.join(", ")));
}

} // namespace carrel
