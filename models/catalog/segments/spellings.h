// The rule for which signatures are one person. Whole builds and patches both ask here. Any thread.
#pragma once

#include "models/catalog/segments/merging.h"

namespace carrel {

/// A distinct signature. Until people are numbered, a person is the number of one of their spellings.
struct Spelling {
    std::string_view name;
    std::string_view id;
    std::string_view orcid;
    uint32_t uses = 0;
    uint32_t person = nobody;
    bool isJoined = false;    ///< a bare name that the evidence gave to a numbered namesake
    bool isByVerdict = false; ///< that of somebody whom the user declared to be this person

    bool isNumbered() const { return withoutHomonymNumber(name).size() != name.size(); }
};

inline uint64_t hashOfSpelling(std::string_view name, std::string_view id = {}, std::string_view orcid = {})
{
    return hashOf(name, hashOf(id, hashOf(orcid)));
}

/// What `personKeys` finds people by. Each number seeds the hashes of its sort.
enum class PersonKey : uint8_t { Name, Id, Orcid, NameWithoutNumber };
uint64_t personKey(PersonKey sort, std::string_view text);

/// The first step sets the person of each spelling in use: by its id, else by its ORCID, else by its name.
/// With merging on, a name belongs to the one person with an id or ORCID who has it.
void identifyPeople(std::vector<Spelling>& spellings, Merging merging);

/// Whether the first step left it a person of its own, with no id, ORCID or number.
bool isBareName(std::span<const Spelling> spellings, uint32_t number);

/// Who wrote with whom, by the people of the first step.
class Authorship {
public:
    /// The authors of one publication. Those who have none of the spellings may have any other numbers.
    using Team = std::span<const uint64_t>;

    virtual ~Authorship() = default;
    virtual bool hasAnyTeam(uint32_t person, const std::function<bool(Team)>& isWanted) const = 0;
    /// See `nameClue`.
    virtual bool hasClue(uint64_t clue) const = 0;
};

/// A bare name, and a spelling that is that name with a number.
using Namesakes = std::pair<uint32_t, uint32_t>;
/// In order.
std::vector<Namesakes> namesakesOfBareNames(std::span<const Spelling> spellings);

/// The second step joins a bare name to a numbered namesake, if merged records or shared co-authors point to
/// that one alone, and the two never wrote together.
void joinBareNames(std::vector<Spelling>& spellings, std::span<const Namesakes> namesakes,
                   const Authorship& authorship);

/// Each person's spellings, the one to show first.
Lists<uint32_t> spellingsByPerson(std::span<const Spelling> spellings);

/// The person who has these spellings, in that order.
Person personOf(std::span<const Spelling> spellings);

} // namespace carrel
