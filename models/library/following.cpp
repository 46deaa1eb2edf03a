#include "models/library/following.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/library/novelty.h"

#include <set>

namespace carrel {
namespace {

/// Unless the user has a verdict on the two. `second` will stand for the work.
void pinAsOneWork(Editor& editor, ItemId first, ItemId second)
{
    if (editor.ledger().item(first).leader != editor.ledger().item(second).leader &&
        editor.verdictOn(first, second).isEmpty())
        editor.set({first, Property::Version, second}, sameWork);
}

bool hasAnyFact(const Editor& editor, std::span<const ItemId> items, const auto& isWanted)
{
    return std::ranges::any_of(
        items, [&](ItemId item) { return std::ranges::any_of(editor.ledger().item(item).facts, isWanted); });
}

class Following {
public:
    Following(Editor& editor, const Succession& succession)
        : m_editor(editor),
          m_user(editor.latest()),
          m_ledger(m_user.ledger()),
          m_succession(succession),
          m_before(succession.before()),
          m_after(succession.after())
    {
    }

    void run(std::span<const ItemCopy> copies)
    {
        std::vector<Fate> fates(copies.size());
        parallelRanges(copies.size(), 2'048, [&](size_t begin, size_t end, unsigned) {
            m_editor.progress().check();
            for (size_t index = begin; index < end; ++index)
                fates[index] = fateOf(copies[index]);
        });
        for (size_t index = 0; index < copies.size(); ++index)
            if (!fates[index].records.empty())
                m_editor.renewCopy(copies[index], fates[index].records);

        const Selection& touched = m_succession.touched();
        for (size_t index = 0; index < copies.size(); ++index) {
            m_editor.progress().check();
            const Item& item = m_ledger.item(copies[index].id);
            if (item.facts.isEmpty())
                continue;
            if (item.publication) {
                keepVersionsTogether(*item.publication);
                keepImportedKeys(*item.publication, touched);
            }
            if (!fates[index].publication)
                linkToVersions(m_editor, item.leader, m_after);
        }
        if (!touched.empty() && m_succession.bringsSources()) {
            for (const PublicationId id : m_before.beyondDblp()) {
                keepContestedKeys(id);
                if (touched.contains(id) && m_before.entriesOf(id).size() > 1)
                    keepEntriesTogether(id);
            }
        }
        followSeenHits(m_editor, m_succession);
    }

private:
    struct Fate {
        std::optional<PublicationId> publication; ///< afterwards
        std::vector<Record> records;              ///< for its copy, if that would not lead there
    };

    Fate fateOf(const ItemCopy& copy) const
    {
        const std::optional<PublicationId> located = locate(copy, m_after);
        const std::optional<PublicationId> present = m_ledger.item(copy.id).publication;
        if (!present)
            return fateOfSourceless(copy.id, located);
        const std::optional<PublicationId> successor = m_succession.successorOf(*present);
        if (!successor)
            return {{}, {m_before.record(*present)}};
        // Where a publication is split, marks stay with the part that they were put on.
        if (located &&
            (located == successor || std::ranges::count(m_succession.heirsOf(*present), *located) > 0))
            return {located};
        return {successor, {m_after.record(*successor), m_before.record(*present)}};
    }

    /// The user's corrections say best what a record without a source is.
    Fate fateOfSourceless(ItemId item, std::optional<PublicationId> located) const
    {
        const Record corrected = m_ledger.corrected(item);
        const Record uncorrected = m_ledger.uncorrected(item);
        if (corrected == uncorrected)
            return {located};
        const auto isOwn = [](const Fact& fact) { return fact.key.property == Property::Own; };
        if (!hasAnyFact(m_editor, m_editor.chainOf(item), isOwn) && located)
            return {located};
        const std::optional<PublicationId> meant = m_after.resolve(corrected);
        if (meant && meant != located)
            return {meant, {m_after.record(*meant), uncorrected}};
        if (!meant && located && compare(corrected, m_after.record(*located)).verdict == Verdict::Different)
            return {{}, {corrected}};
        return {located};
    }

    /// A link that the sources made becomes a fact before they cease to make it.
    void keepVersionsTogether(PublicationId id)
    {
        const PublicationId paper = m_before.workOf(id);
        for (const PublicationId preprint : paper == id ? m_before.otherVersions(id) : std::vector{id}) {
            if (m_user.catalog().workOf(preprint) != m_user.catalog().workOf(paper))
                continue;
            const auto preprintAfter = m_succession.successorOf(preprint);
            const auto paperAfter = m_succession.successorOf(paper);
            const bool bothStay = preprintAfter && paperAfter;
            if (bothStay && (m_after.workOf(*preprintAfter) == m_after.workOf(*paperAfter) ||
                             areDifferent(*preprintAfter, *paperAfter)))
                continue;
            if (preprintAfter || preprint == id || !m_before.importedKeys(preprint).empty()) {
                const ItemId first = m_editor.itemAt(preprint);
                pinAsOneWork(m_editor, first, m_editor.itemAt(paper));
            }
        }
    }

