#include "client/session/session.hpp"

#include "client/session/asked_settings.hpp"
#include "client/session/game_info_codec.hpp"
#include "client/session/kept_chat.hpp"
#include "client/session/kept_draft.hpp"
#include "client/session/match_news.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::client {
namespace {

using LinkState = wire::ConnectionStatus::State;

/// Changes to the draft that come quicker than this are sent as one.
constexpr std::chrono::milliseconds orders_interval{100};

/// Of the files of a game's unsent work.
constexpr std::string_view orders_ending;
constexpr std::string_view chat_ending = "-chat";
constexpr std::string_view designs_ending = "-designs";

Instant time_now() {
    return std::chrono::steady_clock::now();
}

}  // namespace

Session::Session(wire::ConnectionOptions options, std::filesystem::path drafts)
    : drafts_{drafts.empty() ? std::move(drafts) : drafts / options.invite.fingerprint},
      connection_{std::move(options)},
      kept_chat_{std::make_unique<KeptChat>()},
      kept_{std::make_unique<KeptDraft>()} {}

Session::~Session() {
    flush_orders();
}

bool Session::poll() {
    if (time_now() >= orders_sent_ + orders_interval) flush_orders();
    const std::vector<v1::ServerMessage> messages = connection_.take();
    for (const v1::ServerMessage& message : messages) {
        receive(message);
        unconfirmed_.erase(message.request());
        if (asked_settings_.erase(message.request()) > 0) show_info();
        if (const auto waiter = waiting_.extract(message.request())) {
            waiter.mapped()(message);
        } else if (message.has_orders_saved()) {
            if (first_orders_request_ != 0 && message.request() >= first_orders_request_) confirm_orders();
        } else if (message.request() != 0 && message.request() == orders_request_) {
            receive_orders_refusal(message.refusal().reason());
        } else if (message.has_refusal() && message.refusal().cause() != v1::Refusal::WRONG_TURN) {
            complaints_.push_back(message.refusal().reason());
        }
    }
    return follow_status() || !messages.empty();
}

bool Session::follow_status() {
    const wire::ConnectionStatus status = connection_.status();
    if (std::exchange(status_, status) == status) return false;
    game_.match.connected = status.state == LinkState::online;
    if (status.state == LinkState::reconnecting || status.state == LinkState::closed) {
        if (!std::exchange(unconfirmed_, {}).empty()) {
            complaints_.emplace_back(
                "The connection broke before the server confirmed what you did last. Check it, and do it again if need "
                "be.");
        }
        if (!std::exchange(asked_settings_, {}).empty()) show_info();
        v1::ServerMessage lost;
        lost.mutable_refusal()->set_reason(status.reason);
        for (const auto& [number, answer] : std::exchange(waiting_, {})) answer(lost);
    }
    return true;
}

void Session::receive(const v1::ServerMessage& message) {
    using Message = v1::ServerMessage;
    switch (message.body_case()) {
        case Message::kWelcome:
            storage_trouble_.clear();
            player_name_ = printable(message.welcome().name(), wire::max_player_name);
            if (std::exchange(player_, message.welcome().player()) != 0 && following_) follow_games();
            for (const ChatLine& line : game_.match.unsent_chat) send_line(line.token);
            break;
        case Message::kStorageStatus: storage_trouble_ = message.storage_status().trouble(); break;
        case Message::kGameList: games_ = decode(message.game_list()); break;
        case Message::kEntered: enter(message.entered().game()); break;
        case Message::kLeft:
            if (!message.left().reason().empty()) complaints_.push_back(message.left().reason());
            enter(0);
            if (following_) follow_games();
            break;
        case Message::kGameRules: receive_rules(message.game_rules()); break;
        case Message::kGameInfo:
            if (message.game_info().seats_size() > max_seats) break;
            told_info_ = decode(message.game_info(), date_now());
            show_info();
            apply_info(game_.match, told_info_);
            apply_clock(game_.match, message.game_info(), time_now());
            break;
        case Message::kTurnView: receive_view(message.turn_view()); break;
        case Message::kChatLine:
            // The recent lines come again after a reconnect.
            if (message.chat_line().number() <= game_.last_chat_number) break;
            game_.last_chat_number = message.chat_line().number();
            apply_chat(game_.match, game_.info, message.chat_line(), time_now());
            break;
        case Message::kMapPing: apply_ping(game_.match, game_.info, message.map_ping(), time_now()); break;
        default: break;
    }
}

