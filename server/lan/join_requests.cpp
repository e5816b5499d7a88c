#include "server/lan/join_requests.hpp"

#include <asio/ip/address_v4.hpp>

#include "proto/lan.pb.h"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::lan {
namespace {

constexpr std::chrono::seconds time_to_reveal{10};
/// More than there can be tries, so that one too many is told why.
constexpr std::size_t max_open_requests = 64;
constexpr int max_open_requests_from_one_address = 8;

}  // namespace

JoinRequests::JoinRequests(wire::Loop& loop, std::unique_ptr<net::Listener> listener, Host host, Neighbours neighbours)
    : loop_(loop), listener_(std::move(listener)), host_(std::move(host)), neighbours_(std::move(neighbours)) {
    listener_->start({.called = std::bind_front(&JoinRequests::take_call, this), .make_room = [] { return false; }});
}

void JoinRequests::answer(std::uint64_t id, bool admit) {
    const auto found = requests_.find(id);
    if (found == requests_.end() || found->second.asker.code.empty()) return;
    if (!admit) return turn_away(found->second, "The host has not let you in.");
    found->second.asker.admitted = true;
    admit_if_both_agree(found->second);
}

void JoinRequests::take_call(const std::string& address, const net::Answer& pick_up) {
    std::error_code not_ipv4;
    const std::uint32_t number = asio::ip::make_address_v4(address, not_ipv4).to_uint();
    const auto from_there =
        std::ranges::count(requests_, address, [](const auto& each) { return each.second.address; });
    if (not_ipv4 || !neighbours_.include(number) || requests_.size() >= max_open_requests ||
        from_there >= max_open_requests_from_one_address) {
        return;
    }
    const std::uint64_t id = ++calls_;
    Request& request = requests_.try_emplace(id, loop_).first->second;
    request.address = address;
    request.asker.id = id;
    const auto drop = [this, id](const std::string& = {}) {
        requests_.at(id).channel->drop();
        forget(id);
    };
    request.timer.set(time_to_reveal, drop);
    request.channel = pick_up({.opened = [] {},
                               .received = [this, &request](std::string_view body) { receive(request, body); },
                               .refused = drop,
                               .lost = drop});
}

void JoinRequests::receive(Request& request, std::string_view body) {
    v1::JoinQuestion question;
    if (!wire::parse_message(body, question)) question.Clear();
    const bool challenged = !request.transcript.host_nonce.empty();
    const bool has_code = !request.asker.code.empty();
    if (question.has_knock() && !challenged) {
        return challenge(request, question.knock().name(), question.knock().commitment());
    }
    if (question.has_reveal() && challenged && !has_code) return show_code(request, question.reveal());
    if (!question.confirm() || !has_code) return turn_away(request, "That is not how to ask to join.");
    request.confirmed = true;
    admit_if_both_agree(request);
}

void JoinRequests::challenge(Request& request, const std::string& name, const std::string& commitment) {
    const auto shown = clean_line(name, wire::max_player_name, "A name");
    if (!shown) return turn_away(request, shown.error());
    if (!tries_.allow(request.asker.id, request.address, std::chrono::steady_clock::now())) {
        return turn_away(request, "There have been too many tries. Wait ten minutes, or ask the host for the invite.");
    }
    request.asker.name = *shown;
    request.commitment = commitment;
    request.transcript = {
        .fingerprint = host_.invite().fingerprint, .asker_name = name, .host_nonce = wire::random_bytes(nonce_bytes)};
    v1::JoinAnswer message;
    message.set_challenge(request.transcript.host_nonce);
    request.channel->write(wire::frame_of(message));
}

void JoinRequests::show_code(Request& request, const std::string& nonce) {
    if (nonce.size() != nonce_bytes || commitment_to(nonce) != request.commitment) {
        return turn_away(request, "Those are not the bytes that were promised.");
    }
    request.transcript.asker_nonce = nonce;
    request.asker.code = join_code(request.transcript);
    request.timer.set(time_to_compare, [this, &request] { turn_away(request, "The time to compare codes is up."); });
    report();
}

void JoinRequests::admit_if_both_agree(Request& request) {
    if (!request.asker.admitted || !request.confirmed) return report();
    tries_.forget(request.asker.id);
    v1::JoinAnswer message;
    message.mutable_admission()->set_invite(to_text(host_.invite()));
    message.mutable_admission()->set_port(host_.game_port);
    hang_up(request, message);
}

void JoinRequests::turn_away(Request& request, const std::string& reason) {
    v1::JoinAnswer message;
    message.set_refusal(reason);
    hang_up(request, message);
}

void JoinRequests::hang_up(Request& request, const v1::JoinAnswer& last_word) {
    request.channel->write(wire::frame_of(last_word));
    request.channel->close();
    forget(request.asker.id);
}

void JoinRequests::forget(std::uint64_t id) {
    requests_.erase(id);
    report();
}

void JoinRequests::report() const {
    std::vector<Asker> askers;
    for (const auto& [id, request] : requests_) {
        if (!request.asker.code.empty()) askers.push_back(request.asker);
    }
    host_.askers_changed(std::move(askers));
}

}  // namespace brawl::lan
