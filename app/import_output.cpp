#include "app/import_output.h"

#include "models/library/report_text.h"

namespace carrel {

static QString inShellQuotes(QString text)
{
    return u'\'' + text.replace("'", R"('\'')") + u'\'';
}

Status tellProblems(const ImportReport& report)
{
    std::ranges::for_each(problemLines(report), tell);
    if (!hasReadAnything(report))
        throw Error(Tr::tr("No publications were read."));
    return hasSkippedAnything(report) ? Status::PartSkipped : Status::Done;
}

Status tellImport(const ImportReport& report)
{
    const Status status = tellProblems(report);
    tell(summaryOf(report));
    if (report.doubtfulPairs > 0) {
        QString command = "carrel duplicates list";
        if (!report.doubtfulQuery.isEmpty())
            command += u' ' + inShellQuotes(report.doubtfulQuery);
        tell(Tr::tr("To review them: %1").arg(command));
    }
    return status;
}

void tellMerge(const MergeReport& report)
{
    std::ranges::for_each(report.clashes + report.offered, tell);
    if (!report.offered.isEmpty())
        tell(Tr::tr(
            "Your records were left as they are. To take these corrections, add --accept-corrections."));
    tell(report.summary());
}

QCommandLineOption correctionsOption()
{
    return {"accept-corrections", Tr::tr("Let a shared collection correct the papers that you have.")};
}

Corrections correctionsOf(const Call& call)
{
    return call.isSet("accept-corrections") ? Corrections::Accept : Corrections::Offer;
}

} // namespace carrel
