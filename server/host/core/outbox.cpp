#include "server/host/core/outbox.hpp"

#include "server/host/core/client.hpp"

namespace brawl::host {

void Outbox::add(Client& client, std::string frame) {
    unsealed_.push_back(hold(client, std::move(frame)));
}

void Outbox::add_last(Client& client, std::string frame) {
    unsealed_last_.push_back(hold(client, std::move(frame)));
}

void Outbox::seal(store::Mark mark) {
    for (std::vector<Held>* frames : {&unsealed_, &unsealed_last_}) {
        for (Held& held : *frames) sealed_.emplace_back(std::move(held)).mark = mark;
        frames->clear();
    }
}

void Outbox::release(store::Mark saved) {
    for (; !sealed_.empty() && sealed_.front().mark <= saved; sealed_.pop_front()) {
        const auto client = sealed_.front().client.lock();
        if (!client || client->state() == ClientState::closed) continue;
        client->unsent_bytes -= sealed_.front().frame.size();
        network_.write(client->id, sealed_.front().frame);
    }
}

Outbox::Held Outbox::hold(Client& client, std::string frame) {
    client.unsent_bytes += frame.size();
    return {.client = client.weak_from_this(), .frame = std::move(frame)};
}

}  // namespace brawl::host
