#include "models/record/encoding.h"

#include "models/base/error.h"

// A stored record has these parts, in this order. Numbers are LEB128, and a text is its length and its bytes.
//
//   mask      one bit for each text field that is not empty, and one each for the last two parts
//   texts     those fields, in the order of `textFields`
//   numbers   year, month, kind, author order, authority, recovered, incomplete
//   people    the authors, then the editors
//   IRI       its hash, if the mask says so
//   lists     if the mask says so: their count, and for each its number, its length and its texts
//
// A field that a record does not use takes no byte, so adding a field changes no record that is stored.

namespace carrel {
namespace {

constexpr uint64_t textFieldBits = (uint64_t(1) << textFields.size()) - 1;
constexpr uint64_t hasIriBit = uint64_t(1) << 48;
constexpr uint64_t hasListsBit = uint64_t(1) << 49;
static_assert(textFieldBits < hasIriBit);

using RecordLists = decltype(Record::lists);

constexpr uint64_t bitOfTextField(size_t place)
{
    return uint64_t(1) << place;
}

size_t countFilled(const RecordLists& lists)
{
    return std::ranges::count_if(lists, [](const auto& list) { return !list.second.empty(); });
}

struct Encoder {
    std::string& out;

    void number(uint64_t value)
    {
        for (; value >= 0x80; value >>= 7)
            out += char(value | 0x80);
        out += char(value);
    }

    void text(std::string_view value)
    {
        number(value.size());
        out += value;
    }

    void signatures(const std::vector<Signature>& all)
    {
        number(all.size());
        for (const Signature& signature : all) {
            text(signature.name);
            text(signature.personId);
            text(signature.orcid);
            number(signature.parts.has_value());
            if (signature.parts)
                for (const auto& [name, field] : namePartFields)
                    text((*signature.parts).*field);
        }
    }

    void lists(const RecordLists& all)
    {
        number(countFilled(all));
        for (const auto& [field, items] : all) {
            if (items.empty())
                continue;
            number(uint32_t(field));
            number(items.size());
            for (const std::string& item : items)
                text(item);
        }
    }
};

struct Decoder {
    std::string_view rest;

    [[noreturn]] static void fail() { throw Error(Tr::tr("A stored record is damaged.")); }

    uint64_t number(uint64_t most = UINT64_MAX)
    {
        uint64_t value = 0;
        for (int shift = 0; shift < 64 && !rest.empty(); shift += 7) {
            const auto byte = uint8_t(rest.front());
            rest.remove_prefix(1);
            value |= uint64_t(byte & 0x7f) << shift;
            if (byte < 0x80 && value <= most)
                return value;
        }
        fail();
    }

    std::string_view text()
    {
        const uint64_t size = number();
        if (size > rest.size())
            fail();
        const std::string_view value = rest.substr(0, size);
        rest.remove_prefix(size);
        return value;
    }

    void textInto(std::string& out)
    {
        if (const std::string_view value = text(); value.empty())
            out.clear();
        else
            out = value;
    }

    void signatures(std::vector<Signature>& all)
    {
        constexpr size_t smallestSignature = 4;
        all.resize(number(rest.size() / smallestSignature));
        for (Signature& signature : all) {
            textInto(signature.name);
            textInto(signature.personId);
            textInto(signature.orcid);
            signature.parts.reset();
            if (number(1)) {
                signature.parts.emplace();
                for (const auto& [name, field] : namePartFields)
                    textInto((*signature.parts).*field);
            }
        }
    }

    void lists(RecordLists& all)
    {
        for (uint64_t count = number(rest.size()); count > 0; --count) {
            std::vector<std::string>& items = all[ListField(number(UINT32_MAX))];
            items.resize(number(rest.size()));
            for (std::string& item : items)
                textInto(item);
        }
    }
};

std::string_view decodeField(std::string_view bytes, std::string Record::* wanted)
{
    Decoder decoder{bytes};
    const uint64_t mask = decoder.number();
    for (size_t place = 0;; ++place) {
        const std::string_view text = mask & bitOfTextField(place) ? decoder.text() : std::string_view();
        if (textFields.at(place).member == wanted)
            return text;
    }
}

} // namespace

void encodeRecord(const Record& record, std::string& out)
{
    Encoder encoder{out};
    uint64_t mask = 0;
    for (size_t place = 0; place < textFields.size(); ++place)
        if (!(record.*textFields[place].member).empty())
            mask |= bitOfTextField(place);
    if (record.iri != 0)
        mask |= hasIriBit;
    if (countFilled(record.lists) > 0)
        mask |= hasListsBit;

    encoder.number(mask);
    for (size_t place = 0; place < textFields.size(); ++place)
        if (mask & bitOfTextField(place))
            encoder.text(record.*textFields[place].member);
    encoder.number(uint16_t(record.year));
    for (const uint8_t small :
         {record.month, uint8_t(record.kind), uint8_t(record.order), uint8_t(record.authority),
          uint8_t(record.recovered), uint8_t(record.incomplete)})
        encoder.number(small);
    encoder.signatures(record.authors);
    encoder.signatures(record.editors);
    if (mask & hasIriBit)
        encoder.number(record.iri);
    if (mask & hasListsBit)
        encoder.lists(record.lists);
}

size_t decodeRecord(std::string_view bytes, Record& record)
{
    Decoder decoder{bytes};
    const uint64_t mask = decoder.number();
    if ((mask & ~(textFieldBits | hasIriBit | hasListsBit)) != 0)
        Decoder::fail();
    for (size_t place = 0; place < textFields.size(); ++place) {
        if (mask & bitOfTextField(place))
            record.*textFields[place].member = decoder.text();
        else
            (record.*textFields[place].member).clear();
    }
    record.year = int16_t(decoder.number(UINT16_MAX));
    record.month = uint8_t(decoder.number(UINT8_MAX));
    record.kind = Kind(decoder.number(kindCount - 1));
    record.order = AuthorOrder(decoder.number(uint8_t(AuthorOrder::Known)));
    record.authority = Authority(decoder.number(authoritiesByTrust.size() - 1));
    record.recovered = decoder.number(1);
    record.incomplete = decoder.number(1);
    decoder.signatures(record.authors);
    decoder.signatures(record.editors);
    record.iri = mask & hasIriBit ? decoder.number() : 0;
    record.lists.clear();
    if (mask & hasListsBit)
        decoder.lists(record.lists);
    return bytes.size() - decoder.rest.size();
}

Record decodeRecord(std::string_view bytes)
{
    Record record;
    decodeRecord(bytes, record);
    return record;
}

std::string_view decodeTitle(std::string_view bytes)
{
    return decodeField(bytes, &Record::title);
}

std::string_view decodeKey(std::string_view bytes)
{
    return decodeField(bytes, &Record::key);
}

std::string_view decodeCitationKey(std::string_view bytes)
{
    return decodeField(bytes, &Record::citationKey);
}

} // namespace carrel
