#include "models/record/encoding.h"

#include "models/base/error.h"

// A record is a mask of the text fields that it has, those fields, its numbers, its authors and its editors.
// Last comes the hash of its IRI, if the mask says so. Numbers are LEB128; a text is its length and its
// bytes.

namespace carrel {
namespace {

constexpr uint64_t textFieldBits = (uint64_t(1) << textFields.size()) - 1;
constexpr uint64_t hasIriBit = uint64_t(1) << 48;
static_assert(textFieldBits < hasIriBit);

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
        all.resize(number(rest.size() / 4));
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
};

std::string_view decodeField(std::string_view bytes, std::string Record::* wanted)
{
    Decoder decoder{bytes};
    const uint64_t mask = decoder.number();
    for (size_t place = 0;; ++place) {
        const std::string_view text = mask >> place & 1 ? decoder.text() : std::string_view();
        if (textFields.at(place).member == wanted)
            return text;
    }
}

} // namespace

void encodeRecord(const Record& record, std::string& out)
{
    Encoder encoder{out};
    uint64_t mask = record.iri == 0 ? 0 : hasIriBit;
    for (size_t place = 0; place < textFields.size(); ++place)
        mask |= uint64_t(!(record.*textFields[place].member).empty()) << place;
    encoder.number(mask);
    for (size_t place = 0; place < textFields.size(); ++place)
        if (mask >> place & 1)
            encoder.text(record.*textFields[place].member);
    encoder.number(uint16_t(record.year));
    for (const uint8_t small :
         {record.month, uint8_t(record.kind), uint8_t(record.order), uint8_t(record.authority),
          uint8_t(record.recovered), uint8_t(record.incomplete)})
        encoder.number(small);
    encoder.signatures(record.authors);
    encoder.signatures(record.editors);
    if (record.iri != 0)
        encoder.number(record.iri);
}

size_t decodeRecord(std::string_view bytes, Record& record)
{
    Decoder decoder{bytes};
    const uint64_t mask = decoder.number();
    if ((mask & ~(textFieldBits | hasIriBit)) != 0)
        Decoder::fail();
    for (size_t place = 0; place < textFields.size(); ++place) {
        if (mask >> place & 1)
            record.*textFields[place].member = decoder.text();
        else
            (record.*textFields[place].member).clear();
    }
    record.year = int16_t(decoder.number(UINT16_MAX));
    record.month = uint8_t(decoder.number(UINT8_MAX));
    record.kind = Kind(decoder.number(kindCount - 1));
    record.order = AuthorOrder(decoder.number(uint8_t(AuthorOrder::Known)));
    record.authority = Authority(decoder.number(uint8_t(Authority::Dblp)));
    record.recovered = decoder.number(1);
    record.incomplete = decoder.number(1);
    decoder.signatures(record.authors);
    decoder.signatures(record.editors);
    record.iri = mask & hasIriBit ? decoder.number() : 0;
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
