#include "shared/ai/levels.hpp"

#include "shared/ai/tweak.hpp"
#include "shared/game/refusal.hpp"

namespace brawl::ai {
namespace {

/// One ruleset forgives more than another, and rewards other habits, so the levels are set for each kind.
enum class Family : std::uint8_t { conquest, frontier, odyssey };

Family family_of(const Ruleset& rules) {
    if (has_odyssey_systems(rules)) return Family::odyssey;
    return rules.treasury.enabled || rules.research.enabled ? Family::frontier : Family::conquest;
}

/// By family, for ensign, lieutenant and commander: set so that each loses about four duels in five to the next.
constexpr std::array<std::array<float, 3>, 3> follies{{{0.9F, 0.6F, 0.3F}, {0.9F, 0.6F, 0.3F}, {0.9F, 0.6F, 0.3F}}};

Style fallible(Style style, float folly) {
    style.overreach = style.misjudgement = style.lateness = style.fixation = style.distraction = folly;
    style.whim += 2 * folly;
    return style;
}

/// By family, as `brawl-sim tune` printed them.
constexpr std::array<std::string_view, 3> admirals_habits{
    "venture=1/trust=0.8/settle*0.35/thrift*0.5/attack-share*0.72/overkill*1.2/glory*1.2/approach*0.9/massing*0.7",
    "venture=1/trust=0.8/settle*0.35/thrift*0.5/attack-share*0.72/overkill*1.2/glory*1.2/approach*0.9/massing*0.7",
    "venture=1/trust=0.8/settle*0.35/thrift*0.5/attack-share*0.72/overkill*1.2/glory*1.2/approach*0.9/massing*0.7"};

Style seasoned(Style style, Family family) {
    static const std::array habits{or_fail(parse_tweaks(admirals_habits[0])), or_fail(parse_tweaks(admirals_habits[1])),
                                   or_fail(parse_tweaks(admirals_habits[2]))};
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

}  // namespace brawl::ai
