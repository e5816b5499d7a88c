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

/// Each is pushed until it shows in a game, and no further than leaves it about as strong as its personality.
constexpr MannerRow manner_rows[]{
    {"garnet", "ore-worth*4/ore-hoard*2", {.quirk = Quirk::strikes_mines}},
    {"tor", "massing*5/overkill*2/patience*4", {.quirk = Quirk::strikes_in_waves, .warmth = -5}},
    {"zephyr", "longest-strike=5/odds=0.88/guard=0.06", {.quirk = Quirk::strikes_rear}},
    {"halcyon", "massing*2/goodwill=2", {.quirk = Quirk::never_first, .warmth = 25, .resentment = 0.6F}},
    {"sirocco", "venture=10/massing*2", {.warmth = 5}},
    {"chitin", "attack-share=0.85/early-attack-share=0.7/odds=0.9/massing*3", {.warmth = -15}},
    {"vespa", "odds=0.88/massing*2", {.quirk = Quirk::fights_offender, .resentment = 2}},
    {"sibyl", "envy=1", {.quirk = Quirk::fights_largest}},
    {"umbra", "bloodlust=2.5/shun=0/thrift*8/odds=0.9", {.quirk = Quirk::strikes_strong, .warmth = -5}},
    {"augur", "odds=0.5/neutral-odds=0.75/caution=0.7/massing*3", {.warmth = 10}},
    {"quill", "garrison-bar=100000/war-chest*2/massing*3", {.gratitude = 2}},
    {"tessera", "stand=0.1/nerve=0.8/massing*2", {.quirk = Quirk::keeps_guards, .resentment = 1.3F}},
    {"rook", "prey=1/massing*2/goodwill=0.15", {.quirk = Quirk::fights_smallest, .warmth = -10}},
    {"sable",
     "shun=5/odds=0.88/goodwill=1",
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
