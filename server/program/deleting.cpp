#include "server/program/deleting.hpp"

#include <iostream>
#include <nlohmann/json.hpp>
#include <thread>

#include "server/program/asking.hpp"
#include "server/store/archive.hpp"
#include "server/store/guarded_database.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/os/process.hpp"

namespace brawl::app {
namespace {

/// Few enough for one message, and for one transaction on a full disk.
constexpr std::size_t games_at_once = 100;
constexpr std::chrono::seconds longest_wait_for_room{60};

using GameIds = std::span<const store::GameId>;

Result<> in_groups(GameIds games, const std::function<Result<>(GameIds)>& act) {
    while (!games.empty()) {
        const GameIds group = games.first(std::min(games.size(), games_at_once));
        if (auto done = act(group); !done) return done;
        games = games.subspan(group.size());
    }
    return {};
}

Result<> delete_without_server(const DataFolder& folder, GameIds games) {
    store::GuardedDatabase database(folder.database_file(),
                                    [](const std::string& line) { fmt::print(stderr, "{}\n", line); });
    auto done = in_groups(games, [&](GameIds group) -> Result<> {
        store::Batch batch{.deleted = {group.begin(), group.end()}};
        database.write(batch);
        return {};
    });
    while (!database.is_tidy()) database.tidy();
    return done;
}

Result<> delete_through_server(const DataFolder& folder, GameIds games) {
    const auto database = folder.open_database();
    if (!database) return std::unexpected(database.error());
    auto done = in_groups(games, [&](GameIds group) -> Result<> {
        // On a disk that stays full, the answer waits behind other games' turns, though the games have gone.
        const auto answer = ask_server(
            folder,
            [&](v1::Manage& manage) {
                manage.mutable_delete_games()->mutable_games()->Add(group.begin(), group.end());
            },
            [&] {
                return std::ranges::none_of(group,
                                            [&](store::GameId game) { return (*database)->game(game).has_value(); });
            });
        if (!answer) return std::unexpected(answer.error());
        return {};
    });
    // So that the room is back when the command ends. If that takes longer, the server carries on by itself.
    const auto limit = std::chrono::steady_clock::now() + longest_wait_for_room;
    while (done && (*database)->needs_sweeping() && std::chrono::steady_clock::now() < limit) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return done;
}

Result<> delete_all(const DataFolder& folder, GameIds games) {
    const auto lock = folder.lock();
    // Whoever may only read the folder can still ask its server.
    if (lock && *lock) return delete_without_server(folder, games);
    return delete_through_server(folder, games);
}

bool is_confirmed(const v1::SavedGame& game) {
    fmt::print(stderr, "Game {}, \"{}\", is still being played, at turn {}. Delete it for good? [y/N] ", game.id(),
               printable(game.settings().name()), game.turn());
    std::string answer;
    std::getline(std::cin, answer);
    return keyword(answer) == "y" || keyword(answer) == "yes";
}

Result<std::vector<store::GameRecord>> records_in(const DataFolder& folder) {
    const auto database = folder.open_database();
    if (!database) return std::unexpected(database.error());
    return (*database)->all_games();
}

}  // namespace

Result<> delete_game(const DataFolder& folder, store::GameId game, bool sure) {
    const auto records = records_in(folder);
    if (!records) return std::unexpected(records.error());
    const auto record = std::ranges::find(*records, game, &store::GameRecord::id);
    if (record == records->end()) return refuse("There is no game {} on this server.", game);
    const auto saved = store::read_record(*record);
    const bool running = saved && saved->state() != v1::GAME_STATE_LOBBY && saved->state() != v1::GAME_STATE_OVER;
    if (running && !sure && os::is_terminal(stdin) && !is_confirmed(*saved)) return refuse("Game {} stays.", game);
    auto done = delete_all(folder, {&game, 1});
    if (done) fmt::print(stderr, "Game {} has been deleted.\n", game);
    return done;
}

Result<> prune(const DataFolder& folder, std::chrono::days age, bool dry_run, bool json) {
    const auto records = records_in(folder);
    if (!records) return std::unexpected(records.error());
    const auto ended_by =
        std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now().time_since_epoch()) - age;
    std::vector<store::GameId> games;
    std::string lines;
    for (const store::GameRecord& record : *records) {
        const auto saved = store::read_record(record);
        if (!saved || saved->state() != v1::GAME_STATE_OVER || saved->changed_at() > ended_by.count()) continue;
        games.push_back(record.id);
        const std::string name = printable(saved->settings().name());
        lines +=
            json ? nlohmann::json{{"id", record.id}, {"name", name}}.dump() : fmt::format("{:>5}  {}", record.id, name);
        lines += '\n';
    }
    const std::uintmax_t before = store::size_on_disk(folder.database_file());
    if (!dry_run && !games.empty()) {
        if (auto done = delete_all(folder, games); !done) return done;
    }
    fmt::print("{}", lines);
    std::fflush(stdout);
    const std::string count = fmt::format("{} finished {}", games.size(), games.size() == 1 ? "game" : "games");
    if (games.empty()) {
        fmt::print(stderr, "No finished game is that old.\n");
    } else if (dry_run) {
        fmt::print(stderr, "This would delete {}.\n", count);
    } else {
        const std::uintmax_t after = store::size_on_disk(folder.database_file());
        fmt::print(stderr, "Deleted {}. The database now takes {:.1f} MB{}.\n", count, static_cast<double>(after) / 1e6,
                   after < before ? fmt::format(", down from {:.1f}", static_cast<double>(before) / 1e6) : "");
    }
    return {};
}

}  // namespace brawl::app
