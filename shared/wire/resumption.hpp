#pragma once

#include <optional>
#include <vector>

#include "proto/session.pb.h"

namespace brawl::wire {

/// Follows a client's messages, so that a new connection can carry on where a broken one stopped.
class Resumption {
public:
    void note_sent(const v1::ClientMessage& message);
    /// May amend the message, to hide the break from the client.
    void note_received(v1::ServerMessage& message);
    /// What to send first on a new connection.
    std::vector<v1::ClientMessage> opening();

private:
    /// What brings the client back into its game.
    std::optional<v1::ClientMessage> entered_;
    std::optional<v1::ClientMessage> following_;
    std::optional<v1::ClientMessage> unsaved_;
    std::string password_;
    std::uint64_t player_ = 0;
    bool resuming_ = false;
};

}  // namespace brawl::wire
