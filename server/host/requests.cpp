#include "server/host/requests.hpp"

#include "server/host/admission.hpp"
#include "server/host/chat.hpp"
#include "server/host/lifecycle.hpp"
#include "server/host/listing.hpp"
#include "server/host/looking_back.hpp"
#include "server/host/management.hpp"
#include "server/host/plan.hpp"
#include "server/host/seating.hpp"
#include "server/host/settings.hpp"
#include "server/host/turns.hpp"
#include "server/host/visits.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::host {
namespace {

using Request = v1::ClientMessage;

constexpr double bytes_per_message = 4096;
constexpr std::size_t max_held_bytes = 8 * 1024 * 1024;

/// A change to a lobby's galaxy has its map read and checked again.
double surcharge_for_map(const Client& client, const Changes& changes) {
    const Game* game = client.visit.game;
    if (game == nullptr || !changes_galaxy(changes)) return 0;
    return static_cast<double>(game->contents->rules.map_toml().size()) / bytes_per_message;
}

/// Dearer requests count as several messages, so that no client can keep the server busy within its allowance.
double surcharge_on(const Client& client, const Request& request) {
    switch (request.body_case()) {
        case Request::kCreateGame:
        case Request::kStartGame:
        case Request::kRematch: return 24;
        case Request::kEnterGame:
        case Request::kListGames: return 9;
        case Request::kChangeSettings: return 2 + surcharge_for_map(client, request.change_settings());
        default: return 0;
    }
}

Verdict handle_in_game(House& house, Game& game, Client& client, const Request& request) {
    house.touch(game);
    switch (request.body_case()) {
        case Request::kSubmitOrders: return submit_orders(house, game, client, request.submit_orders());
        case Request::kLeaveGame: return leave_game(house, game, client, request.leave_game());
        case Request::kChangeSettings: return change_settings(house, game, client, request.change_settings());
        case Request::kTakeSeat: return take_seat(house, game, client, request.take_seat());
        case Request::kAnswerGuest: return answer_guest(house, game, client, request.answer_guest());
        case Request::kRemovePlayer: return remove_player(house, game, client, request.remove_player());
        case Request::kSetReady: return set_ready(game, client, request.set_ready());
        case Request::kStartGame: return start_game(house, game, client);
        case Request::kSendChat: return send_chat(house, game, client, request.send_chat());
        case Request::kMapPing: return send_map_ping(house, game, client, request.map_ping());
        case Request::kGetHistory: return get_history(house, game, client, request.get_history());
        case Request::kGetReplay: return get_replay(house, game, client, request.get_replay());
        case Request::kRematch: return rematch(house, game, client);
        default: return invalid("This server does not know that message.");
    }
}

Verdict handle(House& house, Client& client, const Request& request) {
    switch (request.body_case()) {
        case Request::BODY_NOT_SET: return invalid("This server does not know that message.");
        case Request::kHello: return invalid("You have already said Hello.");
        case Request::kListGames: return list_games(house, client, request.list_games());
        case Request::kCreateGame: return create_game(house, client, request.create_game());
        case Request::kEnterGame: return enter_game(house, client, request.enter_game());
        case Request::kDeleteGame: return delete_game(house, client, request.delete_game());
        case Request::kManage: return manage(house, client, request.manage());
        default: break;
    }
    if (client.visit.game == nullptr) return not_allowed("You are not in a game.");
    return handle_in_game(house, *client.visit.game, client, request);
}

/// These cannot wait behind a disk that is full.
bool answer_at_once(House& house, Client& client, const Request& request) {
    v1::ServerMessage answer;
    if (request.has_heartbeat()) {
        answer.mutable_heartbeat();
    } else if (request.has_manage() && house.stalled_at) {
        *answer.mutable_refusal() = not_allowed(house.storage_trouble).error();
    } else {
        return false;
    }
    answer.set_request(*std::exchange(client.unanswered, std::nullopt));
    house.outbox.send_now(client, answer);
    return true;
}

void refuse_unreadable(House& house, Client& client, const std::string& fault) {
    const std::string reason =
        fmt::format("That is not a message of this protocol: it is {}, or its text is not valid UTF-8.", fault);
    if (client.player == 0) return hang_up(house, client, v1::Goodbye::BAD_MESSAGE, reason);
    conclude(house, client, invalid(reason));
}

}  // namespace

void handle_frame(House& house, Client& client, std::string_view body) {
    const auto parsed = wire::parse_within<Request>(body, wire::max_client_message_memory);
    const Request& request = parsed ? **parsed : Request::default_instance();
    client.unanswered = request.request();
    const double cost = 1 + static_cast<double>(body.size()) / bytes_per_message + surcharge_on(client, request);
    if (!client.messages.spend(cost, house.runtime.now()) || client.held_bytes > max_held_bytes) {
        return hang_up_on_flood(house, client);
    }
    if (!parsed) return refuse_unreadable(house, client, parsed.error());
    if (client.player == 0) return admit(house, client, request);
    if (!answer_at_once(house, client, request)) conclude(house, client, handle(house, client, request));
}

void conclude(House& house, Client& client, const Verdict& verdict) {
    if (verdict) return;
    v1::ServerMessage answer;
    *answer.mutable_refusal() = verdict.error();
    house.outbox.answer(client, std::move(answer));
}

}  // namespace brawl::host
