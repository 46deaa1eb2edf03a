#include "models/maps/naming.h"

#include "models/base/hash.h"
#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/ordering.h"
#include "models/record/title_words.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace carrel::network {
namespace {

constexpr size_t titlesPerCommunity = 500;
constexpr qsizetype longestName = 34;

/// A word, or two in a row.
struct TitleTerm {
    std::string key;       ///< folded, and in the singular
    std::string_view text; ///< in the title
    bool opening = true;   ///< no telling word comes just before it
    bool closing = true;   ///< no telling word follows it
};

struct Usage {
    std::string_view text;
    int titles = 0;
    int opening = 0;
    int closing = 0;
};

bool tellsNothing(const std::string& key)
{
    const WordRole role = roleOfWord(key);
    return key.size() < 2 || role == WordRole::Stop || role == WordRole::Filler ||
           key.find_first_not_of("0123456789 ") == std::string::npos;
}

std::string singular(std::string word)
{
    if (word.size() > 3 && word.back() == 's' && !word.ends_with("ss") && !word.ends_with("is") &&
        !isStopWord(word))
        word.pop_back();
    return word;
}

/// Each once. "In-Memory" and "I/O" are one word.
std::vector<TitleTerm> termsOf(std::string_view title)
{
    std::vector<Word> words;
    for (Word& word : wordsOf(title)) {
        const size_t end = words.empty() ? title.size() : words.back().end;
        if (word.begin == end + 1 && (title[end] == '-' || title[end] == '/'))
            words.back() = {words.back().folded + ' ' + word.folded, words.back().begin, word.end};
        else
            words.push_back(std::move(word));
    }
    for (Word& word : words)
        word.folded = singular(std::move(word.folded));
    const auto runsOn = [&](size_t index) {
        return index + 1 < words.size() && words[index + 1].begin == words[index].end + 1 &&
               title[words[index].end] == ' ' && !tellsNothing(words[index + 1].folded);
    };
    std::vector<TitleTerm> terms;
    for (size_t index = 0; index < words.size(); ++index) {
        const Word& word = words[index];
        if (tellsNothing(word.folded))
            continue;
        const auto upTo = [&](const Word& last) { return title.substr(word.begin, last.end - word.begin); };
        const bool pair = runsOn(index);
        const bool opening = index == 0 || !runsOn(index - 1) || tellsNothing(words[index - 1].folded);
        terms.push_back({word.folded, upTo(word), opening, !pair});
        if (pair)
            terms.push_back({word.folded + ' ' + words[index + 1].folded, upTo(words[index + 1]), opening,
                             !runsOn(index + 1)});
    }
    std::ranges::stable_sort(terms, {}, &TitleTerm::key);
    terms.erase(std::ranges::unique(terms, {}, &TitleTerm::key).begin(), terms.end());
    return terms;
}

/// An even sample of the members' papers: of those they wrote together, if there are enough.
std::vector<PublicationId> papersOf(const Graph& graph, const Community& community)
{
    std::vector<PublicationId> all;
    for (const NodeIndex node : community.members)
        all.insert(all.end(), graph.nodes[node].papers.begin(), graph.nodes[node].papers.end());
    all = inListingOrder(graph.catalog, std::move(all));
    std::vector<PublicationId> joint;
    for (size_t index = 1; index < all.size(); ++index)
        if (all[index] == all[index - 1] && (joint.empty() || joint.back() != all[index]))
            joint.push_back(all[index]);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    const std::vector<PublicationId>& papers = joint.size() >= 5 ? joint : all;
    const size_t count = std::min(papers.size(), titlesPerCommunity);
    std::vector<PublicationId> sample;
    sample.reserve(count);
    for (size_t index = 0; index < count; ++index)
        sample.push_back(papers[index * papers.size() / count]);
    return sample;
}

/// In lower case, but for parts with a capital inside: "GPU-aware collectives".
QString displayed(std::string_view text)
{
    QString result = qt(text);
    for (qsizetype begin = 0, end = 0; begin < result.size(); begin = end + 1) {
        for (end = begin; end < result.size() && result[end] != u' ' && result[end] != u'-';)
            ++end;
        const QString rest = result.mid(begin + 1, std::max<qsizetype>(0, end - begin - 1));
        if (!rest.isEmpty() && rest == rest.toLower())
            result[begin] = result[begin].toLower();
    }
    return result;
}

struct Corpus {
    TextMap<std::string, Usage> terms;
    int titles = 0;

