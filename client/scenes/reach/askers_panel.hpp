#pragma once

#include "client/session/own_servers.hpp"
#include "client/stage/context.hpp"

namespace brawl::client {

/// Shows the host, over any page, who on this network asks to join. It never takes the keyboard.
class AskersPanel {
public:
    void frame(Context& context, const OwnServer* server);

private:
    std::vector<std::uint64_t> shown_;
    double readable_at_ = 0;
};

}  // namespace brawl::client
