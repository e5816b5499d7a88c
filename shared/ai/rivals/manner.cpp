#include "shared/ai/rivals/manner.hpp"

#include <map>

#include "shared/game/refusal.hpp"

namespace brawl::ai {
namespace {

struct MannerRow {
    std::string_view character;
    std::string_view habits;
    Temper temper;
};

/// A manner that shows costs wins, so each is pushed until it shows and no further. `test-ai "[manners]"` measures
/// both.
constexpr MannerRow manner_rows[]{
    {"garnet", "ore-worth*5/ore-hoard*2/massing*2", {}},
    {"tor", "massing*6/overkill*2.4/odds=0.96/patience*4", {.warmth = -5}},
    {"zephyr", "longest-strike=9/patience*40/thrift*5/odds=0.88/overkill=2.6/guard=0.06", {}},
    {"halcyon", "massing*2/goodwill=2", {.quirk = Quirk::never_first, .warmth = 25, .resentment = 0.6F}},
    {"sirocco", "venture=3/massing*2", {.quirk = Quirk::heads_inward, .warmth = 5}},
    {"chitin", "attack-share=0.8/early-attack-share=0.7/odds=0.94/overkill=3.4/massing*3", {.warmth = -15}},
    {"vespa", "odds=0.88/massing*2", {.quirk = Quirk::fights_offender, .resentment = 2}},
    {"sibyl", "envy=1/massing*3", {.quirk = Quirk::fights_largest}},
    {"umbra", "bloodlust=2.5/shun=0/thrift*8/odds=0.9", {.quirk = Quirk::strikes_strong, .warmth = -5}},
    {"augur", "odds=0.5/neutral-odds=0.8/caution=0.8/overkill=3/massing*3", {.warmth = 10}},
    {"quill", "garrison-bar=100000/war-chest*2/massing*3", {.gratitude = 2}},
    {"tessera", "stand=0.2/nerve=0.8/massing*2/odds=0.9", {.quirk = Quirk::keeps_guards, .resentment = 1.3F}},
    {"rook", "prey=1/massing*3/goodwill=0.15", {.quirk = Quirk::fights_smallest, .warmth = -10}},
    {"sable",
     "odds=0.9/overkill=3/massing*2/goodwill=1",
     {.quirk = Quirk::strikes_weak, .warmth = 20, .resentment = 0.6F, .fickle_after = 10}},
};

}  // namespace

const Manner& manner_of(std::string_view character) {
    static const Manner ordinary;
    static const std::map<std::string_view, Manner> manners = [] {
        std::map<std::string_view, Manner> all;
        for (const MannerRow& row : manner_rows) all[row.character] = {or_fail(parse_tweaks(row.habits)), row.temper};
        return all;
    }();
    const auto found = manners.find(character);
    return found == manners.end() ? ordinary : found->second;
}

}  // namespace brawl::ai
