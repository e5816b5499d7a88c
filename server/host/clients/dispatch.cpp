#include "server/host/clients/dispatch.hpp"

#include "server/host/clients/admission.hpp"
#include "server/host/clients/chat.hpp"
#include "server/host/clients/management.hpp"
#include "server/host/clients/presence.hpp"
#include "server/host/lobby/game_config.hpp"
#include "server/host/lobby/game_list.hpp"
#include "server/host/lobby/going_back.hpp"
#include "server/host/lobby/guests.hpp"
#include "server/host/lobby/lifecycle.hpp"
#include "server/host/lobby/rematch.hpp"
#include "server/host/lobby/seating.hpp"
#include "server/host/lobby/settings.hpp"
#include "server/host/play/drafts.hpp"
#include "server/host/play/play_out.hpp"
#include "server/host/play/stand_ins.hpp"
#include "server/host/storage/history.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::host {
namespace {

using Message = v1::ClientMessage;

constexpr double bytes_per_message = 4096;
constexpr std::size_t max_unsent_bytes = 8 * 1024 * 1024;

/// A change to a lobby's galaxy has its map read and checked again.
double surcharge_for_map(const Client& client, const v1::ChangeSettings& changes) {
    const Game* game = client.presence.game;
    if (game == nullptr || !changes_galaxy(changes)) return 0;
    return static_cast<double>(game->contents->rules.map_toml().size()) / bytes_per_message;
}

/// Dearer requests count as several messages, so that no client can keep the server busy within its allowance.
double surcharge_on(const Client& client, const Message& message) {
    switch (message.body_case()) {
        case Message::kCreateGame:
        case Message::kStartGame:
        case Message::kGoBack:
        case Message::kRematch: return 24;
        case Message::kAcceptView:
        case Message::kSetAway:
        case Message::kSetName:
        case Message::kEnterGame:
        case Message::kListGames: return 9;
        case Message::kChangeSettings: return 2 + surcharge_for_map(client, message.change_settings());
        default: return 0;
    }
}

Verdict handle_in_game(const GameServices& services, Game& game, Request& request, const Message& message) {
    Client& client = request.client();
    switch (message.body_case()) {
        case Message::kSubmitOrders: return submit_orders(game, request, message.submit_orders());
        case Message::kLeaveGame: return leave_game(game, request, message.leave_game());
        case Message::kChangeSettings: return change_settings(services, game, request, message.change_settings());
        case Message::kTakeSeat: return take_seat(game, client, message.take_seat());
        case Message::kAnswerGuest: return answer_guest(game, client, message.answer_guest());
        case Message::kRemovePlayer: return remove_player(game, client, message.remove_player());
        case Message::kSetReady: return set_ready(game, client, message.set_ready());
        case Message::kStartGame: return start_game(services, game, request, message.start_game());
        case Message::kSendChat: return send_chat(services.games, game, client, message.send_chat());
        case Message::kMapPing: return send_map_ping(game, client, message.map_ping());
        case Message::kGetChronicle: return get_chronicle(services, game, request);
        case Message::kGetHistory: return get_history(services, game, request, message.get_history());
        case Message::kGetReplay: return get_replay(services, game, request, message.get_replay());
        case Message::kWatchToEnd: return watch_to_end(game, request, message.watch_to_end());
        case Message::kSetAway: return set_away(game, client, message.set_away());
        case Message::kShareView: return share_view(game, client, message.share_view());
        case Message::kAcceptView: return accept_view(game, request);
        case Message::kMarkChatRead: return mark_chat_read(game, client);
        case Message::kGoBack: return go_back(services, game, request, message.go_back());
        case Message::kRematch: return rematch(services, game, request);
        default: return invalid("This server does not know that message.");
    }
}

Verdict handle(Context& context, Request& request, const Message& message) {
    Client& client = request.client();
    switch (message.body_case()) {
        case Message::BODY_NOT_SET: return invalid("This server does not know that message.");
        case Message::kHello: return invalid("You have already said Hello.");
        case Message::kSetName: return set_name(context, client, message.set_name());
        case Message::kListGames: return context.game_list.answer(request, message.list_games());
        case Message::kCreateGame: return create_game(context.services, request, message.create_game());
        case Message::kEnterGame: return enter_game(context.services, request, message.enter_game());
        case Message::kDeleteGame: return delete_game(context.games, client, message.delete_game());
        case Message::kManage: return manage(context, request, message.manage());
        default: break;
    }
    if (client.state() != ClientState::in_game) return not_allowed("You are not in a game.");
    return handle_in_game(context.services, *client.presence.game, request, message);
}

/// These cannot wait behind a disk that is full.
bool answer_at_once(Request& request, const Message& message, const std::string& storage_trouble) {
    v1::ServerMessage answer;
    if (message.has_heartbeat()) {
        answer.mutable_heartbeat();
    } else if (message.has_manage() && !message.manage().has_delete_games() && !storage_trouble.empty()) {
        *answer.mutable_refusal() = not_allowed(storage_trouble).error();
    } else {
        return false;
    }
    request.reply_now(std::move(answer));
    return true;
}

Verdict refuse_unreadable(Request& request, const std::string& fault) {
    const std::string reason =
        fmt::format("That is not a message of this protocol: it is {}, or its text is not valid UTF-8.", fault);
    if (request.client().state() == ClientState::greeting) request.hang_up(v1::Goodbye::BAD_MESSAGE, reason);
    return invalid(reason);
}

}  // namespace

void handle_frame(Context& context, Client& client, std::string_view body) {
    const auto parsed = wire::parse_within<Message>(body, wire::max_client_message_memory);
    const Message& message = parsed ? **parsed : Message::default_instance();
    client.note_heard(context.runtime.now());
    const double cost = 1 + static_cast<double>(body.size()) / bytes_per_message + surcharge_on(client, message);
    if (!client.messages.spend(cost, client.last_heard) || client.unsent_bytes > max_unsent_bytes) {
        return client.hang_up_on_flood(message.request());
    }
    Request request(client, message.request());
    request.serve(context.log, [&]() -> Verdict {
        if (!parsed) return refuse_unreadable(request, parsed.error());
        if (client.state() == ClientState::greeting) {
            admit(context, request, message);
            return {};
        }
        if (answer_at_once(request, message, context.storage_trouble)) return {};
        return handle(context, request, message);
    });
}

}  // namespace brawl::host
