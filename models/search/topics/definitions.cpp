#include "models/search/topics/definitions.h"

#include "models/base/error.h"
#include "models/base/files.h"
#include "models/base/hash.h"
#include "models/base/text.h"
#include "models/search/fields.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace carrel {

namespace {

constexpr qint64 maxFileBytes = 256 * 1024LL;
constexpr size_t maxDefinitions = 500;
constexpr int maxDepth = 16;

constexpr std::array roleWords{"field", "topic", "part"};

// The labels of topics.txt, for translators.
[[maybe_unused]] constexpr std::array builtInLabels{
    QT_TRANSLATE_NOOP("Topic", "HPC deep learning"),
    QT_TRANSLATE_NOOP("Topic", "Distributed training"),
    QT_TRANSLATE_NOOP("Topic", "Communication"),
    QT_TRANSLATE_NOOP("Topic", "Storage and data loading"),
    QT_TRANSLATE_NOOP("Topic", "Cluster scheduling"),
    QT_TRANSLATE_NOOP("Topic", "Memory"),
    QT_TRANSLATE_NOOP("Topic", "Kernels and compilers"),
    QT_TRANSLATE_NOOP("Topic", "Accelerators"),
    QT_TRANSLATE_NOOP("Topic", "Inference and serving"),
    QT_TRANSLATE_NOOP("Topic", "Performance and energy"),
    QT_TRANSLATE_NOOP("Topic", "Resilience"),
    QT_TRANSLATE_NOOP("Topic", "Scientific deep learning"),
};

[[noreturn]] void refuse(int line, const QString& cause)
{
    throw UsageError(Tr::tr("Line %1: %2").arg(QString::number(line), cause));
}

void checkSize(qint64 bytes)
{
    if (bytes > maxFileBytes)
        throw UsageError(Tr::tr("Topic definitions may take at most %1 KiB.").arg(maxFileBytes / 1024));
}

/// What one file says.
struct TopicFile {
    std::vector<Topic> topics;
    std::vector<std::pair<std::string, int>> hidden; ///< names, and their lines
};

Topic readHeading(const QStringList& words, int line)
{
    static const QRegularExpression validName("^[a-z0-9][a-z0-9-]*$");
    const auto* role = std::ranges::find_if(roleWords, [&](const char* word) { return words[0] == word; });
    if (role == roleWords.end())
        refuse(line,
               Tr::tr("A heading starts with “field”, “topic”, “part” or “hide”, and a query is indented."));
    if (!validName.match(words.value(1)).hasMatch())
        refuse(line, Tr::tr("A name is made of the letters a to z, digits and hyphens."));
    const QString label = words.size() > 2 ? words.mid(2).join(' ') : words[1];
    return {.name = words[1].toStdString(),
            .label = QCoreApplication::translate("Topic", label.toUtf8().constData()),
            .role = Topic::Role(role - roleWords.begin()),
            .line = line};
}

TopicFile readTopicFile(const QString& text)
{
    TopicFile file;
    bool inDefinition = false;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        const QStringList words = line.simplified().split(' ');
        if (words[0].isEmpty() || words[0].startsWith('#'))
            continue;
        if (line[0].isSpace()) {
            if (!inDefinition)
                refuse(number, Tr::tr("A query needs a heading above it, such as “topic NAME Label”."));
            file.topics.back().text += QString(line).remove('\r') + '\n';
            continue;
        }
        inDefinition = false;
        if (words[0] == "version") {
            if (words.value(1) != "1")
                refuse(number, Tr::tr("This Carrel reads only version 1 of topic definitions."));
        } else if (words[0] == "hide") {
            for (const QString& name : words.mid(1))
                file.hidden.emplace_back(name.toStdString(), number);
        } else if (file.topics.size() < maxDefinitions) {
            file.topics.push_back(readHeading(words, number));
            inDefinition = true;
        } else {
            refuse(number, Tr::tr("A file may hold at most %1 definitions.").arg(maxDefinitions));
        }
    }
    return file;
}

