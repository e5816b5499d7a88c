#pragma once

#include "server/app/data_folder.hpp"

// The management commands that talk to the running server, over its own protocol and with the folder's manager key.
// A player is given by id, or by name if only one has it.
namespace brawl::app {

enum class Sanction : std::uint8_t { remove, ban, unban };

Result<> check_health(const DataFolder& folder, bool json);
Result<> print_players(const DataFolder& folder, bool json);
Result<> hand_seat(const DataFolder& folder, store::GameId game, int seat_from_1, const std::string& player);
Result<> sanction(const DataFolder& folder, Sanction kind, const std::string& player);
Result<> replace_invite(const DataFolder& folder, bool json);

}  // namespace brawl::app
