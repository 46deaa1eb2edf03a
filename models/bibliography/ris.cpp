#include "models/bibliography/exchange.h"
#include "models/record/text/characters.h"
#include "models/record/text/names.h"

namespace carrel {

std::string risEntry(const Entry& entry)
{
    // In the order of Kind.
    constexpr std::array<std::string_view, kindCount> types{"GEN",  "JOUR", "CPAPER", "UNPB", "BOOK",
                                                            "CHAP", "CONF", "THES",   "RPRT", "ENCYC",
                                                            "DATA", "COMP", "ELEC"};
    const Record& record = entry.record;
    std::string out;
    const auto line = [&](std::string_view tag, std::string_view value) {
        std::string text = affixed(std::string(tag) + "  - ", value);
        std::ranges::replace_if(text, [](char c) { return uint8_t(c) < ' '; }, ' ');
        out += affixed("", text, "\n");
    };
    line("TY", types.at(size_t(record.kind)));
    line("ID", entry.key);
    for (const Signature& author : record.authors)
        line("AU", familyFirst(partsOf(author)));
    for (const Signature& editor : record.editors)
        line("A2", familyFirst(partsOf(editor)));
    line("TI", withoutFinalStop(record.title));
    line("T2", containerOf(record));
    line("T3", record.series);
    line("PY", yearOf(record));
    if (!monthOf(record).empty())
        line("DA", QString::asprintf("%04d/%02d//", record.year, record.month).toStdString());
    line(record.kind == Kind::Software ? "ET" : "VL", volumeOf(record));
    if (record.kind != Kind::Software)
        line("ET", record.edition);
    line("IS", numberOf(record));
    const size_t dash =
        std::ranges::count(record.pages, '-') == 1 ? record.pages.find('-') : std::string::npos;
    line("SP", record.pages.substr(0, dash));
    line("EP", dash == std::string::npos ? "" : record.pages.substr(dash + 1));
    line("M3", record.genre);
    line("PB", issuerOf(record));
    line("CY", record.place);
    line("SN", record.isbn.empty() ? record.issn : record.isbn);
    line("DO", record.doi);
    line("UR", urlOf(record));
    line("Y2", accessDateOf(record).toString(u"yyyy/MM/dd/").toStdString());
    return out + "ER  - \n";
}

} // namespace carrel
