#include "server/program/online_commands.hpp"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "server/program/offline_commands.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/link.hpp"

namespace brawl::app {
namespace {

constexpr std::chrono::seconds answer_time{20};

Result<v1::Managed> ask(const DataFolder& folder, v1::ClientMessage request) {
    const auto invite = folder.local_invite();
    if (!invite) return std::unexpected(invite.error());
    const auto key = folder.manager_key();
    if (!key) return std::unexpected(key.error());

    wire::Loop loop;
    Result<v1::Managed> result = refuse("The server did not answer.");
    const auto received = [&](const v1::ServerMessage& message) {
        if (message.request() == 0) return;
        result = message.has_refusal() ? std::unexpected(message.refusal().reason())
                                       : Result<v1::Managed>(message.managed());
        loop.stop();
    };
    const auto changed = [&](const wire::ConnectionStatus& status) {
        if (status.state == wire::ConnectionStatus::State::online) return;
        result = std::unexpected(status.reason);
        loop.stop();
    };
    wire::Link link(loop, {.invite = *invite, .identity = wire::Identity::random(), .manager_key = *key},
                    {.received = received, .changed = changed});
    request.set_request(1);
    link.send(std::move(request));
    wire::Timer patience(loop);
    patience.set(answer_time, [&] { loop.stop(); });
    loop.run();
    return result;
}

Result<v1::Managed> ask(const DataFolder& folder, const std::function<void(v1::Manage&)>& fill) {
    v1::ClientMessage request;
    fill(*request.mutable_manage());
    return ask(folder, std::move(request));
}

Result<> report(const Result<v1::Managed>& answer) {
    if (!answer) return std::unexpected(answer.error());
    fmt::print(stderr, "{}\n", answer->summary());
    return {};
}

Result<v1::Managed> players_of(const DataFolder& folder) {
    return ask(folder, [](v1::Manage& manage) { manage.set_list_players(true); });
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

}  // namespace

Result<> check_health(const DataFolder& folder, bool json) {
    const auto answer = ask(folder, [](v1::Manage& manage) { manage.set_health(true); });
    if (!answer) return std::unexpected(answer.error());
    fmt::print("{}\n", json ? R"({"ok":true})" : "ok");
    return {};
}

Result<> print_players(const DataFolder& folder, bool json) {
    const auto list = players_of(folder);
    if (!list) return std::unexpected(list.error());
    if (!json) fmt::print("{:>15}  {:<9}  {}\n", "ID", "STATUS", "NAME (UNFINISHED GAMES)");
    for (const auto& player : list->players()) {
        const std::vector<store::GameId> games(player.games().begin(), player.games().end());
        const char* status = player.banned() ? "banned" : player.connected() ? "connected" : "away";
        if (json) {
            fmt::print(
                "{}\n",
                nlohmann::json{{"id", player.id()}, {"name", player.name()}, {"status", status}, {"games", games}}
                    .dump());
        } else {
            fmt::print("{:>15}  {:<9}  {} ({})\n", player.id(), status, player.name(), fmt::join(games, ", "));
        }
    }
    return {};
}

Result<> hand_seat(const DataFolder& folder, store::GameId game, int seat_from_1, const std::string& player) {
    const auto id = identify_player(folder, player);
    if (!id) return std::unexpected(id.error());
    return report(ask(folder, [&](v1::Manage& manage) {
        manage.mutable_hand_seat()->set_game(game);
        manage.mutable_hand_seat()->set_seat(seat_from_1 - 1);
        manage.mutable_hand_seat()->set_player(*id);
    }));
}

Result<> sanction(const DataFolder& folder, Sanction kind, const std::string& player) {
    const auto id = identify_player(folder, player);
    if (!id) return std::unexpected(id.error());
    return report(ask(folder, [&](v1::Manage& manage) {
        if (kind == Sanction::remove) manage.set_remove(*id);
        if (kind == Sanction::ban) manage.set_ban(*id);
        if (kind == Sanction::unban) manage.set_unban(*id);
    }));
}

Result<> replace_invite(const DataFolder& folder, bool json) {
    const auto done = report(ask(folder, [](v1::Manage& manage) { manage.set_replace_invite(true); }));
    return done ? print_invite(folder, json) : done;
}

Result<> delete_game(const DataFolder& folder, store::GameId game) {
    v1::ClientMessage request;
    request.mutable_delete_game()->set_game(game);
    auto answer = ask(folder, std::move(request));
    if (answer) answer->set_summary(fmt::format("Game {} has been deleted.", game));
    return report(answer);
}

}  // namespace brawl::app
