#include "shared/ai/levels.hpp"

#include "shared/ai/policy/features.hpp"
#include "shared/ai/tweak.hpp"
#include "shared/game/embedded.hpp"
#include "shared/game/refusal.hpp"

namespace brawl {

std::span<const EmbeddedFile> built_in_networks();

}  // namespace brawl

namespace brawl::ai {
namespace {

/// One ruleset forgives more than another, and rewards other habits, so the levels are set for each kind.
enum class Family : std::uint8_t { conquest, frontier, odyssey };

Family family_of(const Ruleset& rules) {
    if (has_odyssey_systems(rules)) return Family::odyssey;
    return rules.treasury.enabled || rules.research.enabled ? Family::frontier : Family::conquest;
}

/// By family, for ensign, lieutenant and commander: set so that each loses about three duels in four to the next.
constexpr std::array<std::array<float, 3>, 3> follies{{{0.89F, 0.6F, 0.3F}, {0.95F, 0.64F, 0.33F}, {1, 0.7F, 0.41F}}};

Style fallible(Style style, float folly) {
    style.overreach = style.misjudgement = style.lateness = style.fixation = style.distraction = folly;
    style.whim += 2 * folly;
    return style;
}

// The admiral's changes to its personality's figures, as `brawl-sim tune` found them.
constexpr std::string_view conquest_habits =
    "venture=1/trust=0.8/settle*0.217/thrift*0.5/overkill*1.2/glory*1.2/approach*0.9/massing*0.49/odds*1.93/"
    "raid*1.67/patience*0.56/spite*0.67/vigilance*0.58/garrison-bar*0.64/garrison-need*1.75/ore-worth*0.6/"
    "early-attack-share*1.1/effort=36000/worlds=5";
constexpr std::string_view frontier_habits =
    "venture=1.59/trust=0.788/settle*0.201/thrift*0.133/overkill*1.34/glory*2.7/mine-fear=0.232/mint=0.641/"
    "war-chest=2340/defence-bar=0.075/wariness=3.78/goodwill=4.04/odds*3.7/neutral-odds*1.11/risk*0.632/"
    "hold-margin*1.35/suspicion*1.2/horizon*2.16/ore-worth*0.561/spite*0.619/envy*0.474/raid*0.838/bloodlust*3.07/"
    "patience*1.56/lure*0.699/vigilance*0.331/early-attack-share*0.855/late-attack*0.737/garrison-bar*0.764/"
    "vacate*0.801/foreboding*1.33/ore-bid*0.668/ore-hoard*1.3/ration*2.18/payback*1.1/relic-worth*0.816/drives*2.56/"
    "sensors*0.356/terraforming*0.282/nerve*1.15/effort=22000";
constexpr std::string_view odyssey_habits =
    "venture=1.58/trust=0.77/settle*0.226/thrift*0.474/overkill*0.668/glory*0.38/approach*1.07/massing*0.844/"
    "odds*1.33/spite*1.6/vigilance*0.45/garrison-bar*14/horizon*0.582/whim=0.05/odyssey-envy*0.573/"
    "beacon-worth*0.559/beacon-lead*2.12/gate-worth*0.565/caution*0.715/discovery-worth*2.01/aether-worth*0.56/"
    "beacon-anchor*2.83/toll*0.869/guard-overkill*2.53/neutral-odds*1.07/early-attack-share*1.65/patience*1.61/"
    "lure*0.911/shun*0.715/guard*0.664/hold-margin*2.62/stand*1.56/suspicion*0.65/vacate*1.07/foreboding*0.908/"
    "ore-worth*0.125/raid*0.77/alarm*0.796/effort=12000";

Style seasoned(Style style, Family family) {
    static const std::array habits{or_fail(parse_tweaks(conquest_habits)), or_fail(parse_tweaks(frontier_habits)),
                                   or_fail(parse_tweaks(odyssey_habits))};
    for (const Tweak& habit : habits[index(family)]) apply_tweak(style, habit);
    return style;
}

}  // namespace

Style at_level(Style style, Level level, const Ruleset& rules) {
    const Family family = family_of(rules);
    if (level == Level::admiral) return seasoned(style, family);
    if (level == Level::classic || level == Level::captain) return style;
    return fallible(style, follies[index(family)][index(level) - index(Level::ensign)]);
}

const Network& admirals_network(const Ruleset& rules) {
    const auto read = [](Family family) {
        return or_fail(parse_network(built_in_networks()[index(family)].text, feature_count));
    };
    static const std::array networks{read(Family::conquest), read(Family::frontier), read(Family::odyssey)};
    return networks[index(family_of(rules))];
}

}  // namespace brawl::ai
