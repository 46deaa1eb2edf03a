// One edit in the making: it changes facts in memory and lists what it changed. One thread at a time.
#pragma once

#include "models/library/work/ledger.h"
#include "models/library/work/userdata.h"

namespace carrel {

class Editor {
public:
    /// Publication ids are those of `seen`, which may be older than `latest`.
    Editor(UserData seen, UserData latest, Progress progress = {});

    const UserData& seen() const { return m_seen; }
    /// As it was when this edit began.
    const UserData& latest() const { return m_latest; }
    /// With the changes so far.
    const Ledger& ledger() const { return m_ledger; }
    const Progress& progress() const { return m_progress; }

    /// Says what was done, in the past tense. Only a described edit can be undone; the last call counts.
    void describe(const QString& title) { m_title = title; }
    const QString& title() const { return m_title; }

    /// The publication's item, which is minted if there is none.
    ItemId itemFor(PublicationId id);
    ItemId itemFor(const Record& record);
    /// The item of a publication of the latest catalog, as built.
    ItemId itemAt(PublicationId built);
    /// For an item of another file. It is always minted, so that the copy and its aliases are kept whole.
    ItemId itemLike(ItemCopy copy);
    /// The items that there are of it, or of all versions of its work.
    std::vector<ItemId> chainOf(ItemId item) const;
    std::vector<ItemId> itemsOf(PublicationId id) const;
    std::vector<ItemId> itemsOfWork(PublicationId id) const;
    std::vector<ItemId> workOf(ItemId item) const;
    /// In the latest catalog, as it was when this edit began.
    std::optional<PublicationId> latestPublicationOf(ItemId item) const;
    /// Whether they were when this edit began.
    bool areOneWork(ItemId one, ItemId other) const;
    /// `sameWork` or `differentWorks`, or empty if the user has not said.
    QByteArray verdictOn(ItemId one, ItemId other) const;

    /// An empty value removes the fact.
    void set(const FactKey& key, const QByteArray& value);
    qint64 nextPosition() const { return m_ledger.lastPosition() + 1; }
    /// Gives the item a citation key for good. The caller has made sure that it is free.
    void storeKey(ItemId item, const QByteArray& key);
    /// Makes one of its keys the one to cite it by.
    void preferKey(ItemId item, const QByteArray& key);
    /// Replaces the records by which an item is found. That takes effect with the next catalog.
    void renewCopy(ItemCopy copy, const std::vector<Record>& records);

    /// The list with that name, or 0. `naming` is `CollectionName`, `TagName` or `SearchName`.
    ListId listNamed(Property naming, const QString& name) const;
    bool isTaken(Property naming, const QString& name) const;
    /// `name`, or if that is taken "name (2)" and so on.
    QString freeName(Property naming, const QString& name) const;

    /// Makes the changes again, or takes them back, except where somebody has changed the fact since.
    void replay(std::vector<Change> changes, bool backwards);

    const std::vector<Change>& changes() const { return m_changes; }
    const std::vector<ItemCopy>& copies() const { return m_copies; }

private:
    ItemId leaderOf(PublicationId id) const;
    /// Without the user's corrections.
    Record seenRecord(PublicationId id) const;
    ItemId mint(const Record& record, std::optional<PublicationId> publication);
    bool isInUse(ListId list) const;

    UserData m_seen;
    UserData m_latest;
    Ledger m_ledger;
    Progress m_progress;
    bool m_sameIds;
    QString m_title;
    std::vector<Change> m_changes;
    std::vector<ItemCopy> m_copies;
};

} // namespace carrel
