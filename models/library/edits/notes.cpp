#include "models/library/edits/notes.h"

#include "models/base/error.h"

#include <QSet>

namespace carrel {
namespace {

constexpr auto paragraphBreak = "\n\n";

QStringList paragraphsOf(const QString& note)
{
    return note.isEmpty() ? QStringList() : note.split(paragraphBreak);
}

QString noteAmong(const Editor& editor, const std::vector<ItemId>& items)
{
    return noteOf(editor.ledger(), items);
}

/// For each paragraph of `text`, the place of the one in `old` that it is, or was edited from; -1 if it is
/// new.
std::vector<qsizetype> originsOf(const QStringList& text, const QStringList& old)
{
    QHash<QString, qsizetype> places;
    for (qsizetype place = old.size() - 1; place >= 0; --place)
        places[old[place]] = place;
    const QSet<QString> kept(text.begin(), text.end());

    std::vector<qsizetype> origins;
    qsizetype next = 0;
    for (const QString& paragraph : text) {
        const bool replacesNext = next < old.size() && !kept.contains(old[next]);
        origins.push_back(places.value(paragraph, replacesNext ? next : -1));
        if (origins.back() >= 0)
            next = origins.back() + 1;
    }
    return origins;
}

/// Gives each paragraph of `text` to those of the `holders` that had it, and the new ones to `shown`.
void shareOut(Editor& editor, const std::vector<ItemId>& holders, ItemId shown, const QString& oldText,
              const QString& text)
{
    const QStringList old = paragraphsOf(oldText);
    const QStringList typed = paragraphsOf(text);
    const std::vector<qsizetype> origins = originsOf(typed, old);
    std::map<ItemId, QStringList> notes{{shown, {}}};
    std::map<ItemId, QStringList> had;
    for (const ItemId holder : holders) {
        had[holder] = paragraphsOf(editor.ledger().value({holder, Property::Note}));
        notes.try_emplace(holder); // so that a note with no paragraph left is removed
    }
    const auto hadOriginOf = [&](ItemId holder, qsizetype place) {
        return origins[place] >= 0 && had[holder].contains(old[origins[place]]);
    };
    for (qsizetype place = 0; place < typed.size(); ++place) {
        bool isPlaced = false;
        for (const ItemId holder : holders) {
            const bool isAmidItsOwn = origins[place] < 0 && place > 0 && place + 1 < typed.size() &&
                                      hadOriginOf(holder, place - 1) && hadOriginOf(holder, place + 1);
            if (hadOriginOf(holder, place) || isAmidItsOwn) {
                notes[holder] << typed[place];
                isPlaced = true;
            }
        }
        if (!isPlaced)
            notes[shown] << typed[place];
    }
    for (const auto& [item, paragraphs] : notes) {
        const QString note = paragraphs.join(paragraphBreak);
        editor.set({item, Property::Note}, note.trimmed().isEmpty() ? QByteArray() : note.toUtf8());
    }
}

/// Makes `text` the note of the work, in the place of `old`. True if that changed anything.
bool writeNote(Editor& editor, std::vector<ItemId> work, const std::function<ItemId()>& shown,
               const QString& old, const QString& text)
{
    const QByteArray value = text.trimmed().isEmpty() ? QByteArray() : text.toUtf8();
    checkLength(value);
    const size_t changesBefore = editor.changes().size();
    std::erase_if(work, [&](ItemId item) { return editor.ledger().value({item, Property::Note}).isEmpty(); });
    const QStringList oldParagraphs = paragraphsOf(old);
    const QStringList paragraphs = paragraphsOf(text);
    const bool keepsAny = std::ranges::find_first_of(paragraphs, oldParagraphs) != paragraphs.end();
    if (work.empty() && !value.isEmpty()) {
        editor.set({shown(), Property::Note}, value);
    } else if (value.isEmpty() || !keepsAny || work == std::vector{shown()}) {
        for (const ItemId holder : work)
            editor.set({holder, Property::Note}, value);
    } else {
        shareOut(editor, work, shown(), old, text);
    }
    return editor.changes().size() > changesBefore;
}

bool writeNoteOf(Editor& editor, PublicationId id, const QString& old, const QString& text)
{
    return writeNote(editor, editor.itemsOfWork(id), [&] { return editor.itemFor(id); }, old, text);
}

void describeNotes(Editor& editor, std::ptrdiff_t count)
{
    editor.describe(Tr::tr("Changed %Ln note(s)", nullptr, int(count)));
}

} // namespace

void setNote(Editor& editor, PublicationId id, const QString& text, const QString& replaced)
{
    const QString current = noteAmong(editor, editor.itemsOfWork(id));
    // If somebody has changed the note meanwhile, their text is kept after the user's.
    const bool changed = haveSameParagraphs(current, replaced)
                             ? writeNoteOf(editor, id, replaced, text)
                             : writeNoteOf(editor, id, current, joinedNotes(text, current));
    describeNotes(editor, changed ? 1 : 0);
}

void setNotes(Editor& editor, Publications publications, const QString& text)
{
    describeNotes(editor, std::ranges::count_if(publications, [&](PublicationId id) {
                      return writeNoteOf(editor, id, noteAmong(editor, editor.itemsOfWork(id)), text);
                  }));
}

void appendToNotes(Editor& editor, Publications publications, const QString& text)
{
    describeNotes(editor, std::ranges::count_if(publications, [&](PublicationId id) {
                      const QString old = noteAmong(editor, editor.itemsOfWork(id));
                      const QString both = joinedNotes(old, text);
                      return both != old && writeNoteOf(editor, id, old, both);
                  }));
}

void addToNote(Editor& editor, const std::vector<ItemId>& work, ItemId shown, const QString& text)
{
    const QString old = noteAmong(editor, work);
    QString both = joinedNotes(old, text);
    if (both == old)
        return;
    // Two copies of one note that have grown apart have their beginning in common.
    if (both != text) {
        QStringList fresh = paragraphsOf(text);
        fresh.removeIf(
            [known = paragraphsOf(old)](const QString& paragraph) { return known.contains(paragraph); });
        both = joinedNotes(old, fresh.join(paragraphBreak));
    }
    // Two notes that are too long together go on two items, and so neither is lost.
    if (both.toUtf8().size() > longestText)
        editor.set({editor.itemLike(copyOf(0, editor.ledger().uncorrected(shown))), Property::Note},
                   text.toUtf8());
    else
        writeNote(editor, work, [&] { return shown; }, old, both);
}

bool haveSameParagraphs(const QString& one, const QString& other)
{
    const auto setOf = [](const QString& note) {
        QSet<QString> paragraphs;
        for (const QString& paragraph : paragraphsOf(note))
            paragraphs << paragraph.trimmed();
        paragraphs.remove(QString());
        return paragraphs;
    };
    return one == other || setOf(one) == setOf(other);
}

} // namespace carrel
