#pragma once

#include "shared/ai/bot.hpp"
#include "shared/ai/tweak.hpp"

// A bot in full detail, for the arena and tests.
namespace brawl::ai {

enum class Level : std::uint8_t { classic, ensign, lieutenant, commander, captain, admiral };

struct Profile {
    Level level = Level::captain;
    Style style;
    std::uint64_t seed = 0;
};

/// A level that this release does not know plays as a captain.
Profile profile_of(const BotSpec& bot, std::uint64_t seed, std::span<const Tweak> tweaks = {});

Orders think(const Profile& profile, const View& view, std::string& memory);

}  // namespace brawl::ai
