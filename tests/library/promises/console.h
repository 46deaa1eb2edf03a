// Runs the program's commands on a library in a temporary folder.
#pragma once

#include "tests/support/program.h"

#include <QDir>
#include <QTemporaryDir>

namespace carrel::test {

/// A made-up entry, to be written as BibTeX.
struct Citation {
    QString key;
    QString title;
    QString authors = "Wen, Lio and Mo, Rita";
    int year = 2020;
    QString more = "booktitle={WXY}"; ///< further fields
    QString kind = "inproceedings";
};

class Console {
public:
    QString path(const QString& name) const { return QDir(m_folder.path()).absoluteFilePath(name); }
    void write(const QString& name, const QString& text) const;
    void write(const QString& name, const std::vector<Citation>& entries) const;
    QByteArray read(const QString& name) const;
    void copyFolder(const QString& from, const QString& to) const;

    /// On the library "library", unless the line names another.
    Outcome run(const QString& line) const;
    /// Fails the test unless each ends with status 0. Gives what the last one said on standard error.
    QString does(const QStringList& lines) const;
    QString does(const char* line) const { return does(QStringList{line}); }
    QString prints(const QString& line) const { return run(line).output.trimmed(); }
    /// Writes the file, and gives the report of its import.
    QString import(const QString& name, const std::vector<Citation>& entries) const;

    /// That field of each hit, sorted.
    QStringList values(const QString& field, const QString& query) const;
    QStringList titles(const QString& query) const { return values("title", query); }
    int count(const QString& query) const { return int(titles(query).size()); }
    /// Cites the hits.
    QString key(const QString& query) const;
    /// What `cite --aux` writes for a manuscript with that key.
    Outcome citedAs(const QString& key) const;

private:
    QTemporaryDir m_folder;
};

} // namespace carrel::test
