#pragma once

#include "server/net/listener.hpp"

namespace brawl::net {

/// The channel that `answer` makes, with a `wire::Pacer` in front of it if the client's Hello asks for one.
std::shared_ptr<wire::Channel> paced_channel(wire::ChannelEvents events, const Answer& answer);

}  // namespace brawl::net
