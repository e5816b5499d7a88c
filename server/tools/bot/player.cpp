#include "server/tools/bot/player.hpp"

#include <fmt/format.h>

#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::bot {
namespace {

/// A start can cross with a player's leaving or change of mind, and is then simply tried again.
constexpr std::uint32_t lobby_request = 1;

std::string unfinished_games_text(const v1::GameList& list) {
    constexpr int most_named = 8;
    std::string text;
    int named = 0;
    for (const v1::GameSummary& game : list.games()) {
        if (game.state() == v1::GAME_STATE_OVER) continue;
        if (++named > most_named) return text + " There are more.";
        text += fmt::format(" Game {} is \"{}\".", game.id(), printable(game.name(), 60));
    }
    return text;
}

}  // namespace

Player::Player(wire::Loop& loop, wire::ConnectionOptions connection, ai::BotSpec bot, RulesetCache& rulesets,
               Events events)
    : bot_(std::move(bot)),
      seed_(wire::random_number()),
      rulesets_(rulesets),
      events_(std::move(events)),
      link_(loop, std::move(connection),
            {.received = [this](v1::ServerMessage&& message) { receive(std::move(message)); },
             .changed =
                 [this](const wire::ConnectionStatus& status) {
                     const bool closed = status.state == wire::ConnectionStatus::State::closed;
                     (closed ? events_.failed : events_.interrupted)(status.reason);
                 }}) {}

void Player::create(const v1::ChangeSettings& settings, int players) {
    players_wanted_ = players;
    v1::ClientMessage message;
    *message.mutable_create_game()->mutable_settings() = settings;
    message.mutable_create_game()->set_start(players == 1);
    send(std::move(message));
}

void Player::enter(std::uint64_t game, const std::string& password) {
    v1::ClientMessage message;
    message.mutable_enter_game()->set_game(game);
    message.mutable_enter_game()->set_password(password);
    send(std::move(message));
}

void Player::enter_only_lobby(const std::string& password) {
    password_ = password;
    v1::ClientMessage message;
    message.mutable_list_games();
    send(std::move(message));
}

void Player::choose_lobby(const v1::GameList& list) {
    std::vector<std::uint64_t> lobbies;
    for (const v1::GameSummary& game : list.games()) {
        if (game.state() == v1::GAME_STATE_LOBBY && !game.ai_only()) lobbies.push_back(game.id());
    }
    if (lobbies.size() == 1) return enter(lobbies.front(), password_);
    events_.failed(fmt::format("{}, so give --create or --game ID.{}",
                               lobbies.empty() ? "No lobby is open" : "Several lobbies are open",
                               unfinished_games_text(list)));
}

std::optional<v1::ClientMessage> Player::plan() {
    const auto turn = std::exchange(view_, std::nullopt);
    if (!turn || turn->over() || turn->ready() || !rules_) return std::nullopt;
    const auto view = wire::decode(turn->view(), rules_);
    if (!view) events_.failed(view.error());
    if (!view || !view->seat || (*view)[*view->seat].out) return std::nullopt;

    v1::ClientMessage message;
    v1::SubmitOrders& submit = *message.mutable_submit_orders();
    message.set_request(lobby_request + turn->turn());
    submit.set_turn(turn->turn());
    submit.set_ready(true);
    wire::encode(ai::think(bot_, *view, seed_, memory_), *submit.mutable_orders());
    return message;
}

void Player::receive(v1::ServerMessage&& message) {
    if (message.has_welcome()) id_ = message.welcome().player();
    if (message.has_game_list()) choose_lobby(message.game_list());
    if (message.has_entered()) events_.entered(message.entered().game());
    if (message.has_game_rules()) take_rules(message.game_rules().ruleset_toml());
    if (message.has_game_info() && message.game_info().state() == v1::GAME_STATE_LOBBY) {
        attend_lobby(message.game_info());
    }
    if (const auto& line = message.chat_line(); message.has_chat_line() && line.player() == 0 && !line.old()) {
        events_.told(line.has_seat() ? line.name() + ": " + line.text() : line.text());
    }
    if (!message.storage_status().trouble().empty()) events_.told(message.storage_status().trouble());
    if (message.has_left()) events_.failed(message.left().reason());
    if (message.has_refusal()) {
        const v1::Refusal::Cause cause = message.refusal().cause();
        const bool overtaken = cause == v1::Refusal::WRONG_TURN ||
                               (message.request() == lobby_request && cause == v1::Refusal::NOT_ALLOWED);
        if (!overtaken) events_.failed(message.refusal().reason());
    }
    if (message.has_turn_view()) {
        view_ = std::move(*std::move(message).mutable_turn_view());
        events_.viewed(*view_);
    }
}

void Player::take_rules(const std::string& text) {
    RulesetPtr& known = rulesets_[text];
    if (!known) {
        const auto parsed = parse_ruleset(text);
        if (!parsed) return events_.failed(parsed.error());
        known = *parsed;
    }
    rules_ = known;
}

void Player::attend_lobby(const v1::GameInfo& info) {
    if (!info.has_your_seat() || std::cmp_greater_equal(info.your_seat(), info.seats_size())) return;
    const auto ready =
        std::ranges::count_if(info.seats(), [](const auto& seat) { return seat.player() != 0 && seat.ready(); });
    v1::ClientMessage message;
    message.set_request(lobby_request);
    if (!info.seats(static_cast<int>(info.your_seat())).ready()) {
        message.mutable_set_ready()->set_ready(true);
    } else if (info.host() == id_ && ready >= players_wanted_ &&
               std::ranges::all_of(info.seats(), &v1::SeatInfo::ready)) {
        message.mutable_start_game();
    } else {
        return;
    }
    send(std::move(message));
}

Result<v1::ChangeSettings> game_settings(const std::string& rules, int seats) {
    v1::ChangeSettings settings;
    settings.set_seats(seats);
    settings.set_pace_ms(wire::min_pace_ms);
    if (built_in_ruleset(rules)) {
        settings.set_ruleset(rules);
        return settings;
    }
    const auto own = load_ruleset(rules);
    if (!own) return std::unexpected(own.error());
    settings.set_ruleset_toml(to_toml(**own));
    return settings;
}

}  // namespace brawl::bot