    void add(const std::string& key, const Usage& more)
    {
        Usage& usage = terms.try_emplace(key, more.text).first.value();
        usage = {usage.text, usage.titles + more.titles, usage.opening + more.opening,
                 usage.closing + more.closing};
    }
};

/// Grows with the term's share of the community's titles, and with how much rarer it is in the others'.
/// A term that never opens or never closes a phrase, such as "distributed deep", is a fragment and counts for
/// little.
double scoreOf(const std::string& key, const Corpus& own, const Corpus& all)
{
    const Usage& here = own.terms.at(key);
    const Usage& overall = all.terms.at(key);
    const double share = double(here.titles) / own.titles;
    const double elsewhere = (overall.titles - here.titles + 1.0) / (all.titles - own.titles + 50);
    const double whole =
        key.find(' ') == std::string::npos
            ? std::min(1.0, 0.6 + 2.0 * overall.closing / overall.titles)
            : std::min(1.25, 0.3 + 3.0 * std::min(overall.opening, overall.closing) / overall.titles);
    return std::pow(share * (here.titles - 0.9) / here.titles, 0.6) * std::log(share / elsewhere) *
           (roleOfWord(key) == WordRole::Broad ? 0.3 : whole);
}

QString nameFrom(const Corpus& own, const Corpus& all)
{
    std::vector<std::tuple<double, std::string_view, std::string_view>> ranked;
    for (const auto& [key, usage] : own.terms)
        if (const double score = scoreOf(key, own, all); score > 0)
            ranked.emplace_back(-score, key, usage.text);
    const size_t considered = std::min<size_t>(ranked.size(), 8);
    std::ranges::partial_sort(ranked, ranked.begin() + considered);
    ranked.resize(considered);

    QStringList parts;
    std::set<std::string_view> stems;
    for (const auto& [score, key, text] : ranked) {
        std::set<std::string_view> parted;
        forEachPart(key, ' ', [&](std::string_view word) { parted.insert(word.substr(0, 7)); });
        const QStringList longer = parts + QStringList(displayed(text));
        if (parts.size() == 2 || (!parts.isEmpty() && score > 0.4 * std::get<double>(ranked.front())) ||
            longer.join(u", ").size() > longestName ||
            std::ranges::any_of(parted, [&](std::string_view stem) { return stems.contains(stem); }))
            continue;
        parts = longer;
        stems.merge(parted);
    }
    return parts.join(u", ");
}

} // namespace

void nameCommunities(Graph& graph, const Progress& progress)
{
    std::vector<Corpus> corpora(graph.communities.size());
    parallelFor(corpora.size(), [&](size_t index, unsigned) {
        progress.check();
        for (const PublicationId paper : papersOf(graph, graph.communities[index])) {
            ++corpora[index].titles;
            for (const TitleTerm& term : termsOf(graph.catalog.title(paper)))
                corpora[index].add(term.key, {term.text, 1, term.opening, term.closing});
        }
    });
    Corpus all;
    for (const Corpus& corpus : corpora) {
        all.titles += corpus.titles;
        for (const auto& [key, usage] : corpus.terms)
            all.add(key, usage);
    }
    parallelFor(corpora.size(), [&](size_t index, unsigned) {
        Community& community = graph.communities[index];
        community.name = nameFrom(corpora[index], all);
        if (community.name.isEmpty())
            community.name = graph.nodes[community.members.front()].label;
    });
}

} // namespace carrel::network
