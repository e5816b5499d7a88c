#include "shared/ai/bot.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "shared/ai/captain.hpp"
#include "shared/ai/classic.hpp"
#include "shared/ai/profile.hpp"
#include "shared/ai/rivals/concession.hpp"
#include "shared/game/cast.hpp"
#include "shared/game/text.hpp"

namespace brawl::ai {
namespace {

constexpr std::array<std::string_view, 6> levels{"classic", "ensign", "lieutenant", "commander", "captain", "admiral"};

}  // namespace

std::span<const std::string_view> level_names() {
    return levels;
}

std::span<const std::string_view> personality_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> list;
        for (const Personality& personality : personalities()) list.push_back(personality.name);
        return list;
    }();
    return names;
}

Result<BotSpec> parse_bot(std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    BotSpec bot{keyword(text.substr(0, colon)), keyword(text.substr(std::min(colon + 1, text.size())))};
    if (std::ranges::count(levels, bot.level) == 0) {
        return std::unexpected(fmt::format("an AI level is one of {}", fmt::join(levels, ", ")));
    }
    const bool known =
        std::ranges::count(personality_names(), bot.personality) != 0 || find_character(bot.personality) != nullptr;
    if (known || bot.personality.empty()) return bot;
    std::vector<std::string_view> rivals;
    rivals.reserve(whole_cast().size());
    for (const Character& character : whole_cast()) rivals.push_back(character.key);
    return std::unexpected(fmt::format("an AI personality is one of {}, or one of the rivals {}",
                                       fmt::join(personality_names(), ", "), fmt::join(rivals, ", ")));
}

Profile profile_of(const BotSpec& bot, const Ruleset& rules, std::uint64_t seed, std::span<const Tweak> tweaks) {
    Profile profile{.seed = seed};
    if (const auto* level = std::ranges::find(levels, bot.level); level != levels.end()) {
        profile.level = static_cast<Level>(level - levels.begin());
    }
    const auto all = personalities();
    const Character* character = find_character(bot.personality);
    const auto named =
        std::ranges::find(all, character != nullptr ? character->personality : bot.personality, &Personality::name);
    profile.style = (named != all.end() ? *named : all[Dice(seed).below(static_cast<int>(all.size()))]).style;
    const Manner& manner = manner_of(bot.personality);
    for (const Tweak& habit : manner.habits) apply_tweak(profile.style, habit);
    profile.temper = manner.temper;
    profile.style = at_level(profile.style, profile.level, rules);
    for (const Tweak& tweak : tweaks) apply_tweak(profile.style, tweak);
    return profile;
}

Orders think(const BotSpec& bot, const View& view, std::uint64_t seed, std::string& memory) {
    Orders orders = think(profile_of(bot, *view.rules, seed), view, memory);
    orders.concede = concession_of(view);
    return orders;
}

Orders think(const Profile& profile, const View& view, std::string& memory) {
    if (!view.seat || view.outcome || view.empire.holdings.empty()) return {};
    Orders orders;
    if (profile.level == Level::classic) {
        orders = classic_orders(view, memory);
    } else {
        Relations relations = relations_in(view, memory);
        orders = planned_orders(profile, view, relations);
        keep_relations(relations, view, memory);
    }
    // A player who had this seat may have left orders that hold ships back.
    for (const StandingOrder& standing : view.empire.standing) orders.cancelled.push_back(standing.id);
    for (const Holding& holding : view.empire.holdings) {
        if (holding.rally != Rally{}) orders.rallies.push_back({holding.id, {}});
    }
    return orders;
}

}  // namespace brawl::ai
