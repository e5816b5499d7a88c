#include "server/program/offline_commands.hpp"

#include <fmt/ranges.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "server/alerts/http_post.hpp"
#include "server/host/core/game.hpp"
#include "server/store/replay_export.hpp"
#include "shared/game/refusal.hpp"
#include "shared/os/network.hpp"
#include "shared/wire/replay_format/body.hpp"

namespace brawl::app {
namespace {

constexpr std::array<std::string_view, 4> state_names{"lobby", "playing", "paused", "over"};

void print_game(const store::GameRecord& record, bool json) {
    const auto read = store::read_record(record);
    const v1::SavedGame game = read.value_or(v1::SavedGame{});
    // A game that cannot be read is going nowhere.
    const std::string_view state = state_names[read ? game.state() : v1::GAME_STATE_PAUSED];
    std::vector<std::string> seats;
    for (const auto& seat : game.seats()) seats.push_back(seat.info().name().empty() ? "-" : seat.info().name());
    if (!json) {
        return fmt::print("{:>5}  {:<7}  {:>4}  {} ({})\n", record.id, read ? state : "damaged", game.turn(),
                          game.settings().name(), fmt::join(seats, ", "));
    }
    std::vector<std::string> awaited;
    for (const SeatId seat : host::awaited_seats(game)) awaited.push_back(seats[index(seat)]);
    const bool has_deadline = game.has_deadline() && game.due_at() != 0;
    const nlohmann::json line{{"id", record.id},
                              {"turn", game.turn()},
                              {"state", state},
                              {"name", game.settings().name()},
                              {"rules", game.settings().ruleset()},
                              {"seats", seats},
                              {"deadline", has_deadline ? nlohmann::json(game.due_at()) : nlohmann::json()},
                              {"waiting_for", awaited},
                              {"damaged", !read}};
    fmt::print("{}\n", line.dump());
}

Result<> write_replay(store::Database& database, store::GameId game, const std::filesystem::path& file) {
    store::ReplayDownload replay;
    std::ofstream stream;
    for (std::uint64_t offset = 0;;) {
        const auto part = replay.part(database, game, offset, std::string::npos);
        if (!part) return std::unexpected(part.error());
        if (!*part) continue;
        // Only now, when every turn has proved readable.
        if (offset == 0) stream.open(file, std::ios::binary);
        if (!(stream << (*part)->data << std::flush)) {
            return refuse("Cannot write {}: {}.", file.string(), std::generic_category().message(errno));
        }
        offset += (*part)->data.size();
        if (offset == (*part)->total) return {};
    }
}

Result<> print_invite_line(const Result<wire::Invite>& invite, bool json) {
    if (!invite) return std::unexpected(invite.error());
    print_invite(*invite, json);
    return {};
}

/// A pipe or a device has nothing to lose, and neither has an empty file.
Result<> check_may_replace(const std::filesystem::path& file) {
    std::error_code missing;
    if (!std::filesystem::is_regular_file(file, missing) || std::filesystem::is_empty(file, missing)) return {};
    std::string start(wire::replay_heading.size(), '\0');
    std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
    if (start == wire::replay_heading) return {};
    return refuse("{} already exists and is not a replay. Name another file.", file.string());
}

}  // namespace

void print_invite(const wire::Invite& invite, bool json) {
    fmt::print("{}\n", json ? nlohmann::json{{"invite", to_text(invite)}}.dump() : to_text(invite));
}

Result<> print_invite(const DataFolder& folder, bool json) {
    return print_invite_line(folder.invite(), json);
}

Result<> print_invite_for(const ServerSettings& settings, bool json) {
    const DataFolder folder(settings.data);
    if (folder.has_invite()) return print_invite(folder, json);
    std::string host = settings.public_host.empty() ? settings.binding.host : settings.public_host;
    if (host.empty()) host = os::lan_address().value_or("127.0.0.1");
    const auto address = wire::parse_address(host, settings.binding.port);
    if (!address) return std::unexpected(address.error());
    return print_invite_line(folder.invite_to(*address), json);
}

Result<> print_games(const DataFolder& folder, bool json) {
    const auto database = folder.open_database();
    if (!database) return std::unexpected(database.error());
    if (!json) fmt::print("{:>5}  {:<7}  {:>4}  {}\n", "ID", "STATE", "TURN", "NAME (SEATS)");
    for (const auto& record : (*database)->all_games()) print_game(record, json);
    return {};
}

Result<> export_replay(const DataFolder& folder, store::GameId game, const std::filesystem::path& file) {
    if (auto allowed = check_may_replace(file); !allowed) return allowed;
    const auto database = folder.open_database();
    if (!database) return std::unexpected(database.error());
    try {
        if (auto written = write_replay(**database, game, file); !written) return written;
    } catch (const store::Damaged& damage) {
        return refuse("The saved data of game {} is damaged: {}.", game, damage.what());
    }
    fmt::print(stderr, "Wrote the replay of game {} to {}.\n", game, file.string());
    return {};
}

Result<> back_up(const DataFolder& folder, const std::filesystem::path& copy) {
    const auto losses = folder.back_up_to(copy);
    if (!losses) return std::unexpected(losses.error());
    for (const std::string& loss : *losses) fmt::print(stderr, "Unreadable, and not in the backup: {}.\n", loss);
    fmt::print(stderr, "Backed up{}. To restore, start a server with --data {}.\n", losses->empty() ? "" : " all else",
               copy.string());
    return {};
}

Result<> accept_loss(const DataFolder& folder) {
    const auto summary = folder.accept_loss();
    if (!summary) return std::unexpected(summary.error());
    fmt::print(stderr, "{}\n", *summary);
    return {};
}

Result<> test_webhook(const std::optional<alerts::Webhook>& webhook) {
    if (!webhook)
        return refuse("No webhook is set. Give --webhook URL, BRAWL_WEBHOOK or the key in the settings file.");
    if (const auto posted = alerts::post_now(*webhook, {}); !posted) {
        return refuse("The test post failed: {}", posted.error().reason);
    }
    fmt::print(stderr, "Posted. It should now be in your {} channel.\n",
               alerts::service_names[index(webhook->service)]);
    return {};
}

}  // namespace brawl::app
