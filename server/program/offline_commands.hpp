#pragma once

#include "server/app/server.hpp"

// The management commands that work on the data folder itself, and so need no running server.
namespace brawl::app {

void print_invite(const wire::Invite& invite, bool json);
Result<> print_invite(const DataFolder& folder, bool json);
/// If no server has left an invite in the folder, the one that these settings would give.
Result<> print_invite_for(const ServerSettings& settings, bool json);
Result<> print_games(const DataFolder& folder, bool json);
Result<> export_replay(const DataFolder& folder, store::GameId game, const std::filesystem::path& file);
Result<> back_up(const DataFolder& folder, const std::filesystem::path& copy);
Result<> accept_loss(const DataFolder& folder);

Result<> test_webhook(const std::optional<alerts::Webhook>& webhook);

}  // namespace brawl::app