void Session::enter(std::uint64_t game) {
    if (game == game_.id) return;
    // Only a rematch or another try leads from one game straight into the next, and so to the same people.
    const std::optional<ChatLine> carried = game != 0 ? take_draft_for_everyone() : std::nullopt;
    game_ = {.id = game};
    told_info_ = {};
    asked_settings_.clear();
    orders_unsent_ = false;
    orders_request_ = first_orders_request_ = 0;
    kept_ = std::make_unique<KeptDraft>(kept_file(game, orders_ending));
    kept_chat_ = std::make_unique<KeptChat>(kept_file(game, chat_ending));
    kept_designs_ = KeptFile{kept_file(game, designs_ending)};
    if (carried) add_draft_for_everyone(*carried);
    game_.match.unsent_chat = kept_chat_->lines();
    for (const ChatLine& line : game_.match.unsent_chat) send_line(line.token);
}

std::filesystem::path Session::kept_file(std::uint64_t game, std::string_view ending) const {
    if (game == 0 || drafts_.empty()) return {};
    return std::filesystem::path{drafts_} += "-" + std::to_string(game) + std::string{ending};
}

void Session::remove_kept_files(std::uint64_t game) const {
    std::error_code stays_unread;
    for (const std::string_view ending : {orders_ending, chat_ending, designs_ending}) {
        std::filesystem::remove(kept_file(game, ending), stays_unread);
    }
}

void Session::show_info() {
    game_.info = told_info_;
    for (const auto& [request, change] : asked_settings_) show_as_asked(change, game_.info);
}

const Guest* Session::as_guest() const {
    const auto guest = std::ranges::find(game_.info.guests, player_, &Guest::player);
    return guest == game_.info.guests.end() ? nullptr : &*guest;
}

std::string Session::draft_trouble() const {
    const std::string error = kept_->error();
    return error.empty() ? begun_work_trouble() : error;
}

std::string Session::begun_work_trouble() const {
    const std::string error = kept_chat_->error();
    return error.empty() ? kept_designs_.error() : error;
}

GameEntry Session::way_back() const {
    return {.game = game_.id, .watch = as_guest() != nullptr && !as_guest()->wants_seat};
}

void Session::receive_rules(const v1::GameRules& message) {
    // Views are equal only if they share their rules, and one that comes again after a break must equal the last.
    if (!game_.rules || message.ruleset_toml() != game_.rules_text) {
        const auto rules = parse_ruleset(message.ruleset_toml(), "the server's ruleset");
        if (rules) {
            game_.rules = *rules;
            game_.rules_text = message.ruleset_toml();
        } else {
            complaints_.push_back(rules.error());
        }
    }
    if (!message.challenge_toml().empty()) {
        const auto set = challenge::parse_challenge(message.challenge_toml(), "the server's challenge");
        game_.match.challenge = set.value_or(nullptr);
        if (!set) complaints_.push_back(set.error());
    }
    game_.map.reset();
    if (message.map_toml().empty()) return;
    if (auto map = parse_map(message.map_toml())) game_.map = std::move(*map);
}

