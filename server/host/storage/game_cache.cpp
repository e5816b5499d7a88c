#include "server/host/storage/game_cache.hpp"

#include <fmt/format.h>

#include "server/store/archive.hpp"

namespace brawl::host {

GameCache::GameCache(std::filesystem::path file, store::Database& database, PendingChanges& changes, Log& log,
                     const ServerClock& clock)
    : file_(std::move(file)),
      database_(database),
      changes_(changes),
      log_(log),
      clock_(clock),
      last_id_(database.counters().last_game) {
    for (const auto& record : database_.unfinished_games()) take_up(record);
}

Game* GameCache::in_memory(GameId id) {
    const auto found = games_.find(id);
    return found == games_.end() || found->second.deleted ? nullptr : &found->second;
}

std::expected<Game*, v1::Refusal> GameCache::find(GameId id) {
    if (Game* game = in_memory(id)) return game;
    if (!games_.contains(id)) {
        if (auto bytes = database_.game(id)) return &take_up({.id = id, .bytes = std::move(*bytes)});
    }
    return refuse_as(v1::Refusal::NOT_FOUND, fmt::format("There is no game {} on this server.", id));
}

std::vector<Game*> GameCache::games_of(PlayerId player) {
    std::vector<Game*> games;
    for (auto& [id, game] : games_) {
        if (!game.is_over() && !game.deleted && game.seat_of(player)) games.push_back(&game);
    }
    return games;
}

Game& GameCache::add(v1::SavedGame saved, v1::GameRules rules) {
    saved.set_id(++last_id_);
    Game& game = games_.try_emplace(last_id_, std::move(saved), changes_, log_, clock_).first->second;
    game.contents = std::make_unique<GameContents>();
    game.set_rules(std::move(rules));
    game.edit();
    return game;
}

void GameCache::evict(Game& game) {
    game.contents.reset();
    if (game.is_over() || game.deleted) games_.erase(game.id());
}

Game& GameCache::take_up(const store::GameRecord& record) {
    auto saved = store::read_record(record);
    const bool readable = saved.has_value();
    if (!readable) {
        saved.emplace().set_id(record.id);
        saved->set_state(v1::GAME_STATE_PAUSED);
        saved->mutable_settings()->set_name("A damaged game");
    }
    Game& game = games_.try_emplace(record.id, std::move(*saved), changes_, log_, clock_).first->second;
    game.mark_for_update();
    if (!readable) game.mark_damaged("its record is unreadable");
    return game;
}

}  // namespace brawl::host
