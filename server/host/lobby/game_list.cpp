#include "server/host/lobby/game_list.hpp"

#include "server/host/lobby/guests.hpp"
#include "server/store/archive.hpp"
#include "shared/game/text.hpp"

namespace brawl::host {
namespace {

constexpr Time list_interval = std::chrono::seconds(1);
/// A round of 1,000 followers takes about a second.
constexpr int followers_a_step = 4;
constexpr Time step_interval{3};
constexpr int max_listed_others = 200;
constexpr int max_listed_finished = 50;

bool belongs_to(const v1::SavedGame& game, PlayerId player) {
    return game.host() == player ||
           std::ranges::any_of(game.seats(), [&](const auto& seat) { return seat.info().player() == player; });
}

/// It comes first in the player's list.
bool concerns(const v1::SavedGame& game, PlayerId player) {
    const v1::SavedGuest& guest = guest_of(game, player);
    return belongs_to(game, player) || guest.watched() || guest.has_request();
}

/// Only for those whom it concerns, so that a turn in one game does not change everyone's list.
void describe_progress(const v1::SavedGame& game, PlayerId reader, v1::GameSummary& summary) {
    const bool running = game.state() == v1::GAME_STATE_PLAYING || game.state() == v1::GAME_STATE_PAUSED;
    if (game.has_deadline()) summary.set_deadline(game.due_at());
    for (const SeatId seat : awaited_seats(game))
        summary.add_waiting_for(game.seats(static_cast<int>(seat)).info().name());
    *summary.mutable_winners() = game.winners();
    summary.set_asked_for_seat(running && guest_of(game, reader).has_request());
    summary.set_watched(guest_of(game, reader).watched());
    if (running && game.host() == reader) {
        summary.set_seat_requests(std::ranges::count_if(game.guests(), &v1::SavedGuest::has_request));
    }
}

v1::GameSummary summary_of(const v1::SavedGame& game, PlayerId reader) {
    v1::GameSummary summary;
    summary.set_id(game.id());
    summary.set_name(game.settings().name());
    summary.set_state(game.state());
    summary.set_turn(game.turn());
    summary.set_ruleset(game.settings().ruleset());
    summary.set_challenge(game.settings().challenge());
    summary.set_seats(game.seats_size());
    summary.set_turn_seconds(game.settings().turn_seconds());
    summary.set_has_password(game.settings().has_password());
    summary.set_allow_spectators(game.settings().allow_spectators());
    summary.set_ai_only(game.settings().ai_only());
    summary.set_yours(belongs_to(game, reader));
    summary.set_changed_at(game.changed_at());
    summary.set_over_days(game.settings().over_days());
    if (concerns(game, reader)) describe_progress(game, reader, summary);
    for (const auto& saved : game.seats()) {
        const v1::SeatInfo& seat = saved.info();
        if (seat.player() != 0) summary.add_players(seat.name());
        if (seat.player() == reader) {
            summary.set_your_turn(game.state() == v1::GAME_STATE_PLAYING && !seat.out() && !seat.ready() &&
                                  seat.away_until() == 0);
        }
    }
    return summary;
}

std::size_t digest_of(const v1::ServerMessage& list) {
    return std::hash<std::string>{}(list.SerializeAsString());
}

}  // namespace

GameList::GameList(const GameCache& games, store::Database& database, Log& log)
    : games_(games), database_(database), log_(log) {
    for (const auto& [id, game] : games.all()) note_change(game);
}

void GameList::note_change(const Game& game) {
    changed_ = true;
    remove_from_index(game.id());
    if (game.is_over() || game.deleted) {
        std::erase_if(lately_finished_, [&](GameId id) { return !games_.all().contains(id); });
        lately_finished_.insert(game.id());
        return;
    }
    (game.in_lobby() ? lobbies_ : running_)[game.id()] = &game;
    std::vector<PlayerId>& players = indexed_under_[game.id()] = members_of(game.saved());
    for (const v1::SavedGuest& guest : game.saved().guests()) players.push_back(guest.player());
    for (const PlayerId player : players) by_player_[player][game.id()] = &game;
}

void GameList::remove_from_index(GameId id) {
    lobbies_.erase(id);
    running_.erase(id);
    const auto indexed = indexed_under_.extract(id);
    if (!indexed) return;
    for (const PlayerId player : indexed.mapped()) {
        GameIndex& own = by_player_[player];
        own.erase(id);
        if (own.empty()) by_player_.erase(player);
    }
}

/// A fault in old records must not keep anyone from their running games, or end the server when it updates a follower.
std::vector<store::GameRecord> GameList::finished_games_of(PlayerId reader) {
    try {
        return database_.finished_games_of(reader, max_listed_finished);
    } catch (const std::exception& error) {
        log_.write(Log::Topic::faults, "the finished games cannot be listed: " + printable(error.what(), 200));
        return {};
    }
}

void GameList::add_unfinished(PlayerId reader, v1::GameList& list) const {
    const auto add = [&](const Game& game) {
        (*list.add_games() = summary_of(game.saved(), reader)).set_damaged(game.damaged);
    };
    if (const auto own = by_player_.find(reader); own != by_player_.end()) {
        for (const auto& [id, game] : own->second) {
            if (concerns(game->saved(), reader)) add(*game);
        }
    }
    const int most = list.games_size() + max_listed_others;
    for (const GameIndex* others : {&lobbies_, &running_}) {
        for (auto other = others->begin(); other != others->end() && list.games_size() < most; ++other) {
            if (!concerns(other->second->saved(), reader)) add(*other->second);
        }
    }
}

void GameList::add_finished(PlayerId reader, v1::GameList& list) {
    std::map<GameId, v1::SavedGame, std::greater<>> finished;
    for (const auto& record : finished_games_of(reader)) {
        if (auto saved = store::read_record(record)) finished[record.id] = std::move(*saved);
    }
    for (const GameId id : lately_finished_) {
        const auto game = games_.all().find(id);
        if (game == games_.all().end()) continue;
        if (game->second.deleted) {
            finished.erase(id);
        } else if (concerns(game->second.saved(), reader)) {
            finished[id] = game->second.saved();
        }
    }
    for (const auto& [id, saved] : finished) *list.add_games() = summary_of(saved, reader);
}

v1::ServerMessage GameList::list_for(PlayerId reader) {
    v1::ServerMessage message;
    add_unfinished(reader, *message.mutable_game_list());
    add_finished(reader, *message.mutable_game_list());
    return message;
}

Verdict GameList::answer(Request& request, const v1::ListGames& message) {
    Client& client = request.client();
    v1::ServerMessage list = list_for(client.player);
    client.follows_list = message.follow();
    if (message.follow()) followers_[client.id] = {.client = client.weak_from_this(), .sent = digest_of(list)};
    request.reply(std::move(list));
    return {};
}

std::optional<Time> GameList::update_followers(const ServerClock& clock) {
    const Time now = clock.now();
    if (!next_follower_) {
        if (!changed_ || followers_.empty()) return std::nullopt;
        if (now < next_round_) return next_round_;
        changed_ = false;
        next_round_ = now + list_interval;
        next_follower_ = ClientId{};
    } else if (now < next_step_) {
        return next_step_;
    }
    auto follower = followers_.lower_bound(*next_follower_);
    for (int served = 0; served < followers_a_step && follower != followers_.end();) {
        const auto client = follower->second.client.lock();
        if (!client || !client->follows_list) {
            follower = followers_.erase(follower);
            continue;
        }
        const v1::ServerMessage list = list_for(client->player);
        const std::size_t digest = digest_of(list);
        if (std::exchange(follower->second.sent, digest) != digest) client->send(list);
        ++follower;
        ++served;
    }
    if (follower == followers_.end()) {
        next_follower_.reset();
        return changed_ ? std::optional(next_round_) : std::nullopt;
    }
    next_follower_ = follower->first;
    // From the end of this step, so that on a slow machine too the events between steps have the thread to themselves.
    next_step_ = clock.now() + step_interval;
    return next_step_;
}

}  // namespace brawl::host
