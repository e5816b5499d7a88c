#pragma once

#include "proto/saved.pb.h"
#include "server/record/state_codec.hpp"
#include "server/store/database.hpp"
#include "shared/wire/parsing.hpp"

// Stored games, read back as game types. Whatever cannot be read throws `Damaged`.
namespace brawl::store {

template <class T>
T or_damaged(Result<T> result) {
    if (!result) throw Damaged(result.error());
    return std::move(*result);
}

template <class Message>
Message parse_stored(std::string_view bytes) {
    Message message;
    if (!wire::parse_message(bytes, message)) throw Damaged("a stored record is unreadable");
    return message;
}

/// Nothing if it is damaged.
std::optional<v1::SavedGame> read_record(const GameRecord& record);

/// Most of the work of opening a large game, because it lays out the galaxy.
record::Foundation read_foundation(Database& database, GameId game);

struct StoredTurn {
    engine::GameState state;
    v1::SavedTurn cause;
};

/// The turns of one game that has started.
class Archive {
public:
    Archive(Database& database, GameId game) : Archive(database, game, read_foundation(database, game)) {}
    Archive(Database& database, GameId game, record::Foundation foundation)
        : database_(database), game_(game), foundation_(std::move(foundation)) {}

    /// Nothing if the game has not reached this turn.
    std::optional<StoredTurn> turn(Turn turn);

private:
    Database& database_;
    GameId game_;
    record::Foundation foundation_;
};

}  // namespace brawl::store
