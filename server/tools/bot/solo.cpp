#include <fmt/format.h>

#include "server/tools/bot/commands.hpp"
#include "server/tools/bot/player.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::bot {
namespace {

class Solo {
public:
    Solo(wire::ConnectionOptions connection, const ai::BotSpec& bot, const SoloOptions& options, bool json)
        : options_(options),
          json_(json),
          player_(loop_, std::move(connection), bot, rulesets_,
                  {.entered = [](std::uint64_t game) { fmt::print(stderr, "Entered game {}.\n", game); },
                   .told = [](const std::string& notice) { fmt::print(stderr, "{}\n", printable(notice, 300)); },
                   .viewed = [this](const v1::TurnView& view) { take_turn(view); },
                   .interrupted = [this](const std::string& reason) { wait_out(reason); },
                   .failed = [this](const std::string& reason) { finish(std::unexpected(reason)); }}) {}

    Player& player() { return player_; }

    Result<> run() {
        loop_.run();
        return result_;
    }

private:
    void take_turn(const v1::TurnView& view) {
        if (json_) {
            fmt::print("{{\"game\":{},\"turn\":{},\"over\":{}}}\n", view.game(), view.turn(), view.over());
        } else {
            fmt::print("game {}, turn {}{}\n", view.game(), view.turn(), view.over() ? ": over" : "");
        }
        std::fflush(stdout);
        if (!first_turn_) first_turn_ = view.turn();
        if (view.over() || (options_.turns && view.turn() >= *first_turn_ + *options_.turns)) return finish({});
        if (auto orders = player_.plan()) player_.send(std::move(*orders));
    }

    void wait_out(const std::string& reason) {
        const bool was_away = std::exchange(away_, !reason.empty());
        if (!away_) return patience_.cancel();
        if (was_away) return;
        fmt::print(stderr, "{} Reconnecting.\n", printable(reason, 300));
        patience_.set(std::chrono::seconds(options_.reconnect_seconds),
                      [this] { finish(std::unexpected("The server has not come back.")); });
    }

    void finish(Result<> result) {
        result_ = std::move(result);
        player_.close([this] { loop_.stop(); });
    }

    const SoloOptions& options_;
    bool json_;
    wire::Loop loop_;
    wire::Timer patience_{loop_};
    RulesetCache rulesets_;
    Player player_;
    std::optional<std::int64_t> first_turn_;
    bool away_ = false;
    Result<> result_;
};

}  // namespace

Result<> play_solo(const wire::Invite& invite, const ai::BotSpec& bot, const TableOptions& table,
                   const SoloOptions& options) {
    const auto name = clean_line(options.name, wire::max_player_name, "A name");
    if (!name) return std::unexpected(name.error());
    auto settings = game_settings(table.rules, table.seats);
    if (!settings) return std::unexpected(settings.error());
    settings->set_password(options.password);
    // A script may name the empty file that `mktemp` has left.
    if (std::error_code error; std::filesystem::file_size(options.identity_file, error) == 0) {
        std::filesystem::remove(options.identity_file, error);
    }
    const auto identity = options.identity_file.empty() ? wire::Identity::random()
                                                        : wire::Identity::load_or_create(options.identity_file);
    if (!identity) return std::unexpected(identity.error());

    Solo solo({.invite = invite, .identity = *identity, .name = *name}, bot, options, table.json);
    if (options.game) {
        solo.player().enter(*options.game, options.password);
    } else if (options.create) {
        solo.player().create(*settings, table.players);
    } else {
        solo.player().enter_only_lobby(options.password);
    }
    return solo.run();
}

}  // namespace brawl::bot
