#pragma once

#include <fmt/format.h>
#include <mutex>

#include <array>
#include <deque>
#include <set>

#include "proto/chronicle.pb.h"
#include "proto/saved.pb.h"
#include "server/engine/state.hpp"
#include "server/host/core/client.hpp"
#include "server/host/core/log.hpp"
#include "server/host/core/server_clock.hpp"
#include "server/host/core/verdict.hpp"
#include "server/store/writer.hpp"
#include "shared/game/chronicle.hpp"

namespace brawl::store {
class ReplayDownload;
}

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
    /// The pings that its bot has had in this turn.
    int pleas = 0;
};

/// Written on a worker: as the turns resolve in a heavy game, and otherwise once it is asked for.
struct KeptChronicle {
    /// For the host's thread alone: a job is adding the latest turns.
    bool catching_up = false;
    /// For the rest.
    std::mutex mutex;
    ChronicleWriter writer;
    v1::Chronicle message;
};

/// The turn that a started game is at.
struct CurrentTurn {
    engine::GameState state;
    std::vector<SeatTurn> seats;
    Time turn_began{};
    std::string dice_commitment;
    /// A worker is reading `state` to make the next turn.
    bool resolving = false;
    /// Made on first request.
    std::shared_ptr<store::ReplayDownload> replay;
};

/// The large part of a game, in memory only while it is in use.
struct GameContents {
    v1::GameRules rules;
    std::deque<v1::SavedChat> chat;
    std::optional<CurrentTurn> current;
    std::shared_ptr<KeptChronicle> chronicle = std::make_shared<KeptChronicle>();
};

/// What the present event has done, which the host saves and publishes when the event ends.
struct PendingChanges {
    store::Batch batch;
    std::set<GameId> games;
};

/// Each way of changing a game marks it, so that the host updates it when the present event ends.
class Game {
public:
    Game(v1::SavedGame saved, PendingChanges& changes, Log& log, const ServerClock& clock)
        : saved_(std::move(saved)), changes_(changes), log_(log), clock_(clock) {}

    const v1::SavedGame& saved() const { return saved_; }
    GameId id() const { return saved_.id(); }
    const v1::GameSettings& settings() const { return saved_.settings(); }
    bool in_lobby() const { return saved_.state() == v1::GAME_STATE_LOBBY; }
    bool is_over() const { return saved_.state() == v1::GAME_STATE_OVER; }
    bool is_running() const { return !in_lobby() && !is_over(); }
    bool is_over_days() const { return settings().over_days() && !settings().ai_only(); }
    const ServerClock& clock() const { return clock_; }
    CurrentTurn& current() { return *contents->current; }
    const CurrentTurn& current() const { return *contents->current; }

    /// The record, to change it: it will be saved, and those present told.
    v1::SavedGame& edit();
    void set_rules(v1::GameRules rules);
    /// The batch, to add this game's rows to it.
    store::Batch& writes();
    /// For a change that those present see and that is not saved, such as who is here.
    void mark_info_changed();
    /// For when nothing has changed, but something may be due.
    void mark_for_update() { changes_.games.insert(id()); }
    /// Adds the record to the batch if it has changed, and says whether it had.
    bool save_record();

    void log(const std::string& line, Log::Topic topic = Log::Topic::games) const;
    /// Sends everyone away and stops the game, until someone enters it and it loads afresh.
    void mark_damaged(const std::string& cause);
    /// Calls `step`, so that an exception in it damages this game and no other.
    void contain_faults(const std::function<void()>& step);

    std::span<const SeatId> seat_ids() const { return first_seats(saved_.seats_size()); }
    const v1::SavedSeat& record(SeatId seat) const { return saved_.seats(static_cast<int>(seat)); }
    const v1::SeatInfo& seat(SeatId seat) const { return record(seat).info(); }
    v1::SavedSeat& edit_record(SeatId seat) { return *edit().mutable_seats(static_cast<int>(seat)); }
    v1::SeatInfo& edit(SeatId seat) { return *edit_record(seat).mutable_info(); }

    /// A seat's number as a client gave it.
    std::optional<SeatId> find_seat(std::uint32_t number) const;
    std::optional<SeatId> seat_of(PlayerId player) const;
    Client* client_of(PlayerId player) const;
    /// Whether anyone for whom it should go on is here: a seated player, or if it is AI only, anyone.
    bool is_attended() const;

    /// These rise with every change, so that each client is sent what it lacks.
    std::uint64_t rules_version() const { return rules_version_; }
    std::uint64_t info_version() const { return info_version_; }

    std::unique_ptr<GameContents> contents;
    std::vector<Client*> present;
    /// By seat: since when its player has been missed.
    std::array<std::optional<Time>, max_seats> missed_since;
    /// The finished game whose rematch this is, once that has been in memory.
    GameId rematch_of = 0;
    /// If it has ended since it came into memory, in which case the database may not have them yet.
    std::vector<store::ResultRow> results;
    /// It stays in memory until this batch is on disk.
    store::Mark last_write = 0;
    /// When it next needs an update if nothing else happens.
    std::optional<Time> alarm;
    /// Since when it has had no player left in it, and none looking on.
    std::optional<Time> deserted_since;
    TokenBucket password_tries{20, 1};
    /// For alerts that someone could set off at will.
    TokenBucket posts{5, 1.0 / 600};
    int jobs_running = 0;
    bool told_of_low_room = false;
    bool damaged = false;
    bool deleted = false;

private:
    v1::SavedGame saved_;
    PendingChanges& changes_;
    Log& log_;
    const ServerClock& clock_;
    std::uint64_t rules_version_ = 1;
    std::uint64_t info_version_ = 1;
    bool unsaved_ = false;
};

/// Takes a client out of its game, whose seat stays, and gives the message that tells it so.
[[nodiscard]] v1::ServerMessage take_out(Client& client);
/// The same unasked, and tells it why.
void send_away(Client& client, const std::string& reason);

/// What players are told of a damaged game.
std::string damage_notice(const Game& game);

/// The seat is in the game, and its player rather than an AI gives its orders.
inline bool is_played_by_hand(const v1::SeatInfo& seat) {
    return seat.player() != 0 && !seat.stand_in() && !seat.out();
}

/// Where the game is loaded and its bots think, by its size. In a lobby: where its galaxy is drawn.
WorkQueue queue_for(const v1::SavedGame& game);

/// The seats whose orders the turn waits for.
std::vector<SeatId> awaited_seats(const v1::SavedGame& game);

/// The seated players and the host.
std::vector<PlayerId> members_of(const v1::SavedGame& game);

}  // namespace brawl::host
