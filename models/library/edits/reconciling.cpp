#include "models/library/edits/reconciling.h"

#include "models/base/files.h"
#include "models/base/text.h"
#include "models/library/edits/keys.h"
#include "models/library/edits/notes.h"
#include "models/library/work/backups.h"
#include "models/library/work/store.h"

#include <QFileInfo>

namespace carrel {
namespace {

class Reconciler {
public:
    explicit Reconciler(Editor& editor) : m_editor(editor), m_ledger(editor.ledger()) {}

    /// Gives the clashes.
    QStringList add(const std::vector<Fact>& facts)
    {
        for (const Fact& fact : facts)
            if (isName(fact.key.property))
                addList(fact);
        for (const Fact& fact : facts) {
            m_editor.progress().check();
            if (isOfItem(fact.key.property))
                addOfItem(fact);
            else if (!isName(fact.key.property) && !isAboutSources(fact.key.property))
                addOther(fact);
        }
        m_clashes.removeDuplicates();
        return m_clashes;
    }

private:
    /// A collection or tag that both sides have made under one name is one.
    void addList(const Fact& name)
    {
        if (!m_ledger.value(name.key).isEmpty())
            return;
        const ListId namesake = m_editor.listNamed(name.key.property, name.value);
        if (namesake && name.key.property != Property::SearchName)
            m_lists[name.key.subject] = namesake;
        else
            m_editor.set(name.key, m_editor.freeName(name.key.property, name.value).toUtf8());
    }

    ListId own(ListId list) const { return m_lists.value(list, list); }

    void addOther(Fact fact)
    {
        if (fact.key.property == Property::Parent)
            fact.value = QByteArray::number(own(fact.value.toLongLong()));
        fact.key.subject = own(fact.key.subject);
        if (m_ledger.value(fact.key).isEmpty())
            m_editor.set(fact.key, fact.value);
    }

    void addOfItem(Fact fact)
    {
        auto& [item, property, object] = fact.key;
        const std::vector<ItemId> work = m_editor.workOf(item);
        if (pointsToList(property))
            object = own(object);
        const QByteArray present = valueAmong(
            m_editor, property == Property::Correction ? m_editor.chainOf(item) : work, property, object);
        if (property == Property::Note) {
            addToNote(m_editor, work, item, fact.value);
        } else if (property == Property::Key) {
            addKey(fact);
        } else if (property == Property::Version) {
            addVerdict(fact);
        } else if (hasOppositeVerdict(work, fact.key)) {
            const QString message = property == Property::Member
                                        ? Tr::tr("The file includes “%1” in “%2”, where you exclude it.")
                                        : Tr::tr("The file excludes “%1” from “%2”, where you include it.");
            m_clashes << message.arg(titleOf(item), m_ledger.value({object, Property::CollectionName}));
        } else if (property == Property::Member && present.isEmpty()) {
            m_editor.set(fact.key, QByteArray::number(m_positionsFrom + fact.value.toLongLong()));
        } else if (present.isEmpty() || (property == Property::Status && present < fact.value)) {
            m_editor.set(fact.key, fact.value);
        } else if (present != fact.value && (property == Property::Correction || property == Property::Pdf)) {
            m_clashes << Tr::tr("The other copy has “%1” where you have “%2”, for “%3”.")
                             .arg(property == Property::Pdf ? fact.value : unfilled(fact.value),
                                  property == Property::Pdf ? present : unfilled(present), titleOf(item));
        }
    }

    bool hasOppositeVerdict(const std::vector<ItemId>& work, const FactKey& key) const
    {
        if (key.property != Property::Member && key.property != Property::Excluded)
            return false;
        const Property opposite = key.property == Property::Member ? Property::Excluded : Property::Member;
        return !valueAmong(m_editor, work, opposite, key.object).isEmpty();
    }

