#pragma once

#include <map>

#include "server/lan/join_tries.hpp"
#include "server/lan/neighbours.hpp"
#include "server/net/listener.hpp"
#include "shared/lan/hosting.hpp"
#include "shared/lan/join_code.hpp"

namespace brawl::v1 {
class JoinAnswer;
}

namespace brawl::lan {

/// The host's side of asking to join. It has a port of its own, which the router is never asked to forward.
/// Use it on its loop's thread. It must outlive the loop's run.
class JoinRequests {
public:
    struct Host {
        std::uint16_t game_port = 0;
        /// As it is at that moment.
        std::function<wire::Invite()> invite;
        std::function<void(std::vector<Asker>)> askers_changed;
    };

    JoinRequests(wire::Loop& loop, std::unique_ptr<net::Listener> listener, Host host, Neighbours neighbours = {});

    std::uint16_t port() const { return listener_->address().port; }
    /// Ignores an asker who has gone.
    void answer(std::uint64_t id, bool admit);

private:
    struct Request {
        explicit Request(wire::Loop& loop) : timer(loop) {}

        std::string address;
        std::shared_ptr<wire::Channel> channel;
        std::string commitment;
        JoinTranscript transcript;
        /// Its code is empty until the asker has revealed their bytes.
        Asker asker;
        bool confirmed = false;
        wire::Timer timer;
    };

    void take_call(const std::string& address, const net::Answer& pick_up);
    void receive(Request& request, std::string_view body);
    void challenge(Request& request, const std::string& name, const std::string& commitment);
    void show_code(Request& request, const std::string& nonce);
    void admit_if_both_agree(Request& request);
    void turn_away(Request& request, const std::string& reason);
    void hang_up(Request& request, const v1::JoinAnswer& last_word);
    void forget(std::uint64_t id);
    void report() const;

    wire::Loop& loop_;
    std::unique_ptr<net::Listener> listener_;
    Host host_;
    Neighbours neighbours_;
    JoinTries tries_;
    std::map<std::uint64_t, Request> requests_;
    std::uint64_t calls_ = 0;
};

}  // namespace brawl::lan