    /// An entry stays with its paper even if, as corrected, the rule is no longer sure of it.
    void keepEntriesTogether(PublicationId id)
    {
        std::vector<PublicationId> parts = m_succession.continuationsOf(id);
        if (parts.empty())
            return;
        std::ranges::copy(m_succession.heirsOf(id), std::back_inserter(parts));
        if (const auto paper = m_succession.successorOf(m_before.workOf(id));
            paper && m_user.catalog().workOf(id) == m_user.catalog().workOf(m_before.workOf(id)))
            parts.push_back(*paper);
        for (PublicationId& part : parts)
            part = m_after.workOf(part);
        const PublicationId foremost = m_after.foremost(parts);
        for (const PublicationId part : std::set(parts.begin(), parts.end())) {
            if (part == foremost || areDifferent(part, foremost))
                continue;
            // Each gets an item of its own, as the catalog before may still take them for one.
            const ItemId parted = m_editor.itemLike(copyOf(0, m_after.record(part)));
            m_editor.set({parted, Property::Version, m_editor.itemLike(copyOf(0, m_after.record(foremost)))},
                         sameWork);
        }
    }

    bool areDifferent(PublicationId one, PublicationId other) const
    {
        return compare(m_after.record(one), m_after.record(other)).verdict == Verdict::Different;
    }

    std::vector<std::string> importedKeysAfter(PublicationId id) const
    {
        const std::optional<PublicationId> successor = m_succession.successorOf(id);
        return successor ? m_after.importedKeys(*successor) : std::vector<std::string>();
    }

    /// The keys of a work that the user cares about are stored before their bibliography goes.
    void keepImportedKeys(PublicationId id, const Selection& touched)
    {
        const PublicationId work = m_user.catalog().workOf(id);
        for (const PublicationId version : m_user.versionsOf(work)) {
            const std::optional<PublicationId> built = m_user.catalog().original(version);
            if (!built || !touched.contains(*built))
                continue;
            for (const std::string& key : m_before.importedKeys(*built)) {
                const std::vector<std::string> keys = m_user.keysOf(work);
                const std::vector<std::string> keysAfter = importedKeysAfter(*built);
                if (std::ranges::count(keys, key) == 0 || std::ranges::count(keysAfter, key) > 0)
                    continue;
                store(*built, key);
                // It would otherwise fall behind a key that Carrel made earlier.
                if (keysAfter.empty() && keys.size() > 1 && key == keys.front())
                    m_editor.preferKey(m_editor.itemAt(*built), QByteArray::fromStdString(key));
            }
        }
    }

    /// A newer copy of an earlier source does not take a key from a later source's entry.
    void keepContestedKeys(PublicationId id)
    {
        for (const std::string& key : m_before.importedKeys(id)) {
            if (m_after.find("cite:" + asciiLower(key)).size() < 2 || m_before.firstWithKey(key) != id)
                continue;
            const bool keepsIt = std::ranges::count(importedKeysAfter(id), key) > 0;
            if (keepsIt && m_after.firstWithKey(key) != m_succession.successorOf(id))
                store(id, key);
        }
    }

    void store(PublicationId id, const std::string& key)
    {
        if (const QByteArray bytes = QByteArray::fromStdString(key); !m_editor.ledger().itemWithKey(bytes))
            m_editor.storeKey(m_editor.itemAt(id), bytes);
    }

    Editor& m_editor;
    const UserData& m_user;
    const Ledger& m_ledger; ///< as it was when the edit began
    const Succession& m_succession;
    const Catalog& m_before;
    const Catalog& m_after;
};

} // namespace

void followSources(Editor& editor, const Succession& succession, std::span<const ItemCopy> copies)
{
    Following(editor, succession).run(copies);
}

void linkToVersions(Editor& editor, ItemId item, const Catalog& built)
{
    const Record record = editor.ledger().corrected(item);
    const bool isPreprint = record.kind == Kind::Preprint;
    const auto isLink = [](const Fact& fact) {
        return fact.key.property == Property::Version && fact.value == sameWork;
    };
    if (isPreprint && hasAnyFact(editor, editor.chainOf(item), isLink))
        return;
    for (const PublicationId version : built.versionsFor(record)) {
        const ItemId other = editor.itemFor(built.record(version));
        if (isPreprint)
            pinAsOneWork(editor, item, other);
        else if (!hasAnyFact(editor, editor.chainOf(other), isLink))
            pinAsOneWork(editor, other, item);
    }
}

} // namespace carrel
