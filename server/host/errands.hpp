#pragma once

#include "server/host/house.hpp"

// Requests with a part that is too slow for the host's thread. Their client's later frames wait, and so keep their
// order.
namespace brawl::host {

/// The rest of a request, back on the host's thread. Anything may have changed by then.
using Sequel = std::function<Verdict(Client&)>;

struct Errand {
    std::uint32_t request = 0;
    Sequel sequel;
    std::vector<std::string> later_frames;
    std::size_t later_bytes = 0;
};

/// Has `work` done on another thread, and the request answered by what it gives. A client that goes first gets neither.
void send_on_errand(House& house, Client& client, Lane lane, std::function<Sequel()> work);

/// Keeps a frame until the client's errand is done, or hangs up if too many wait.
void hold_frame(House& house, Client& client, std::string_view body);

}  // namespace brawl::host