    void addKey(const Fact& fact)
    {
        const ItemId item = fact.key.subject;
        const auto isChoice = [](const Fact& one) {
            return one.key.property == Property::Key && !isPermanent(one.key);
        };
        const auto hasChoice = [&](ItemId one) {
            return std::ranges::any_of(m_ledger.item(one).facts, isChoice);
        };
        if (!claimKey(m_editor, item, fact.value))
            m_clashes
                << Tr::tr("Citation key clash: the file gives “%1” to “%2”, but here it is another paper’s.")
                       .arg(fact.value, titleOf(item));
        else if (isChoice(fact) && std::ranges::none_of(m_editor.workOf(item), hasChoice))
            m_editor.preferKey(item, fact.value);
    }

    void addVerdict(const Fact& fact)
    {
        const auto [first, property, second] = fact.key;
        if (const QByteArray own = m_editor.verdictOn(first, second); own.isEmpty())
            m_editor.set(fact.key, fact.value);
        else if (own != fact.value)
            m_clashes << Tr::tr("The file disagrees with you on whether “%1” and “%2” are one work.")
                             .arg(titleOf(first), titleOf(second));
    }

    QString titleOf(ItemId item) const { return qt(withoutFinalStop(m_ledger.corrected(item).title)); }

    Editor& m_editor;
    const Ledger& m_ledger;
    qint64 m_positionsFrom = m_ledger.lastPosition();
    QHash<ListId, ListId> m_lists; ///< the library's own, where the other copy has another id for it
    QStringList m_clashes;
};

} // namespace

QString straysNotice(const QStringList& paths)
{
    if (paths.isEmpty())
        return {};
    return Tr::tr(
               "The library’s folder has %Ln file(s) with work or records that the library may lack, such as "
               "%1. A sync tool leaves such a conflicted copy when two machines change a library.",
               nullptr, int(paths.size()))
        .arg(paths.front());
}

Reconciled mergeStrays(Library& library, const Progress& progress)
{
    Reconciled all;
    QStringList parts;
    if (const size_t sources = library.sources().adoptStrays(progress); sources > 0)
        parts << Tr::tr("Took in %Ln source(s)", nullptr, int(sources));
    for (const QString& path : rivalUserData(library.folder())) {
        const Reconciled one = mergeUserData(library, path, progress);
        parts << one.summary;
        all.clashes += one.clashes;
        shelveMerged(library.folder(), path);
    }
    all.summary = parts.isEmpty() ? Tr::tr("Nothing changed.") : parts.join(" · ");
    return all;
}

Reconciled mergeUserData(Library& library, const QString& path, const Progress& progress)
{
    if (!QFileInfo(path).isFile())
        throw Error(Tr::tr("There is no file %1.").arg(path));
    const Contents other = Store(path).contents();
    Reconciled result{Tr::tr("Merged %1").arg(QFileInfo(path).fileName())};
    const auto merge = [&](Editor& editor) {
        result.clashes = Reconciler(editor).add(factsOnOwnItems(editor, other));
        editor.describe(result.summary);
    };
    library.edit(library.snapshot(progress), merge, progress);
    return result;
}

std::vector<Fact> factsOnOwnItems(Editor& editor, const Contents& other)
{
    std::unordered_map<ItemId, ItemId> items;
    const auto ownItem = [&](ItemId theirs) {
        const auto [found, isNew] = items.try_emplace(theirs, theirs);
        const ItemCopy& copy = other.items.at(theirs - 1);
        // Up to where two copies of a library parted, they have the same items.
        if (isNew && editor.latest().ledger().item(theirs).birthmark != birthmarkOf(copy))
            found->second = editor.itemLike(copy);
        return found->second;
    };
    std::vector<Fact> facts = other.facts;
    for (Fact& fact : facts) {
        if (isOfItem(fact.key.property))
            fact.key.subject = ownItem(fact.key.subject);
        if (fact.key.property == Property::Version)
            fact.key.object = ownItem(fact.key.object);
    }
    return facts;
}

} // namespace carrel
