// A library in a temporary folder, with made-up papers and short ways to edit and ask it.
#pragma once

#include "models/library/edits/keys.h"
#include "models/library/edits/lists.h"
#include "models/library/edits/notes.h"
#include "models/library/edits/records.h"
#include "models/library/library.h"

#include <QTemporaryDir>

#include <random>

namespace carrel::test {

struct Paper {
    QString iri;
    QString title;
    QStringList authors = {"Lio Wen", "Rita Mo"};
    int year = 2021;
    QString doi = {};
};

Paper conferencePaper(const QString& key, const QString& title, const QString& doi = {});
Paper preprint(const QString& arxiv, const QString& title);
/// "Study0 of topic0" and so on, each by other authors.
std::vector<Paper> studies(int count, int first = 0);
/// A newer input of the same name replaces the older.
void importPapers(Library& library, const QString& name, const std::vector<Paper>& papers);

struct Desk {
    QTemporaryDir folder;
    Library library{folder.filePath("library")};

    Snapshot now() { return library.snapshot(); }
    void import(const QString& name, const std::vector<Paper>& papers)
    {
        importPapers(library, name, papers);
    }
    size_t count(const QString& query) { return now().select(query).count(); }
    std::vector<VersionPair> doubtfulPairs(const QString& query = {})
    {
        return now().catalog.doubtfulPairs(now().select(query));
    }
    /// Throws unless there is just one.
    PublicationId one(const QString& query);
    Marks marks(const QString& query) { return now().user.marks(one(query)); }
    QStringList titlesIn(const QString& collection);
    std::string keyOf(const QString& query);

    /// Calls `change(editor, arguments...)`.
    template <class Change, class... Arguments>
    void edit(Change change, const Arguments&... arguments)
    {
        library.edit(now(), [&](Editor& editor) { change(editor, arguments...); });
    }
    /// Calls `change(editor, matches of the query, arguments...)`.
    template <class Change, class... Arguments>
    void editAll(const QString& query, Change change, const Arguments&... arguments)
    {
        edit(change, now().select(query).ids(), arguments...);
    }
    void correct(const QString& query, const std::function<void(Record&)>& change);
};

/// One edit of any kind, which may change nothing. Its text is as awkward as users' is.
void editAtRandom(Desk& desk, std::mt19937& random);

} // namespace carrel::test