/// Parses a topic's text, and tries it, for the faults that only show when a query runs.
void compile(Topic& topic)
{
    if (topic.text.isEmpty())
        refuse(topic.line,
               Tr::tr("“%1” has no query. Write it on indented lines below.").arg(qt(topic.name)));
    try {
        topic.query = parseQuery(topic.text.simplified().toStdString());
        if (!topic.own)
            return;
        for (const Query* term : termsOf(topic.query))
            if (term->field->needsUserData)
                throw UsageError(Tr::tr("A topic cannot use “%1:”.").arg(qt(term->field->name)));
        select(topic.query, Catalog(), {.topic = [](std::string_view) { return Selection(); }});
    } catch (const UsageError& error) {
        refuse(topic.line, error.message());
    }
}

void collectReferences(const Query& query, std::vector<std::string>& names)
{
    for (const Query* term : termsOf(query))
        if (term->field->canName(Named::Topic))
            names.push_back(asciiLower(term->value));
}

} // namespace

struct TopicDefinitions::Data {
    std::vector<Topic> topics;
    TextMap<std::string, size_t> places;
    std::string ownText;
    QString problem;

    void add(const QString& text, bool own)
    {
        TopicFile file = readTopicFile(text);
        for (Topic& topic : file.topics) {
            topic.own = own;
            compile(topic);
            const auto [place, isNew] = places.emplace(topic.name, topics.size());
            if (isNew)
                topics.push_back(std::move(topic));
            else if (topics[place->second].own == own)
                refuse(topic.line, Tr::tr("“%1” is defined twice.").arg(qt(topic.name)));
            else
                topics[place->second] = std::move(topic);
        }
        for (const auto& [name, line] : file.hidden)
            topics[placeOf(name, line)].role = Topic::Role::Part;

        std::vector<int> depths(topics.size());
        std::vector<const Topic*> path;
        for (size_t place = 0; place < topics.size(); ++place)
            checkedDepth(place, depths, path);
    }

    size_t placeOf(const std::string& name, int line) const
    {
        const auto found = places.find(name);
        if (found == places.end())
            refuse(line, Tr::tr("There is no topic “%1”.").arg(qt(name)));
        return found->second;
    }

    /// The length of the longest chain of references from a topic, which `path` led to.
    int checkedDepth(size_t place, std::vector<int>& depths, std::vector<const Topic*>& path) const
    {
        const Topic& topic = topics[place];
        if (const auto start = std::ranges::find(path, &topic); start != path.end()) {
            // The built-in definitions have no cycle, so one of the user's is to blame.
            const Topic* blamed = *std::ranges::max_element(start, path.end(), {}, &Topic::own);
            refuse(blamed->line, Tr::tr("“%1” depends on itself.").arg(qt(blamed->name)));
        }
        if (depths[place] > 0)
            return depths[place];
        std::vector<std::string> names;
        collectReferences(topic.query, names);
        path.push_back(&topic);
        int depth = 1;
        for (const std::string& name : names)
            depth = std::max(depth, 1 + checkedDepth(placeOf(name, topic.line), depths, path));
        path.pop_back();
        if (depth > maxDepth && topic.own)
            refuse(topic.line, Tr::tr("Definitions may use one another at most %1 deep.").arg(maxDepth));
        return depths[place] = depth;
    }

    std::vector<const Topic*> withRole(Topic::Role role) const
    {
        std::vector<const Topic*> found;
        for (const Topic& topic : topics) {
            if (topic.role == role)
                found.push_back(&topic);
        }
        return found;
    }
};

QString Topic::term() const
{
    return fieldTerm("topic", qt(name));
}

TopicDefinitions::TopicDefinitions()
{
    static const auto builtIn = [] {
        auto data = std::make_shared<Data>();
        data->add(readTopicsText(":/topics.txt"), false);
        return data;
    }();
    m_data = builtIn;
}

