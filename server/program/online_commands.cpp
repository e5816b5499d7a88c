#include "server/program/online_commands.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "server/program/asking.hpp"
#include "server/program/offline_commands.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"

namespace brawl::app {
namespace {

Result<> report(const Result<v1::Managed>& answer) {
    if (!answer) return std::unexpected(answer.error());
    fmt::print(stderr, "{}\n", answer->summary());
    return {};
}

Result<v1::Managed> players_of(const DataFolder& folder) {
    return ask_server(folder, [](v1::Manage& manage) { manage.set_list_players(true); });
}

Result<store::PlayerId> identify_player(const DataFolder& folder, const std::string& id_or_name) {
    const auto list = players_of(folder);
    if (!list) return std::unexpected(list.error());
    std::vector<store::PlayerId> namesakes;
    for (const auto& player : list->players()) {
        if (std::to_string(player.id()) == keyword(id_or_name)) return player.id();
        if (keyword(player.name()) == keyword(id_or_name)) namesakes.push_back(player.id());
    }
    if (namesakes.size() == 1) return namesakes.front();
    if (namesakes.empty()) {
        return refuse("No player \"{}\" has joined this server. `brawl-server players` lists them.",
                      printable(id_or_name));
    }
    return refuse("{} players are called \"{}\". Give an id from `brawl-server players`.", namesakes.size(),
                  printable(id_or_name));
}

std::string last_seen_text(const v1::Managed::Player& player) {
    if (player.connected()) return "now";
    if (player.last_seen() == 0) return "-";
    return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(static_cast<std::time_t>(player.last_seen())));
}

}  // namespace

Result<> check_health(const DataFolder& folder, bool json) {
    if (auto whole = folder.check_whole(); !whole) return whole;
    const auto answer = ask_server(folder, [](v1::Manage& manage) { manage.set_health(true); });
    if (!answer) return std::unexpected(answer.error());
    if (answer->summary() != "ok") fmt::print(stderr, "{}\n", answer->summary());
    fmt::print("{}\n", json ? R"({"ok":true})" : "ok");
    return {};
}

Result<> print_players(const DataFolder& folder, bool json) {
    const auto list = players_of(folder);
    if (!list) return std::unexpected(list.error());
    constexpr const char* row = "{:>15}  {:<9}  {:<20}  {}\n";
    if (!json) fmt::print(row, "ID", "STATUS", "LAST SEEN", "NAME (UNFINISHED GAMES)");
    for (const auto& player : list->players()) {
        const std::vector<store::GameId> games(player.games().begin(), player.games().end());
        const char* status = player.banned() ? "banned" : player.connected() ? "connected" : "away";
        if (json) {
            const nlohmann::json line{
                {"id", player.id()},
                {"name", player.name()},
                {"status", status},
                {"games", games},
                {"last_seen", player.last_seen() == 0 ? nlohmann::json() : nlohmann::json(player.last_seen())}};
            fmt::print("{}\n", line.dump());
        } else {
            fmt::print(row, player.id(), status, last_seen_text(player),
                       fmt::format("{} ({})", player.name(), fmt::join(games, ", ")));
        }
    }
    return {};
}

Result<> hand_seat(const DataFolder& folder, store::GameId game, int seat_from_1, const std::string& player) {
    const auto id = identify_player(folder, player);
    if (!id) return std::unexpected(id.error());
    return report(ask_server(folder, [&](v1::Manage& manage) {
        manage.mutable_hand_seat()->set_game(game);
        manage.mutable_hand_seat()->set_seat(seat_from_1 - 1);
        manage.mutable_hand_seat()->set_player(*id);
    }));
}

Result<> sanction(const DataFolder& folder, Sanction kind, const std::string& player) {
    const auto id = identify_player(folder, player);
    if (!id) return std::unexpected(id.error());
    return report(ask_server(folder, [&](v1::Manage& manage) {
        if (kind == Sanction::remove) manage.set_remove(*id);
        if (kind == Sanction::ban) manage.set_ban(*id);
        if (kind == Sanction::unban) manage.set_unban(*id);
    }));
}

Result<> replace_invite(const DataFolder& folder, bool json) {
    const auto done = report(ask_server(folder, [](v1::Manage& manage) { manage.set_replace_invite(true); }));
    return done ? print_invite(folder, json) : done;
}

}  // namespace brawl::app
