#pragma once

#include <deque>
#include <unordered_map>

#include "server/host/client.hpp"
#include "server/store/writer.hpp"

namespace brawl::host {

using Clients = std::unordered_map<ClientId, Client>;

/// Holds every message back until all that was saved before it is on disk. No client can therefore be told anything
/// that a crash would undo, and the rest of the host can change its games without waiting.
class Outbox {
public:
    Outbox(Network& network, Clients& clients) : network_(network), clients_(clients) {}

    void send(Client& client, const v1::ServerMessage& message);
    /// Sends it as the answer to the request being handled, or as news if there is none.
    void answer(Client& client, v1::ServerMessage message);
    /// Ahead of what is held, for messages that say nothing about a game.
    void send_now(const Client& client, const v1::ServerMessage& message);

    /// What has been sent since the last call waits for this mark.
    void seal(store::Mark mark);
    void release(store::Mark saved);

private:
    struct Held {
        ClientId client{};
        std::string frame;
        store::Mark mark = 0;
    };

    Network& network_;
    Clients& clients_;
    std::deque<Held> held_;
    std::size_t unsealed_ = 0;
};

}  // namespace brawl::host
