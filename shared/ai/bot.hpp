#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "shared/game/view.hpp"

namespace brawl::ai {

/// A bot as users name it: a level, with a personality or a rival after a colon if wanted (`admiral:raider`).
struct BotSpec {
    std::string level;
    /// Empty leaves the choice to the seed.
    std::string personality;

    bool operator==(const BotSpec&) const = default;
};

/// Weakest first.
std::span<const std::string_view> level_names();
std::span<const std::string_view> personality_names();
Result<BotSpec> parse_bot(std::string_view text);

/// One turn's orders, which pass `check_orders`. They depend on the arguments alone, so any thread may call this.
/// `memory` is what the bot left there last turn; it also starts well from an empty or stale one.
Orders think(const BotSpec& bot, const View& view, std::uint64_t seed, std::string& memory);

}  // namespace brawl::ai
