#include "server/store/archive.hpp"

#include <fmt/format.h>

#include "server/record/replay_writer.hpp"
#include "shared/game/refusal.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::store {

std::optional<v1::SavedGame> read_record(const GameRecord& record) {
    v1::SavedGame game;
    const bool sound = wire::parse_message(record.bytes, game) && game.id() == record.id &&
                       v1::GameState_IsValid(game.state()) && game.seats_size() >= min_seats &&
                       game.seats_size() <= max_seats;
    return sound ? std::optional(std::move(game)) : std::nullopt;
}

record::Foundation read_foundation(Database& database, GameId game) {
    return or_damaged(record::decode_foundation(database.foundation(game)));
}

std::optional<StoredTurn> Archive::turn(Turn turn) {
    const auto row = database_.turn(game_, turn);
    if (!row) return std::nullopt;
    return StoredTurn{.state = or_damaged(record::decode_state(row->state, foundation_)),
                      .cause = parse_stored<v1::SavedTurn>(row->cause)};
}

Result<std::string> make_replay(Database& database, GameId game, const std::stop_token& stop) {
    const auto bytes = database.game(game);
    if (!bytes) return refuse("There is no game {}.", game);
    const auto saved = read_record({.id = game, .bytes = *bytes});
    if (!saved) throw Damaged("its record is unreadable");
    if (saved->state() != v1::GAME_STATE_OVER) {
        return refuse("Game {} is not over, and a replay would show what is hidden.", game);
    }

    Archive archive(database, game);
    const auto read = [&](Turn turn) {
        auto stored = archive.turn(turn);
        if (!stored) throw Damaged(fmt::format("turn {} is missing", turn));
        return std::move(*stored);
    };
    std::vector<std::string> names;
    for (const auto& seat : saved->seats()) names.push_back(seat.info().name());
    const StoredTurn start = read(1);
    record::ReplayWriter writer(start.state, saved->settings().name(), names);
    for (Turn turn = 2; std::cmp_less_equal(turn, saved->turn()); ++turn) {
        if (stop.stop_requested()) return std::unexpected("The server is stopping.");
        const StoredTurn stored = read(turn);
        std::vector<Orders> orders;
        for (const auto& message : stored.cause.orders()) orders.push_back(or_damaged(wire::decode(message)));
        writer.add_turn(orders, stored.state);
    }
    return writer.finish();
}

}  // namespace brawl::store