TopicDefinitions::TopicDefinitions(std::string_view ownText) : TopicDefinitions()
{
    if (ownText.empty())
        return;
    checkSize(qint64(ownText.size()));
    auto data = std::make_shared<Data>(*m_data);
    data->ownText = ownText;
    data->add(qt(ownText), true);
    m_data = std::move(data);
}

TopicDefinitions TopicDefinitions::load(const QString& libraryFolder)
{
    try {
        return TopicDefinitions(ownTopicsText(libraryFolder).toStdString());
    } catch (const Error& error) {
        const QString problem = Tr::tr("The topics in %1 cannot be used. %2");
        return TopicDefinitions(std::make_shared<Data>(
            Data{.problem = problem.arg(ownTopicsPath(libraryFolder), error.message())}));
    }
}

const std::vector<Topic>& TopicDefinitions::all() const
{
    return m_data->topics;
}

std::vector<const Topic*> TopicDefinitions::facets() const
{
    return m_data->withRole(Topic::Role::Facet);
}

std::vector<const Topic*> TopicDefinitions::fields() const
{
    return m_data->withRole(Topic::Role::Field);
}

const Topic& TopicDefinitions::named(std::string_view name) const
{
    if (const auto found = m_data->places.find(asciiLower(name)); found != m_data->places.end())
        return m_data->topics[found->second];
    if (!problem().isEmpty())
        throw UsageError(problem());
    QStringList names;
    for (const Topic& topic : all()) {
        if (topic.role != Topic::Role::Part)
            names << qt(topic.name);
    }
    throw UsageError(Tr::tr("There is no topic “%1”. The topics are: %2.").arg(qt(name), names.join(", ")));
}

const QString& TopicDefinitions::problem() const
{
    return m_data->problem;
}

QString TopicDefinitions::textWithParts(const Topic& topic) const
{
    QStringList texts;
    std::vector<const Topic*> used{&topic};
    for (size_t next = 0; next < used.size(); ++next) {
        texts << definitionText(*used[next]);
        std::vector<std::string> names;
        collectReferences(used[next]->query, names);
        for (const std::string& name : names) {
            const Topic& part = named(name);
            if (part.role == Topic::Role::Part && std::ranges::find(used, &part) == used.end())
                used.push_back(&part);
        }
    }
    return texts.join('\n');
}

bool TopicDefinitions::operator==(const TopicDefinitions& other) const
{
    return m_data->ownText == other.m_data->ownText && problem() == other.problem();
}

QString ownTopicsPath(const QString& libraryFolder)
{
    return libraryFolder + "/topics.txt";
}

QString readTopicsText(const QString& path)
{
    checkSize(QFileInfo(path).size());
    QString text = QTextStream(readFile(path)).readAll();
    if (text.contains(QChar::ReplacementCharacter))
        throw Error(Tr::tr("%1 is not in UTF-8.").arg(path));
    return text;
}

QString ownTopicsText(const QString& libraryFolder)
{
    const QString path = ownTopicsPath(libraryFolder);
    return QFileInfo::exists(path) ? readTopicsText(path) : QString();
}

void saveOwnTopics(const QString& libraryFolder, const QString& text)
{
    QFile file(ownTopicsPath(libraryFolder));
    if (text.trimmed().isEmpty()) {
        if (file.exists() && !file.remove())
            throw Error(Tr::tr("Cannot remove %1: %2").arg(file.fileName(), file.errorString()));
        return;
    }
    const std::string bytes = text.toStdString();
    const TopicDefinitions checked(bytes);
    writeFile(file.fileName(), bytes);
}

QString definitionText(const Topic& topic)
{
    QString heading = roleWords.at(size_t(topic.role)) + (' ' + qt(topic.name));
    if (topic.label != qt(topic.name))
        heading += ' ' + topic.label;
    return heading + '\n' + topic.text;
}

} // namespace carrel
