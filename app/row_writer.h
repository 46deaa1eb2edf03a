// Turns the cells of rows into the lines of JSON Lines or CSV, or into the texts of a table. A writer belongs
// to one thread at a time.
#pragma once

#include <QJsonValue>
#include <QStringList>

#include <span>
#include <string>

namespace carrel {

/// Takes the cells of a row, one for each field and in their order.
class RowWriter {
public:
    virtual ~RowWriter() = default;

    virtual void null() = 0;
    virtual void text(std::string_view text) = 0;
    virtual void texts(std::span<const std::string_view> texts) = 0;
    virtual void number(qint64 number) = 0;
    virtual void boolean(bool value) = 0;
    /// Any other cell. It is much slower than the calls above.
    virtual void value(const QJsonValue& value) = 0;
    virtual void endRow() = 0;

    /// Null for empty text, and for 0.
    void textOrNull(std::string_view text);
    void numberOrNull(qint64 number);
};

/// Appends an object to `out` for each row, with its fields in their order.
class JsonLinesWriter : public RowWriter {
public:
    JsonLinesWriter(const QStringList& fields, std::string& out);

    void null() override;
    void text(std::string_view text) override;
    void texts(std::span<const std::string_view> texts) override;
    void number(qint64 number) override;
    void boolean(bool value) override;
    void value(const QJsonValue& value) override;
    void endRow() override;

private:
    void startCell();
    void appendString(std::string_view text);

    std::vector<std::string> m_keys; ///< each with the punctuation around it
    size_t m_column = 0;
    std::string& m_out;
};

/// For the formats in which every cell is text. A list is parted by semicolons.
class PlainRowWriter : public RowWriter {
public:
    void null() final;
    void texts(std::span<const std::string_view> texts) final;
    void number(qint64 number) final;
    void boolean(bool value) final;
    void value(const QJsonValue& value) final;

private:
    virtual void numeral(std::string_view digits) { text(digits); }

    std::string m_joined;
};

/// Appends a line to `out` for each row.
class CsvWriter : public PlainRowWriter {
public:
    explicit CsvWriter(std::string& out) : m_out(out) {}

    void text(std::string_view text) override;
    void endRow() override;

private:
    std::string& m_out;
    bool m_startsRow = true;
};

/// Keeps the cells of the last row, for a table to choose from.
class TableWriter : public PlainRowWriter {
public:
    struct Cell {
        QString text;
        bool isNumber = false;
    };
    using Row = std::vector<Cell>;

    void text(std::string_view text) override;
    void endRow() override;
    const Row& lastRow() const { return m_lastRow; }

private:
    void numeral(std::string_view digits) override;

    Row m_row;
    Row m_lastRow;
};

} // namespace carrel
