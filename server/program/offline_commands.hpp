#pragma once

#include "server/alerts/webhook.hpp"
#include "server/app/data_folder.hpp"

// The management commands that only read the data folder, and so work whether or not its server is running.
namespace brawl::app {

void print_invite(const wire::Invite& invite, bool json);
Result<> print_invite(const DataFolder& folder, bool json);
Result<> print_games(const DataFolder& folder, bool json);
Result<> export_replay(const DataFolder& folder, store::GameId game, const std::filesystem::path& file);
Result<> back_up(const DataFolder& folder, const std::filesystem::path& copy);

Result<> test_webhook(const std::optional<alerts::Webhook>& webhook);

}  // namespace brawl::app
