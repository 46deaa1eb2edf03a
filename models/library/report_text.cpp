#include "models/library/report_text.h"

#include "models/base/error.h"
#include "models/base/text.h"

namespace carrel {

static QString remarkKindLabel(Remark::Kind kind)
{
    switch (kind) {
    case Remark::Kind::Skipped: return Tr::tr("Skipped");
    case Remark::Kind::Repaired: return Tr::tr("Repaired");
    case Remark::Kind::Note: break;
    }
    return Tr::tr("Note");
}

bool hasReadAnything(const ImportReport& report)
{
    return report.total(&ReadReport::records) > 0;
}

bool hasSkippedAnything(const ImportReport& report)
{
    return std::ranges::any_of(report.files, [](const ImportReport::File& file) {
        return file.read.skipped > 0 || !file.read.failure.isEmpty();
    });
}

bool needsAttention(const ImportReport& report)
{
    const auto hasNote = [](const ImportReport::File& file) {
        return std::ranges::count(file.read.remarks, Remark::Kind::Note, &Remark::kind) > 0;
    };
    return hasSkippedAnything(report) || std::ranges::any_of(report.files, hasNote) ||
           !report.clashes.isEmpty() || report.hasDoubtsOnOwnEntries;
}

QString outcomeOf(const ReadReport& read)
{
    if (!read.failure.isEmpty())
        return read.failure;
    if (read.ignored)
        return Tr::tr("Passed over: not a bibliography");
    QStringList parts{Tr::tr("%Ln record(s)", nullptr, int(read.records))};
    if (read.repaired > 0)
        parts += Tr::tr("%Ln repaired", nullptr, int(read.repaired));
    if (read.skipped > 0)
        parts += Tr::tr("%Ln skipped", nullptr, int(read.skipped));
    return clausesOf(parts);
}

QString placeOf(const Remark& remark)
{
    const QString kind = remarkKindLabel(remark.kind);
    return remark.line > 0 ? Tr::tr("%1, line %2").arg(kind, QString::number(remark.line)) : kind;
}

QStringList problemLines(const ImportReport& report)
{
    QStringList lines;
    for (const ImportReport::File& file : report.files) {
        for (const Remark& remark : file.read.remarks) {
            QString place = file.name;
            if (remark.line > 0)
                place += u':' + QString::number(remark.line);
            lines << place + ": " + remark.cause;
        }
        if (!file.read.failure.isEmpty())
            lines << file.name + ": " + file.read.failure;
    }
    return lines + report.clashes;
}

QString reportText(const ImportReport& report)
{
    QString text = summaryOf(report) + u'\n';
    for (const ImportReport::File& file : report.files) {
        text += file.name + ": " + outcomeOf(file.read) + u'\n';
        for (const Remark& remark : file.read.remarks)
            text += "    " + placeOf(remark) + ": " + remark.cause + u'\n';
    }
    for (const QString& clash : report.clashes)
        text += clash + u'\n';
    return text;
}

} // namespace carrel
