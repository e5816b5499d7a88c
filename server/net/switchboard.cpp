#include "server/net/switchboard.hpp"

#include "shared/wire/limits.hpp"

namespace brawl::net {

using host::ClientId;

void Switchboard::serve(Listener& listener, host::Host& host) {
    host_ = &host;
    listener.start({.called = [this](const std::string& origin, const Answer& answer) { take_call(origin, answer); },
                    .make_room = [this] { return evict_stranger(); }});
}

void Switchboard::when_quiet(std::function<void()> task) {
    if (closing_ == 0) return task();
    on_quiet_ = std::move(task);
}

void Switchboard::take_call(const std::string& origin, const Answer& answer) {
    if (stranger_count_ >= limits_.strangers) evict_stranger();
    const auto client = static_cast<ClientId>(++calls_);
    Line& line = lines_.try_emplace(client, loop_).first->second;
    line.origin = origin;
    strangers_[origin].insert(client);
    ++stranger_count_;
    line.timer.set(limits_.handshake, [this, client] { drop(client); });
    line.channel = answer({.opened = [] {},
                           .received = [this, client](std::string_view body) { host_->received(client, body); },
                           .refused = [this, client](const std::string& reason) { host_->overstepped(client, reason); },
                           .lost = [this, client](const std::string&) { drop(client); }});
}

void Switchboard::write(ClientId client, std::string_view frame) {
    const auto line = lines_.find(client);
    if (line == lines_.end()) return;
    if (line->second.channel->backlog() > limits_.backlog_bytes) return drop(client);
    line->second.channel->write(frame);
}

std::string Switchboard::origin_of(ClientId client) const {
    const auto line = lines_.find(client);
    return line == lines_.end() ? "" : line->second.origin;
}

void Switchboard::admit(ClientId client) {
    const auto line = lines_.find(client);
    if (line == lines_.end()) return;
    cease_to_be_stranger(client, line->second);
    line->second.channel->allow(wire::max_client_frame_bytes);
    line->second.timer.set(limits_.silence, [this, client] { watch_silence(client); });
}

void Switchboard::close(ClientId client) {
    const auto channel = unplug(client);
    if (!channel) return;
    ++closing_;
    channel->close([this] {
        if (--closing_ == 0 && on_quiet_) on_quiet_();
    });
}

void Switchboard::watch_silence(ClientId client) {
    Line& line = lines_.at(client);
    const auto left = line.channel->last_heard() + limits_.silence - Clock::now();
    if (left <= Clock::duration{}) return host_->timed_out(client);
    line.timer.set(left, [this, client] { watch_silence(client); });
}

bool Switchboard::evict_stranger() {
    if (strangers_.empty()) return false;
    const auto crowded = std::ranges::max_element(strangers_, {}, [](const auto& each) { return each.second.size(); });
    drop(*crowded->second.begin());
    return true;
}

void Switchboard::cease_to_be_stranger(ClientId client, Line& line) {
    const auto crowd = strangers_.find(std::exchange(line.origin, {}));
    if (crowd == strangers_.end()) return;
    stranger_count_ -= crowd->second.erase(client);
    if (crowd->second.empty()) strangers_.erase(crowd);
}

std::shared_ptr<wire::Channel> Switchboard::unplug(ClientId client) {
    auto line = lines_.extract(client);
    if (!line) return nullptr;
    cease_to_be_stranger(client, line.mapped());
    return std::move(line.mapped().channel);
}

void Switchboard::drop(ClientId client) {
    const std::string stranger = origin_of(client);
    const auto channel = unplug(client);
    if (!channel) return;
    channel->drop();
    // Later, because the host may be the caller.
    loop_.post([this, client, stranger] { stranger.empty() ? host_->lost(client) : host_->lost_stranger(stranger); });
}

}  // namespace brawl::net
