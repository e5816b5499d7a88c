#pragma once

#include <functional>

#include "shared/ai/bot.hpp"
#include "shared/ai/levels.hpp"
#include "shared/ai/rivals/manner.hpp"
#include "shared/ai/tweak.hpp"

// A bot in full detail, for the arena and tests.
namespace brawl::ai {

struct Board;
struct Campaign;

/// What the tuner may give an admiral.
struct Training {
    /// In place of its own.
    const Network* network = nullptr;
    /// Sees each turn's board, and the planner's draft.
    std::function<void(const Board&, const Campaign&, Turn)> watcher;
};

struct Profile {
    Level level = Level::captain;
    Style style;
    Temper temper;
    std::uint64_t seed = 0;
    Training training;
};

/// A level that this release does not know plays as a captain.
Profile profile_of(const BotSpec& bot, const Ruleset& rules, std::uint64_t seed, std::span<const Tweak> tweaks = {});

/// It plays to the end: conceding is left to the caller.
Orders think(const Profile& profile, const View& view, std::string& memory);

}  // namespace brawl::ai
