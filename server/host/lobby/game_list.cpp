#include "server/host/lobby/game_list.hpp"

#include "server/store/archive.hpp"
#include "shared/game/text.hpp"

namespace brawl::host {
namespace {

constexpr Time list_interval = std::chrono::seconds(1);
constexpr std::size_t max_listed_others = 200;
constexpr int max_listed_finished = 50;

bool belongs_to(const v1::SavedGame& game, PlayerId player) {
    return game.host() == player ||
           std::ranges::any_of(game.seats(), [&](const auto& seat) { return seat.info().player() == player; });
}

v1::GameSummary summary_of(const v1::SavedGame& game, PlayerId reader) {
    v1::GameSummary summary;
    summary.set_id(game.id());
    summary.set_name(game.settings().name());
    summary.set_state(game.state());
    summary.set_turn(game.turn());
    summary.set_ruleset(game.settings().ruleset());
    summary.set_seats(game.seats_size());
    summary.set_turn_seconds(game.settings().turn_seconds());
    summary.set_has_password(game.settings().has_password());
    summary.set_allow_spectators(game.settings().allow_spectators());
    summary.set_ai_only(game.settings().ai_only());
    summary.set_yours(belongs_to(game, reader));
    summary.set_changed_at(game.changed_at());
    for (const auto& saved : game.seats()) {
        const v1::SeatInfo& seat = saved.info();
        if (seat.player() != 0) summary.add_players(seat.name());
        if (seat.player() == reader) {
            summary.set_your_turn(game.state() == v1::GAME_STATE_PLAYING && !seat.out() && !seat.ready());
        }
    }
    return summary;
}

std::size_t digest_of(const v1::ServerMessage& list) {
    return std::hash<std::string>{}(list.SerializeAsString());
}

}  // namespace

/// A fault in old records must not keep anyone from their running games, or end the server when it updates a follower.
std::vector<store::GameRecord> GameList::finished_games_of(PlayerId reader) {
    try {
        return database_.finished_games_of(reader, max_listed_finished);
    } catch (const std::exception& error) {
        log_.write("the finished games cannot be listed: " + printable(error.what(), 200));
        return {};
    }
}

v1::ServerMessage GameList::list_for(PlayerId reader) {
    std::vector<const Game*> own;
    std::vector<const Game*> others;
    // Those in memory may have ended too recently to be in the store.
    std::map<GameId, v1::SavedGame, std::greater<>> finished;
    for (const auto& [id, game] : games_.all()) {
        if (game.deleted) continue;
        const bool yours = belongs_to(game.saved(), reader);
        if (!game.is_over()) (yours ? own : others).push_back(&game);
        if (game.is_over() && yours) finished[id] = game.saved();
    }
    std::ranges::reverse(own);
    std::ranges::reverse(others);
    std::ranges::stable_partition(others, &Game::in_lobby);
    others.resize(std::min(others.size(), max_listed_others));
    own.insert(own.end(), others.begin(), others.end());
    for (const auto& record : finished_games_of(reader)) {
        if (auto saved = store::read_record(record); saved && !games_.all().contains(record.id)) {
            finished[record.id] = std::move(*saved);
        }
    }

    v1::ServerMessage message;
    v1::GameList& list = *message.mutable_game_list();
    for (const Game* game : own) (*list.add_games() = summary_of(game->saved(), reader)).set_damaged(game->damaged);
    for (const auto& [id, saved] : finished) *list.add_games() = summary_of(saved, reader);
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

std::optional<Time> GameList::update_followers(Time now) {
    if (!changed_ || followers_.empty()) return std::nullopt;
    if (now < next_update_) return next_update_;
    changed_ = false;
    next_update_ = now + list_interval;
    std::erase_if(followers_, [](const auto& each) {
        const auto client = each.second.client.lock();
        return !client || !client->follows_list;
    });
    for (auto& [id, follower] : followers_) {
        const auto client = follower.client.lock();
        const v1::ServerMessage list = list_for(client->player);
        const std::size_t digest = digest_of(list);
        if (std::exchange(follower.sent, digest) != digest) client->send(list);
    }
    return std::nullopt;
}

}  // namespace brawl::host
