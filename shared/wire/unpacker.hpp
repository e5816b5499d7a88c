#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

namespace brawl::v1 {
class ServerMessage;
}

namespace brawl::wire {

/// What a client sends back for a `Probe`. A server's probe is the same bytes.
const std::string& probe_frame();

/// A client's side of pacing: it turns one connection's frames back into the messages that a `Pacer` was given.
class Unpacker {
public:
    /// Null while a message lacks pieces. The error completes "It is ...": cut short, damaged or too large.
    Result<std::shared_ptr<v1::ServerMessage>> take(std::string_view body);

private:
    std::string last_view_;
    std::string pieces_;
};

}  // namespace brawl::wire
