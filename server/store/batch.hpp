#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "shared/game/units.hpp"

namespace brawl::store {

using GameId = std::uint64_t;
using PlayerId = std::uint64_t;

/// A game keeps this many of its latest lines of chat.
inline constexpr std::size_t kept_chat_lines = 500;

struct GameRow {
    bool over = false;
    /// A `SavedGame`.
    std::string record;
    /// Once it is over: those in whose lists it appears.
    std::vector<PlayerId> players;
};

struct TurnRow {
    /// The state in which this turn is planned.
    std::string state;
    /// A `SavedTurn`.
    std::string cause;

    bool operator==(const TurnRow&) const = default;
};

/// Past turns in a row, packed together.
struct TurnBlock {
    GameId game = 0;
    Turn first = 0;
    Turn last = 0;
    std::string packed;
    /// From another game, so that it takes the place of no rows.
    bool copied = false;
};

struct DraftRow {
    Turn turn = 0;
    /// An `Orders` message.
    std::string orders;
};

struct PlayerRow {
    PlayerId id = 0;
    /// The SHA-256 of the identity key. The key itself is never stored.
    std::string key_hash;
    std::string name;
    bool banned = false;
    /// In seconds since 1970; 0 if it is not known.
    std::int64_t last_seen = 0;
};

/// How a game with other players ended for one of them. It outlives the game.
struct ResultRow {
    PlayerId player = 0;
    GameId game = 0;
    bool won = false;
};

struct Counters {
    /// How long the server has run, over all of its starts.
    std::chrono::milliseconds clock{};
    GameId last_game = 0;
};

/// Writes that reach the disk together or not at all. A later write to a row replaces an earlier one, so a batch that
/// waits for a full disk does not grow with every revised draft.
struct Batch {
    std::map<GameId, GameRow> games;
    /// A `GameRules` message.
    std::map<GameId, std::string> rules;
    std::map<GameId, std::string> foundations;
    std::map<std::pair<GameId, Turn>, TurnRow> turns;
    std::map<std::pair<GameId, SeatId>, DraftRow> drafts;
    /// A `SavedChat`, by game and number.
    std::map<std::pair<GameId, std::uint64_t>, std::string> chat;
    std::map<PlayerId, PlayerRow> players;
    std::vector<ResultRow> results;
    /// Each takes the place of its turns' own rows.
    std::vector<TurnBlock> blocks;
    std::vector<GameId> deleted;
    std::optional<Counters> counters;

    bool empty() const;
    void add(Batch later);
    /// Drops the deletions, once they have been written ahead of the rest, and all that it holds of those games.
    void forget_deleted();
};

}  // namespace brawl::store
