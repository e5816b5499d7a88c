#pragma once

#include "server/host/core/client.hpp"
#include "server/host/core/log.hpp"
#include "server/host/core/verdict.hpp"

namespace brawl::host {

/// One message from a client, which gets exactly one reply.
class Request {
public:
    Request(Client& client, std::uint32_t number) : client_(client.shared_from_this()), number_(number) {}

    Client& client() const { return *client_; }

    void reply(v1::ServerMessage message);
    /// Ahead of what waits for the disk, for a reply that says nothing about a game.
    void reply_now(v1::ServerMessage message);
    void hang_up(v1::Goodbye::Cause cause, const std::string& reason);
    /// Gives up the duty to reply, to a later request with the number that this returns.
    std::uint32_t hand_over();

    /// Calls `handle`. If that has not replied, the reply is its refusal, or else Done after the news that it caused.
    /// An exception costs the client its connection.
    void serve(Log& log, const std::function<Verdict()>& handle);

private:
    std::shared_ptr<Client> client_;
    std::uint32_t number_;
    bool replied_ = false;
};

}  // namespace brawl::host
