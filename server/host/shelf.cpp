#include "server/host/shelf.hpp"

#include "server/host/clock.hpp"
#include "server/host/match.hpp"
#include "server/store/archive.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::host {
namespace {

std::unexpected<v1::Refusal> refuse_damaged(const Game& game) {
    return refuse_as(
        v1::Refusal::DAMAGED,
        fmt::format("The saved data of game {} is damaged. The server's host can restore a backup.", game.id()));
}

Game& take_up(House& house, const store::GameRecord& record) {
    Game& game = house.games[record.id];
    game.saved.set_id(record.id);
    house.touch(game);
    if (auto saved = store::read_record(record)) {
        game.saved = std::move(*saved);
        return game;
    }
    game.saved.set_state(v1::GAME_STATE_PAUSED);
    game.saved.mutable_settings()->set_name("A damaged game");
    game.damaged = true;
    house.log(game, "damaged: its record is unreadable");
    return game;
}

Match load_match(House& house, const Game& game, const std::optional<record::Foundation>& ahead) {
    const auto turn = static_cast<Turn>(game.saved.turn());
    const auto foundation = ahead ? *ahead : store::read_foundation(house.database, game.id());
    auto stored = store::Archive(house.database, game.id(), foundation).turn(turn);
    if (!stored || stored->state.turn != turn || stored->state.seat_count() != game.saved.seats_size() ||
        stored->state.outcome.has_value() != game.is_over()) {
        throw store::Damaged(fmt::format("turn {} is missing or does not fit", turn));
    }

    Match match = open_match(std::move(stored->state), stored->cause);
    match.turn_began = house.now();
    for (const auto& [seat, bytes] : house.database.drafts(game.id(), turn)) {
        if (index(seat) >= match.seats.size()) continue;
        // A draft that is damaged, or that a later release refuses, costs that draft and not the game.
        v1::Orders message;
        if (!wire::parse_message(bytes, message)) continue;
        SeatTurn& part = match.seats[index(seat)];
        if (auto orders = wire::decode(message); orders && check_orders(*part.view, *orders)) part.draft = *orders;
    }
    return match;
}

}  // namespace

void resume_games(House& house) {
    for (const auto& record : house.database.unfinished_games()) allow_for_restart(house, take_up(house, record));
}

std::expected<Game*, v1::Refusal> find_game(House& house, GameId id) {
    if (const auto found = house.games.find(id); found != house.games.end()) {
        if (!found->second.deleted) return &found->second;
    } else if (auto bytes = house.database.game(id)) {
        return &take_up(house, {.id = id, .bytes = std::move(*bytes)});
    }
    return refuse_as(v1::Refusal::NOT_FOUND, fmt::format("There is no game {} on this server.", id));
}

bool is_slow_to_load(const Game& game) {
    return !game.contents && !game.damaged && !game.in_lobby() && lane_for(game.saved) == Lane::heavy;
}

std::optional<record::Foundation> read_ahead(const std::filesystem::path& database_file, GameId id) {
    try {
        store::Database database(database_file, store::Database::Access::read);
        return store::read_foundation(database, id);
    } catch (const std::exception&) {
        // Loading meets the fault again, and reports it.
        return std::nullopt;
    }
}

Verdict load(House& house, Game& game, const std::optional<record::Foundation>& ahead) {
    // Contents get another try, because the fault may have been a passing one, such as a lack of memory.
    if (game.saved.seats().empty()) return refuse_damaged(game);
    house.touch(game);
    if (game.contents) return {};
    try {
        auto contents = std::make_unique<Contents>();
        contents->rules = store::parse_stored<v1::GameRules>(house.database.rules(game.id()));
        for (const auto& bytes : house.database.chat(game.id())) {
            if (v1::SavedChat line; wire::parse_message(bytes, line)) contents->chat.push_back(std::move(line));
        }
        if (!game.in_lobby()) contents->match = load_match(house, game, ahead);
        game.contents = std::move(contents);
        game.damaged = false;
        return {};
    } catch (const std::exception& error) {
        if (!std::exchange(game.damaged, true)) house.log(game, "damaged: " + printable(error.what(), 200));
        return refuse_damaged(game);
    }
}

void save_record(House& house, Game& game) {
    if (!std::exchange(game.unsaved, false) || game.deleted) return;
    house.list_changed = true;
    house.batch.games[game.id()] = {.over = game.is_over(),
                                    .record = game.saved.SerializeAsString(),
                                    .players = game.is_over() ? members_of(game.saved) : std::vector<PlayerId>{}};
}

void shelve(House& house, Game& game) {
    game.contents.reset();
    if (game.is_over() || game.deleted) house.games.erase(game.id());
}

}  // namespace brawl::host
