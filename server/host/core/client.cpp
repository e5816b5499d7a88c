#include "server/host/core/client.hpp"

#include "server/host/core/game.hpp"
#include "shared/wire/frame.hpp"

namespace brawl::host {

Client::Client(ClientId connection, Clients& clients)
    : id(connection), clients_(clients), origin_(clients.network.origin_of(connection)) {}

void Client::welcome() {
    seen_noted_ = last_heard;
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
    if (cause != Goodbye::SHUTTING_DOWN) {
        log((state_ == ClientState::greeting ? "was refused: " : "was disconnected: ") + reason);
    }
    send_now(message);
    clients_.network.close(id);
    forget();
}

void Client::hang_up_on_flood(std::uint32_t request) {
    hang_up(v1::Goodbye::TOO_FAST, "You have sent too many messages too fast.", request);
}

void Client::forget() {
    const auto self = shared_from_this();
    note_seen();
    leave();
    state_ = ClientState::closed;
    follows_list = false;
    clients_.by_id.erase(id);
}

void Client::log(const std::string& news) const {
    if (state_ == ClientState::greeting) {
        const std::string who = name.empty() ? "Someone" : fmt::format("\"{}\"", name);
        clients_.log.write(Log::Topic::strangers, fmt::format("{} at {} {}", who, origin_, news));
    } else {
        clients_.log.write(Log::Topic::players, fmt::format("{} (player {}) at {} {}", name, player, origin_, news));
    }
}

void Client::note_seen() {
    seen_noted_ = last_heard;
    if (player != 0) clients_.seen.push_back(player);
}

void Client::note_heard(Time now) {
    // A crash loses no more than this of a long stay.
    constexpr Time seen_interval = std::chrono::minutes(15);
    last_heard = now;
    if (now >= seen_noted_ + seen_interval) note_seen();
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
