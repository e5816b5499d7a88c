#include "server/host/storage/loading.hpp"

#include <fmt/format.h>

#include "server/host/play/current_turn.hpp"
#include "server/store/archive.hpp"
#include "shared/game/order_check.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::host {
namespace {

CurrentTurn read_current_turn(store::Database& database, const v1::SavedGame& game) {
    const auto turn = static_cast<Turn>(game.turn());
    auto stored = store::Archive(database, game.id()).turn(turn);
    if (!stored || stored->state.turn != turn || stored->state.seat_count() != game.seats_size() ||
        stored->state.outcome.has_value() != (game.state() == v1::GAME_STATE_OVER)) {
        throw store::Damaged(fmt::format("turn {} is missing or does not fit", turn));
    }

    CurrentTurn current = open_turn(std::move(stored->state), stored->cause);
    for (const auto& [seat, bytes] : database.drafts(game.id(), turn)) {
        if (index(seat) >= current.seats.size()) continue;
        // A draft that is damaged, or that a later release refuses, costs that draft and not the game.
        v1::Orders message;
        if (!wire::parse_message(bytes, message)) continue;
        SeatTurn& part = current.seats[index(seat)];
        if (auto orders = wire::decode(message); orders && check_orders(*part.view, *orders)) part.draft = *orders;
    }
    return current;
}

GameContents read_contents(store::Database& database, const v1::SavedGame& game) {
    GameContents contents{.rules = store::parse_stored<v1::GameRules>(database.rules(game.id()))};
    for (const auto& bytes : database.chat(game.id())) {
        if (v1::SavedChat line; wire::parse_message(bytes, line)) contents.chat.push_back(std::move(line));
    }
    if (game.state() != v1::GAME_STATE_LOBBY) contents.current = read_current_turn(database, game);
    return contents;
}

GameContents read_contents_from(const std::filesystem::path& file, const v1::SavedGame& game) {
    store::Database database(file, store::Database::Access::read);
    return read_contents(database, game);
}

/// A damaged game gets another try, because the fault may have been a passing one, such as a lack of memory.
bool needs_loading(const Game& game) {
    return !game.contents && !game.deleted && !game.saved().seats().empty();
}

bool is_slow_to_load(const Game& game) {
    return !game.in_lobby() && queue_for(game.saved()) == WorkQueue::heavy;
}

void install(Game& game, GameContents contents, Time now) {
    if (!needs_loading(game)) return;
    if (contents.current) contents.current->turn_began = now;
    game.contents = std::make_unique<GameContents>(std::move(contents));
    if (std::exchange(game.damaged, false)) game.edit();
    game.mark_for_update();
}

void load_here(const GameServices& services, Game& game) {
    game.contain_faults(
        [&] { install(game, read_contents(services.games.database(), game.saved()), services.clock.now()); });
}

}  // namespace

bool load(const GameServices& services, Game& game) {
    if (needs_loading(game) && !is_slow_to_load(game)) {
        load_here(services, game);
    } else if (needs_loading(game) && game.jobs_running == 0) {
        services.jobs.run(
            game, WorkQueue::heavy,
            [file = services.games.database_file(), saved = game.saved()](const std::stop_token&) {
                return read_contents_from(file, saved);
            },
            [&services, &game](GameContents contents) { install(game, std::move(contents), services.clock.now()); });
    }
    return check_loaded(game).has_value();
}

Verdict load_then(const GameServices& services, Request& request, const std::vector<Game*>& games,
                  std::function<Verdict(Request&)> then) {
    std::vector<v1::SavedGame> slow;
    for (Game* game : games) {
        if (!needs_loading(*game)) continue;
        if (is_slow_to_load(*game)) {
            slow.push_back(game->saved());
        } else {
            load_here(services, *game);
        }
    }
    if (slow.empty()) return then(request);

    using Readings = std::map<GameId, JobResult<GameContents>>;
    services.jobs.run(
        request, WorkQueue::heavy, games,
        [file = services.games.database_file(), slow = std::move(slow)](const std::stop_token& stop) {
            Readings readings;
            for (const v1::SavedGame& saved : slow) {
                const auto read = [&](const std::stop_token&) { return read_contents_from(file, saved); };
                readings.try_emplace(saved.id(), read, stop);
            }
            return readings;
        },
        [&services, then = std::move(then)](Request& resumed, Readings readings) {
            for (auto& reading : readings) {
                Game& game = services.games.all().at(reading.first);
                if (!needs_loading(game)) continue;
                game.contain_faults([&] { install(game, reading.second.get(), services.clock.now()); });
            }
            return then(resumed);
        });
    return {};
}

Verdict check_loaded(const Game& game) {
    if (game.deleted) return refuse_as(v1::Refusal::NOT_FOUND, "The game has been deleted.");
    if (game.contents && !game.damaged) return {};
    return refuse_as(v1::Refusal::DAMAGED, damage_notice(game));
}

}  // namespace brawl::host
