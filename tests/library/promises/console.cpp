#include "tests/library/promises/console.h"

#include "models/base/files.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>

#include <filesystem>

namespace carrel::test {

static void failOver(const QString& line, const Outcome& outcome)
{
    QFAIL(qPrintable(line + ": " + outcome.errors));
}

void Console::write(const QString& name, const QString& text) const
{
    writeFile(path(name), text.toStdString());
}

void Console::write(const QString& name, const std::vector<Citation>& entries) const
{
    QString text;
    for (const Citation& entry : entries)
        text += QString("@%1{%2, title={%3}, author={%4}, year={%5}, %6}\n")
                    .arg(entry.kind, entry.key, entry.title, entry.authors, QString::number(entry.year),
                         entry.more);
    write(name, text);
}

QByteArray Console::read(const QString& name) const
{
    return readFile(path(name));
}

void Console::copyFolder(const QString& from, const QString& to) const
{
    using std::filesystem::copy_options;
    std::filesystem::copy(path(from).toStdString(), path(to).toStdString(),
                          copy_options::recursive | copy_options::skip_existing);
}

Outcome Console::run(const QString& line) const
{
    QStringList arguments = QProcess::splitCommand(line);
    std::ranges::replace(arguments, "''", "");
    if (!arguments.contains("--library"))
        arguments << "--library" << "library";
    return runCarrel(arguments, m_folder.path());
}

QString Console::does(const QStringList& lines) const
{
    Outcome outcome;
    for (const QString& line : lines)
        if (outcome = run(line); outcome.status != 0)
            failOver(line, outcome);
    return outcome.errors;
}

QString Console::import(const QString& name, const std::vector<Citation>& entries) const
{
    write(name, entries);
    return does({"import " + name});
}

QStringList Console::values(const QString& field, const QString& query) const
{
    const Outcome outcome = run("search --format jsonl " + query);
    if (outcome.status != 0)
        failOver(query, outcome);
    QStringList values;
    for (const QByteArray& line : outcome.output.split('\n'))
        if (!line.isEmpty())
            values << QJsonDocument::fromJson(line)[field].toVariant().toString();
    values.sort();
    return values;
}

QString Console::key(const QString& query) const
{
    return prints("cite --format latex " + query).remove("\\cite{").remove(u'}');
}

Outcome Console::citedAs(const QString& key) const
{
    write("paper.aux", "\\citation{" + key + "}\n");
    return run("cite --aux paper.aux");
}

} // namespace carrel::test
