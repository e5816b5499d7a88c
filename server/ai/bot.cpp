#include "server/ai/bot.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "server/ai/classic.hpp"
#include "server/ai/profile.hpp"
#include "shared/game/text.hpp"

namespace brawl::ai {
namespace {

constexpr std::array<std::string_view, 4> levels{"classic", "ensign", "captain", "admiral"};
constexpr std::array<std::string_view, 3> personalities{"raider", "builder", "turtle"};

}  // namespace

std::span<const std::string_view> level_names() {
    return levels;
}

std::span<const std::string_view> personality_names() {
    return personalities;
}

Result<BotSpec> parse_bot(std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const BotSpec bot{keyword(text.substr(0, colon)), keyword(text.substr(std::min(colon + 1, text.size())))};
    if (std::ranges::count(levels, bot.level) == 0)
        return std::unexpected(fmt::format("an AI level is one of {}", fmt::join(levels, ", ")));
    if (!bot.personality.empty() && std::ranges::count(personalities, bot.personality) == 0)
        return std::unexpected(fmt::format("an AI personality is one of {}", fmt::join(personalities, ", ")));
    return bot;
}

Result<Tweak> parse_tweak(std::string_view text) {
    return std::unexpected(fmt::format("an AI has no figure \"{}\"", printable(text)));
}

Profile profile_of(const BotSpec& /*bot*/, std::uint64_t seed, std::span<const Tweak> /*tweaks*/) {
    return {.level = Level::classic, .seed = seed};
}

Orders think(const BotSpec& bot, const View& view, std::uint64_t seed, std::string& memory) {
    return think(profile_of(bot, seed), view, memory);
}

Orders think(const Profile& /*profile*/, const View& view, std::string& memory) {
    if (!view.seat || view.outcome || view.empire.holdings.empty()) return {};
    Orders orders = classic_orders(view, memory);
    // A player who had this seat may have left orders that hold ships back.
    for (const StandingOrder& standing : view.empire.standing) orders.cancelled.push_back(standing.id);
    for (const Holding& holding : view.empire.holdings) {
        if (holding.rally != Rally{}) orders.rallies.push_back({holding.id, {}});
    }
    return orders;
}

}  // namespace brawl::ai
