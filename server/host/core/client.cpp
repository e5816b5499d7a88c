#include "server/host/core/client.hpp"

#include "server/host/core/game.hpp"
#include "shared/wire/frame.hpp"

namespace brawl::host {

void Client::welcome() {
    state_ = ClientState::browsing;
    clients_.network.admit(id);
}

void Client::enter(Game& game) {
    leave();
    state_ = ClientState::in_game;
    follows_list = false;
    presence = {.game = &game, .number = ++games_entered_};
    game.present.push_back(this);
    game.mark_info_changed();
}

void Client::leave() {
    if (state_ != ClientState::in_game) return;
    state_ = ClientState::browsing;
    Game& game = *std::exchange(presence, {}).game;
    std::erase(game.present, this);
    game.mark_info_changed();
}

void Client::hang_up(v1::Goodbye::Cause cause, const std::string& reason, std::uint32_t request) {
    using Goodbye = v1::Goodbye;
    v1::ServerMessage message;
    message.set_request(request);
    message.mutable_goodbye()->set_cause(cause);
    message.mutable_goodbye()->set_reason(reason);
    message.mutable_goodbye()->set_retry(cause == Goodbye::TOO_FAST || cause == Goodbye::SERVER_FULL ||
                                         cause == Goodbye::SHUTTING_DOWN || cause == Goodbye::TIMED_OUT);
    send_now(message);
    clients_.network.close(id);
    forget();
}

void Client::hang_up_on_flood(std::uint32_t request) {
    hang_up(v1::Goodbye::TOO_FAST, "You have sent too many messages too fast.", request);
}

void Client::forget() {
    const auto self = shared_from_this();
    leave();
    state_ = ClientState::closed;
    follows_list = false;
    clients_.by_id.erase(id);
}

void Client::send(const v1::ServerMessage& message) {
    clients_.outbox.add(*this, wire::frame_of(message));
}

void Client::send_now(const v1::ServerMessage& message) {
    clients_.network.write(id, wire::frame_of(message));
}

void Client::send_last(const v1::ServerMessage& message) {
    clients_.outbox.add_last(*this, wire::frame_of(message));
}

Client* Clients::find(ClientId id) const {
    const auto found = by_id.find(id);
    return found == by_id.end() ? nullptr : found->second.get();
}

Client& Clients::find_or_add(ClientId id) {
    std::shared_ptr<Client>& client = by_id[id];
    if (!client) client = std::make_shared<Client>(id, *this);
    return *client;
}

}  // namespace brawl::host
