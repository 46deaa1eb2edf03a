// `carrel plot`.
#include "app/commands.h"
#include "ui/trends/export.h"

namespace carrel {
namespace {

QStringList choiceNames(const std::vector<TrendChoice>& choices)
{
    QStringList names;
    for (const TrendChoice& choice : choices)
        names << choice.name;
    return names;
}

int numberUpTo(const Call& call, const QString& option, int most)
{
    const std::optional<size_t> number = call.number(option);
    if (number && (*number < 1 || *number > size_t(most)))
        throw UsageError(Tr::tr("--%1 takes a number from 1 to %2.").arg(option, QString::number(most)));
    return int(number.value_or(0));
}

QSize figureSize(const Call& call)
{
    if (!call.isSet("size"))
        return {};
    const QString text = call.value("size");
    const QSize size(text.section(u'x', 0, 0).toInt(), text.section(u'x', 1).toInt());
    if (size != size.expandedTo({240, 180}).boundedTo({3000, 3000}))
        throw UsageError(Tr::tr("--size takes a width and a height from 240x180 to 3000x3000."));
    return size;
}

TrendOptions trendOptionsOf(const Call& call)
{
    TrendOptions options{TrendKind(call.choice("show", choiceNames(trendKinds()))),
                         TrendSplit(call.choice("by", choiceNames(trendSplits()))),
                         TrendScale(call.choice("scale", choiceNames(trendScales()))),
                         call.isSet("lines"),
                         numberUpTo(call, "top", mostSeries),
                         call.values("compare"),
                         numberUpTo(call, "since", 9999)};
    using enum TrendKind;
    if (!call.isSet("show") && call.isSet("compare"))
        options.kind = Comparison;
    if (options.kind == Comparison && options.queries.isEmpty())
        throw UsageError(Tr::tr("Name the queries to compare with --compare."));
    const TrendKind kind = options.kind;
    for (const auto& [option, fits] : {std::pair("by", kind == Publications),
                                       {"lines", kind == Publications},
                                       {"scale", kind == Publications || kind == Comparison},
                                       {"top", options.split != TrendSplit::None || kind == Terms},
                                       {"compare", kind == Comparison},
                                       {"since", kind == Terms}})
        if (call.isSet(option) && !fits)
            throw UsageError(Tr::tr("--%1 does not apply to this plot.").arg(option));
    return options;
}

Status plot(Call& call)
{
    if (call.values("output").size() != 1)
        throw UsageError(Tr::tr("Name one file to write with --output."));
    checkTrendFileName(call.value("output"));
    const TrendOptions options = trendOptionsOf(call);
    const QSize size = figureSize(call);
    const Trend trend = trendOf(call.snapshot(), call.selection(), options, call.progress());
    exportTrend(trend, call.value("output"), size);
    return Status::Done;
}

} // namespace

std::vector<Command> plotCommands()
{
    const auto oneOf = [](const QString& text, const std::vector<TrendChoice>& choices) {
        return text.arg(choiceNames(choices).join(", "));
    };
    return {{"plot",
             "[QUERY] --output FILE",
             Tr::tr("Plot the publications over the years."),
             "  carrel plot topic:hpc-dl --by topic --output topics.pdf\n"
             "  carrel plot --compare \"pipeline parallel\" --compare \"tensor parallel\" --output both.svg",
             {{{"o", "output"}, Tr::tr("The file to write: .pdf, .svg, .png or .csv."), "FILE"},
              {"show", oneOf(Tr::tr("What to plot: %1."), trendKinds()), "PLOT"},
              {"by", oneOf(Tr::tr("Divide the publications by: %1."), trendSplits()), "FIELD"},
              {"scale", oneOf(Tr::tr("How to count: %1."), trendScales()), "SCALE"},
              {"lines", Tr::tr("Draw lines instead of stacked bars.")},
              {"top", Tr::tr("How many series, or terms each way, to show."), "N"},
              {"compare", Tr::tr("Draw a line for this query, within QUERY. May be repeated."), "QUERY"},
              {"since", Tr::tr("The first of the recent years, for terms."), "YEAR"},
              {"size", Tr::tr("The figure’s size in 96ths of an inch, such as 672x400."), "SIZE"}},
             Access::Reads,
             plot,
             Needs::Drawing}};
}

} // namespace carrel
