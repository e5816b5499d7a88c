#include "tests/visitor/visitor.hpp"

#include <fmt/format.h>

#include "shared/game/ruleset_file.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::test {

std::uint32_t Visitor::send(Request request) {
    request.set_request(++requests_);
    transmit(wire::frame_of(request));
    return requests_;
}

void Visitor::until(const std::function<bool()>& condition) {
    while (!condition()) {
        if (hung_up) throw std::runtime_error("the server hung up: " + goodbye.value_or(v1::Goodbye{}).reason());
        pump();
    }
}

v1::ServerMessage Visitor::ask(Request request) {
    const std::uint32_t number = send(std::move(request));
    until([&] { return answers.contains(number); });
    return answers.extract(number).mapped();
}

v1::ServerMessage Visitor::carry_out(Request request) {
    v1::ServerMessage answer = ask(std::move(request));
    if (answer.has_refusal()) throw std::runtime_error("refused: " + answer.refusal().reason());
    if (answer.has_entered()) catch_up();
    return answer;
}

std::string Visitor::refusal_of(Request request) {
    return ask(std::move(request)).refusal().reason();
}

void Visitor::catch_up() {
    // Answers keep their place among the other messages, and an empty request is refused at no cost.
    ask({});
}

void Visitor::await_turn(std::uint32_t number) {
    until([&] { return turn && turn->turn() >= number; });
}

std::string Visitor::await_goodbye() {
    until([&] { return hung_up; });
    return goodbye.value_or(v1::Goodbye{}).reason();
}

v1::ServerMessage Visitor::greet(const std::string& name, const std::string& key, const std::string& secret,
                                 const std::string& manager_key) {
    Request request = hello(name, key, secret);
    request.mutable_hello()->set_manager_key(manager_key);
    return ask(request);
}

void Visitor::end_turn(const Orders& orders) {
    carry_out(submit(turn->turn(), orders, true));
}

View Visitor::view() const {
    static std::map<std::string, RulesetPtr> parsed;
    RulesetPtr& ruleset = parsed[rules.ruleset_toml()];
    if (!ruleset) ruleset = parse_ruleset(rules.ruleset_toml()).value();
    return wire::decode(turn.value().view(), ruleset).value();
}

Orders Visitor::draft() const {
    return wire::decode(turn.value().draft()).value();
}

bool Visitor::has_heard(std::string_view text) const {
    return std::ranges::any_of(chat, [&](const v1::ChatLine& line) { return line.text().contains(text); });
}

void Visitor::take(std::string_view body) {
    v1::ServerMessage message;
    if (!wire::parse_message(body, message)) throw std::runtime_error("the server sent an unreadable message");
    if (message.has_welcome()) id = message.welcome().player();
    if (message.has_entered()) {
        turn.reset();
        left.reset();
        chat.clear();
    }
    if (message.has_game_info()) info = message.game_info();
    if (message.has_game_rules()) rules = message.game_rules();
    if (message.has_game_list()) list = message.game_list();
    if (message.has_turn_view()) turn = message.turn_view();
    if (message.has_chat_line()) chat.push_back(message.chat_line());
    if (message.has_map_ping()) pings.push_back(message.map_ping());
    if (message.has_left()) left = message.left();
    if (message.has_goodbye()) goodbye = message.goodbye();
    if (message.has_storage_status()) trouble = message.storage_status().trouble();
    if (message.has_refusal() && message.request() == 0) unnumbered_refusal = message.refusal().reason();
    if (message.request() != 0 && !answers.emplace(message.request(), message).second) {
        throw std::runtime_error("the server answered a request twice");
    }
}

Request hello(const std::string& name, const std::string& key, const std::string& secret) {
    Request request;
    request.mutable_hello()->set_protocol(wire::protocol_version);
    request.mutable_hello()->set_name(name);
    request.mutable_hello()->set_identity_key(wire::sha256(key));
    request.mutable_hello()->set_secret(secret);
    return request;
}

Request open_lobby(const Settings& settings) {
    Request request;
    v1::ChangeSettings& chosen = *request.mutable_create_game()->mutable_settings();
    if (settings) settings(chosen);
    return request;
}

Request start_alone(const Settings& settings) {
    Request request = open_lobby(settings);
    request.mutable_create_game()->set_start(true);
    return request;
}

Request watch_ai_game(const Settings& settings) {
    Request request = start_alone(settings);
    request.mutable_create_game()->set_ai_only(true);
    return request;
}

Request enter(std::uint64_t game, const std::string& password) {
    Request request;
    request.mutable_enter_game()->set_game(game);
    request.mutable_enter_game()->set_password(password);
    return request;
}

Request watch(std::uint64_t game) {
    Request request = enter(game);
    request.mutable_enter_game()->set_watch(true);
    return request;
}

Request leave() {
    Request request;
    request.mutable_leave_game();
    return request;
}

Request change(const Settings& settings) {
    Request request;
    settings(*request.mutable_change_settings());
    return request;
}

Request mark_ready() {
    Request request;
    request.mutable_set_ready()->set_ready(true);
    return request;
}

Request start() {
    Request request;
    request.mutable_start_game();
    return request;
}

Request submit(std::uint32_t turn, const Orders& orders, bool ready) {
    Request request;
    request.mutable_submit_orders()->set_turn(turn);
    request.mutable_submit_orders()->set_ready(ready);
    wire::encode(orders, *request.mutable_submit_orders()->mutable_orders());
    return request;
}

Request say(const std::string& text, v1::Audience::Kind to, std::uint64_t player) {
    Request request;
    request.mutable_send_chat()->set_text(text);
    request.mutable_send_chat()->mutable_to()->set_kind(to);
    request.mutable_send_chat()->mutable_to()->set_player(player);
    return request;
}

Request take_seat(std::uint32_t seat) {
    Request request;
    request.mutable_take_seat()->set_seat(seat);
    return request;
}

Request grant(std::uint64_t player, std::optional<std::uint32_t> seat) {
    Request request;
    request.mutable_answer_guest()->set_player(player);
    if (seat) request.mutable_answer_guest()->set_seat(*seat);
    return request;
}

Request remove_player(std::uint64_t player) {
    Request request;
    request.mutable_remove_player()->set_player(player);
    return request;
}

Request history(std::uint32_t from_turn) {
    Request request;
    request.mutable_get_history()->set_from_turn(from_turn);
    return request;
}

Request replay_from(std::uint64_t offset) {
    Request request;
    request.mutable_get_replay()->set_offset(offset);
    return request;
}

Request list_games(bool follow) {
    Request request;
    request.mutable_list_games()->set_follow(follow);
    return request;
}

void start_together(const std::vector<Visitor*>& players, const Settings& settings) {
    Visitor& host = *players.front();
    host.carry_out(open_lobby(settings));
    for (Visitor* player : std::span(players).subspan(1)) {
        player->carry_out(enter(host.info.id()));
        player->carry_out(mark_ready());
    }
    host.carry_out(start());
    for (Visitor* player : players) player->await_turn(1);
}

Orders tagged_orders(const View& view, int tag) {
    return {.rallies = {{.star = view.home, .rally = {.keep = tag}}}};
}

Settings short_game(int turns) {
    return [turns](v1::ChangeSettings& settings) {
        settings.set_ruleset_toml(
            fmt::format("extends = \"blitz\"\nname = \"short\"\n[victory]\nturn_limit = {}\n", turns));
    };
}

}  // namespace brawl::test
