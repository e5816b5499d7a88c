#pragma once

#include "shared/ai/bot.hpp"
#include "shared/ai/levels.hpp"
#include "shared/ai/rivals/manner.hpp"
#include "shared/ai/tweak.hpp"

// A bot in full detail, for the arena and tests.
namespace brawl::ai {

struct Profile {
    Level level = Level::captain;
    Style style;
    Temper temper;
    std::uint64_t seed = 0;
};

/// A level that this release does not know plays as a captain.
Profile profile_of(const BotSpec& bot, const Ruleset& rules, std::uint64_t seed, std::span<const Tweak> tweaks = {});

Orders think(const Profile& profile, const View& view, std::string& memory);

}  // namespace brawl::ai
