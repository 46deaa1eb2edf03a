// What the reader of one file format consists of. The table of them is in formats.cpp. A reader's functions
// may run on several threads at once, each for another input.
#pragma once

#include "models/import/reader_sink.h"
#include "models/rdf/stream.h"

#include <QRegularExpression>

namespace carrel::reading {

/// The input is of a kind that holds no bibliography, which is no fault in a file from a folder.
class NotBibliography : public Error {
    using Error::Error;
};

/// The start of a file, by which its format is told, whatever the file is called.
class Head {
public:
    static constexpr size_t size = 1 << 16;
    enum class Shape { Markup, Json, OtherText };

    explicit Head(std::string_view bytes) : m_bytes(bytes) {}

    std::string_view bytes() const { return m_bytes; }
    bool isWholeFile() const { return m_bytes.size() < size; }
    /// Trimmed, and with plain spaces for non-breaking ones.
    const QString& text() const;
    Shape shape() const;

private:
    std::string_view m_bytes;
    mutable std::optional<QString> m_text; ///< made on first use, as most files are told without it
};

/// An expression to look for in a head, in which `^` and `$` match at each line.
QRegularExpression signOf(const char* pattern);

enum class Sniffed { No, Perhaps, Surely };

struct Reader {
    /// The syntaxes that it reads, and what messages call them together. Both are empty for saved pages,
    /// which no message should advise.
    QStringList names;
    QString family;
    /// File endings that promise this format, and those that other kinds of file have too.
    QStringList endings;
    QStringList commonEndings;

    /// Only a head of this shape is given to `sniff`.
    Head::Shape shape = Head::Shape::OtherText;
    Sniffed (*sniff)(const Head& head) = nullptr;
    /// Throws Error if the input as a whole is to be refused, or Cancelled.
    void (*read)(rdf::Stream& stream, ReaderSink& sink) = nullptr;
    /// The records that are made of its triples are marked as recovered, and trusted least.
    bool recovers = false;
};

/// The most text that a reader holds at once: one entry, or a file that has to be read as a whole.
constexpr size_t longestHeldText = 128 << 20;
/// The failure for an entry that is longer than that.
Error entryTooLong(qint64 line);
/// All that is left of the stream, with plain spaces. Throws Error if that is too long.
std::string wholeText(rdf::Stream& stream);
/// With plain spaces for the non-breaking ones that text from a web page is full of.
std::string withPlainSpaces(std::string_view text);

} // namespace carrel::reading
