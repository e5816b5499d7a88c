#include "server/store/archive.hpp"

#include "shared/wire/limits.hpp"

namespace brawl::store {

std::optional<v1::SavedGame> read_record(const GameRecord& record) {
    v1::SavedGame game;
    const bool sound = wire::parse_message(record.bytes, game) && game.id() == record.id &&
                       v1::GameState_IsValid(game.state()) && game.seats_size() >= min_seats &&
                       game.seats_size() <= max_seats;
    // Release 0.1.0 told such a game by its timer alone.
    if (game.settings().turn_seconds() >= wire::long_turn_seconds) game.mutable_settings()->set_over_days(true);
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

}  // namespace brawl::store
