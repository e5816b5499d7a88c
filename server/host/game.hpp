#pragma once

#include <array>
#include <deque>

#include "proto/saved.pb.h"
#include "server/engine/state.hpp"
#include "server/host/client.hpp"
#include "server/store/writer.hpp"

namespace brawl::host {

struct BotMove {
    Orders orders;
    std::string memory;
};

/// One seat's part in the turn being planned.
struct SeatTurn {
    /// Shared with the thread on which its bot thinks.
    std::shared_ptr<const View> view;
    /// What its player has sent.
    std::optional<Orders> draft;
    std::string bot_memory;
    bool bot_asked = false;
    std::optional<BotMove> bot_move;
};

/// A game that has started, at one turn.
struct Match {
    engine::GameState state;
    std::vector<SeatTurn> seats;
    Time turn_began{};
    std::string dice_commitment;
    /// A worker is reading `state` to make the next match.
    bool resolving = false;
    /// Made on first request. Only the archive's thread touches the bytes.
    std::shared_ptr<std::string> replay = std::make_shared<std::string>();
};

/// The large part of a game, in memory only while it is in use.
struct Contents {
    v1::GameRules rules;
    std::deque<v1::SavedChat> chat;
    std::optional<Match> match;
};

struct Game {
    v1::SavedGame saved;
    std::unique_ptr<Contents> contents;
    std::vector<Client*> present;
    /// By seat: since when its player has been missed.
    std::array<std::optional<Time>, max_seats> missed_since;

    /// These rise with every change, so that each client is sent what it lacks.
    std::uint64_t rules_version = 1;
    std::uint64_t info_version = 1;
    bool unsaved = false;
    /// It stays in memory until this batch is on disk.
    store::Mark last_write = 0;
    /// When it next needs attention if nothing else happens.
    std::optional<Time> alarm;
    Allowance password_tries{20, 1};
    int jobs_running = 0;
    bool damaged = false;
    bool deleted = false;

    GameId id() const { return saved.id(); }
    const v1::GameSettings& settings() const { return saved.settings(); }
    bool in_lobby() const { return saved.state() == v1::GAME_STATE_LOBBY; }
    bool is_over() const { return saved.state() == v1::GAME_STATE_OVER; }
    bool is_running() const { return !in_lobby() && !is_over(); }
    bool is_long_turn() const;
    Match& match() { return *contents->match; }
    const Match& match() const { return *contents->match; }

    /// The record, to change it: it will be saved, and those present told.
    v1::SavedGame& edit();
    std::span<const SeatId> seat_ids() const { return first_seats(saved.seats_size()); }
    const v1::SeatInfo& seat(SeatId seat) const { return saved.seats(static_cast<int>(seat)).info(); }
    v1::SavedSeat& edit_record(SeatId seat) { return *edit().mutable_seats(static_cast<int>(seat)); }
    v1::SeatInfo& edit(SeatId seat) { return *edit_record(seat).mutable_info(); }

    /// A seat's number as a client gave it.
    std::optional<SeatId> find_seat(std::uint32_t number) const;
    std::optional<SeatId> seat_of(PlayerId player) const;
    Client* client_of(PlayerId player) const;
    /// Whether anyone for whom it should go on is here: a seated player, or if it is AI only, anyone.
    bool is_attended() const;
};

/// The seat is in the game, and its player rather than an AI gives its orders.
inline bool is_played_by_hand(const v1::SeatInfo& seat) {
    return seat.player() != 0 && !seat.stand_in() && !seat.out();
}

/// `heavy` unless the game is small and its rules are built in: only then is all of its work known to be brief.
Lane lane_for(const v1::SavedGame& game);

/// The seated players and the host.
std::vector<PlayerId> members_of(const v1::SavedGame& game);

}  // namespace brawl::host
