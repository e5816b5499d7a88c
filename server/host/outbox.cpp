#include "server/host/outbox.hpp"

#include "shared/wire/frame.hpp"

namespace brawl::host {

void Outbox::send(Client& client, const v1::ServerMessage& message) {
    held_.push_back({.client = client.id, .frame = wire::frame_of(message)});
    client.held_bytes += held_.back().frame.size();
    ++unsealed_;
}

void Outbox::answer(Client& client, v1::ServerMessage message) {
    message.set_request(std::exchange(client.unanswered, std::nullopt).value_or(0));
    send(client, message);
}

void Outbox::send_now(const Client& client, const v1::ServerMessage& message) {
    network_.write(client.id, wire::frame_of(message));
}

void Outbox::seal(store::Mark mark) {
    for (; unsealed_ > 0; --unsealed_) held_[held_.size() - unsealed_].mark = mark;
}

void Outbox::release(store::Mark saved) {
    for (; held_.size() > unsealed_ && held_.front().mark <= saved; held_.pop_front()) {
        const auto client = clients_.find(held_.front().client);
        if (client == clients_.end()) continue;
        client->second.held_bytes -= held_.front().frame.size();
        network_.write(client->first, held_.front().frame);
    }
}

}  // namespace brawl::host