void Session::receive_view(const v1::TurnView& message) {
    if (message.game() != game_.id || !game_.rules) return;
    auto view = wire::decode(message.view(), game_.rules);
    auto draft = wire::decode(message.draft());
    if (!view || !draft) {
        complaints_.push_back("The server sent a turn that cannot be read: " + (view ? draft.error() : view.error()));
        return;
    }
    MatchState& match = game_.match;
    match.view = std::make_shared<const View>(std::move(*view));
    match.seats.resize(match.view->seats.size());
    match.borrowed_view = match.view->seat && !seat();
    apply_rivals(match, message);
    if (message.has_absence()) game_.absence = decode(message.absence());
    game_.play_on_stopped = printable(message.play_on_stopped(), 200);
    KeptDraft::Fate fate = kept_->settle(*match.view, *draft);
    if (!fate.loss.empty()) complaints_.push_back(std::move(fate.loss));
    orders_unsent_ = fate.orders.has_value();
    match.saved = !fate.orders;
    match.planned = fate.orders || message.has_draft();
    match.ready = fate.orders ? fate.readiness != Readiness::planning : message.ready();
    match.server_plays_on = fate.orders ? fate.readiness == Readiness::playing_on : message.playing_on();
    match.draft = std::move(fate.orders ? *fate.orders : *draft);
    match.refusal.clear();
    orders_request_ = 0;
}

void Session::confirm_orders() {
    kept_->confirm();
    orders_unsent_ = false;
    game_.match.saved = true;
}

void Session::receive_orders_refusal(const std::string& reason) {
    if (orders_unsent_) return;
    MatchState& match = game_.match;
    match.saved = match.ready = match.server_plays_on = false;
    match.refusal = reason;
}

std::uint32_t Session::ask(const RequestWriter& fill, Answer on_answer) {
    // The draft goes first, in case this request leaves the game.
    flush_orders();
    v1::ClientMessage message;
    fill(message);
    // A new connection repeats these two, and sends whatever was asked during the break.
    const bool outlasts_a_break =
        message.has_list_games() || message.has_set_name() || status_.state != LinkState::online;
    const std::uint32_t number = connection_.send(std::move(message));
    if (on_answer) {
        waiting_.emplace(number, std::move(on_answer));
    } else if (!outlasts_a_break) {
        unconfirmed_.insert(number);
    }
    return number;
}

void Session::ask_in_turn(RequestWriter fill, Answer on_answer) {
    reads_.emplace_back(std::move(fill), std::move(on_answer));
    if (reads_.size() == 1) send_next_read();
}

void Session::send_next_read() {
    ask(reads_.front().first, [this](const v1::ServerMessage& answer) {
        const Answer on_answer = std::move(reads_.front().second);
        reads_.pop_front();
        if (!reads_.empty()) send_next_read();
        on_answer(answer);
    });
}

void Session::send_orders(const Orders& orders, bool ready) {
    submit(orders, readiness_of(ready, false));
}

void Session::play_on(const Orders& orders) {
    submit(orders, Readiness::playing_on);
}

void Session::submit(const Orders& orders, Readiness readiness) {
    MatchState& match = game_.match;
    if (!match.view || match.borrowed_view || match.draft.resign) return;
    const bool ready = readiness != Readiness::planning;
    kept_->keep(*match.view, orders, readiness);
    match.server_plays_on = readiness == Readiness::playing_on;
    match.draft = orders;
    match.planned = true;
    match.saved = false;
    match.refusal.clear();
    orders_unsent_ = true;
    first_orders_request_ = 0;
    if (std::exchange(match.ready, ready) != ready || time_now() >= orders_sent_ + orders_interval) flush_orders();
}

std::vector<DesignOrder> Session::begun_designs() const {
    v1::Orders message;
    if (!wire::parse_message(kept_designs_.bytes(), message)) return {};
    return wire::decode(message).value_or(Orders{}).odyssey.designs;
}

void Session::keep_begun_designs(const std::vector<DesignOrder>& designs) {
    v1::Orders message;
    if (!designs.empty()) wire::encode(Orders{.odyssey = {.designs = designs}}, message);
    kept_designs_.save(message.SerializeAsString());
}

void Session::resign() {
    send_orders({.resign = true}, true);
}

void Session::flush_orders() {
    if (!std::exchange(orders_unsent_, false)) return;
    v1::ClientMessage message;
    *message.mutable_submit_orders() = kept_->send();
    orders_request_ = connection_.send(std::move(message));
    if (first_orders_request_ == 0) first_orders_request_ = orders_request_;
    orders_sent_ = time_now();
}

}  // namespace brawl::client
