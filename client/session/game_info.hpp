#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/session/pace.hpp"
#include "shared/game/units.hpp"

// What a server tells of its games and players, as the screens read it. All text is safe to show, and every seat that
// is named exists. proto/lobby.proto explains each field. A player id of 0 is no one.
namespace brawl::client {

enum class GamePhase : std::uint8_t { lobby, playing, paused, over };

/// One game of a server's list.
struct GameSummary {
    std::uint64_t id = 0;
    std::string name;
    GamePhase phase{};
    Turn turn = 0;
    std::string ruleset;
    int seats = 0;
    std::vector<std::string> players;
    std::uint32_t turn_seconds = 0;
    bool has_password = false;
    bool allow_spectators = false;
    bool ai_only = false;
    bool yours = false;
    bool your_turn = false;
    Date changed_at;
    bool damaged = false;
    bool over_days = false;
    std::optional<Date> deadline;
    std::vector<std::string> waiting_for;
    std::vector<std::string> winners;
    int seat_requests = 0;
    bool asked_for_seat = false;
    bool watched = false;
    std::string challenge;
};

using GameList = std::vector<GameSummary>;

struct GameSettings {
    std::string name;
    std::string ruleset;
    bool custom_ruleset = false;
    /// As chosen: 0 and empty stand for the ruleset's.
    int stars_per_seat = 0;
    std::string layout;
    std::string map_name;
    Pace pace;
    std::uint32_t pace_ms = 0;
    bool has_password = false;
    bool allow_spectators = false;
    bool officers_off = false;
    bool ai_only = false;
    /// Its id, in a challenge.
    std::string challenge;
};

struct GameSeat {
    /// 0 for a free seat in the lobby, and an AI's afterwards.
    std::uint64_t player = 0;
    std::string name;
    std::string ai;
    int team = 0;
    bool ready = false;
    bool connected = false;
    bool stand_in = false;
    bool out = false;
    std::string people;
    /// The key of the rival who plays it, or in a lobby will if it stays free.
    std::string character;
    std::optional<Date> away_until;
    /// 0 where the server has not noted it.
    Turn out_in_turn = 0;
    /// These two once the game is over.
    Points production = 0;
    int ships = 0;

    bool has_player() const { return player != 0; }
};

/// Someone in the game who has no seat.
struct Guest {
    std::uint64_t player = 0;
    std::string name;
    bool wants_seat = false;
    std::optional<SeatId> wanted_seat;
    bool absent = false;
    std::optional<SeatId> invited_by;
    bool shares_view = false;
};

/// How the seated players have fared in the games that at least two of them finished together.
struct Score {
    struct Entry {
        SeatId seat{};
        int games = 0;
        int wins = 0;
        /// One for each entry.
        std::vector<int> wins_over;
        int streak = 0;
    };

    int games = 0;
    int won_by_none = 0;
    /// The most wins first. Empty until they have finished a game, and while one runs.
    std::vector<Entry> entries;
};

/// All about a game but its galaxy.
struct GameInfo {
    std::uint64_t id = 0;
    GamePhase phase{};
    Turn turn = 0;
    GameSettings settings;
    std::vector<GameSeat> seats;
    std::vector<Guest> guests;
    std::uint64_t host = 0;
    std::optional<SeatId> your_seat;
    std::string dice_commitment;
    std::string dice_key;
    std::uint64_t rematch = 0;
    bool seats_closed = false;
    bool finishing = false;
    bool practice = false;
    bool can_go_back = false;
    Score score;

    int seat_count() const { return static_cast<int>(seats.size()); }
    int player_count() const { return static_cast<int>(std::ranges::count_if(seats, &GameSeat::has_player)); }
    /// Null for a guest.
    const GameSeat* own() const { return your_seat ? &seats[index(*your_seat)] : nullptr; }
};

/// The turns that passed without the player.
struct Absence {
    Turn last_seen_turn = 0;
    std::vector<Turn> stand_in_turns;
};

struct ReplayPart {
    std::string data;
    /// The size of the whole file.
    std::uint64_t total = 0;
};

/// The answer to a command of the server's manager.
struct Managed {
    struct Player {
        std::uint64_t id = 0;
        std::string name;
        bool connected = false;
        bool banned = false;
    };

    std::string summary;
    std::vector<Player> players;
};

}  // namespace brawl::client
