// Somebody who works on a library at random, and knows what each of their notes and keys truly belongs to.
#pragma once

#include "models/library/library.h"
#include "tests/library/model/world.h"

#include <map>
#include <set>

namespace carrel::test {

class Researcher {
public:
    /// Their files and their library are in `folder`.
    Researcher(const QString& folder, const std::vector<Work>& works, std::mt19937& random);

    /// Does one thing, and says what. They may send their collection to the colleague.
    QString act(Researcher& colleague);
    /// What is wrong with their library, or an empty string.
    QString fault();

private:
    /// Each is a paragraph of its own: "Note 17 on work 3".
    using Notes = std::set<QString>;

    QString changeBibliography();
    QString changeEntry(BibEntry& entry, const QString& file);
    QString downloadFromDblp();
    QString removeSource();
    QString takeNote();
    QString cite();
    QString correct();
    QString judgeVersions();
    QString shareWith(Researcher& colleague);
    QString replay(bool undo);

    QString faultOfNotes(const Snapshot& snapshot) const;
    QString faultOfKeys(const Snapshot& snapshot) const;
    QString faultOfEntries(const Snapshot& snapshot) const;

    size_t below(size_t count) { return m_random() % count; }
    std::optional<PublicationId> anyPublication(const Snapshot& snapshot);
    BibEntry newEntry();
    void import(const QString& name, const QByteArray& text);
    void added(const Notes& notes);

    QString m_folder;
    const std::vector<Work>& m_works;
    std::mt19937& m_random;
    Library m_library;
    int m_serial = 0;

    std::map<QString, std::vector<BibEntry>> m_bibliographies; ///< as they are on the disk
    std::set<QString> m_current;                               ///< those that the library has as they are
    Notes m_notes;
    std::vector<Notes> m_undoable;
    std::vector<Notes> m_redoable;
    std::map<std::string, int> m_citedKeys;
    /// The notes that were put on an entry that was a paper of its own, with its file and key.
    std::map<QString, std::pair<QString, QString>> m_notedEntries;
    QString m_misstep;
};

} // namespace carrel::test
