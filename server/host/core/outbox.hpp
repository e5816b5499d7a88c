#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "proto/session.pb.h"
#include "server/host/environment.hpp"
#include "server/store/writer.hpp"

namespace brawl::host {

class Client;

/// Holds every frame back until all that was saved before it is on disk. No client can therefore be told anything
/// that a crash would undo, and the rest of the host can change its games without waiting.
class Outbox {
public:
    explicit Outbox(Network& network) : network_(network) {}

    void add(Client& client, std::string frame);
    /// After all else that is added before the next `seal`.
    void add_last(Client& client, std::string frame);

    /// What has been added since the last call waits for this mark.
    void seal(store::Mark mark);
    void release(store::Mark saved);

private:
    struct Held {
        std::weak_ptr<Client> client;
        std::string frame;
        store::Mark mark = 0;
    };

    static Held hold(Client& client, std::string frame);

    Network& network_;
    std::vector<Held> unsealed_;
    std::vector<Held> unsealed_last_;
    std::deque<Held> sealed_;
};

}  // namespace brawl::host
