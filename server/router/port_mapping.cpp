#include "server/router/port_mapping.hpp"

#include <algorithm>
#include <asio/ip/address_v4.hpp>
#include <condition_variable>
#include <thread>

#include "server/router/gateway.hpp"
#include "shared/lan/discovery.hpp"

namespace brawl::router {
namespace {

constexpr std::chrono::seconds time_to_give_back{3};

/// The network of the address that the server listens on, or else the one that leads to the internet.
std::optional<os::LocalNetwork> network_for(const std::string& listening) {
    const std::string usual = listening.empty() ? os::lan_address().value_or("") : listening;
    const auto is_usual = [&](const os::LocalNetwork& each) {
        return asio::ip::address_v4(each.address).to_string() == usual;
    };
    std::vector<os::LocalNetwork> networks = os::local_networks();
    if (!listening.empty()) std::erase_if(networks, std::not_fn(is_usual));
    if (networks.empty()) return std::nullopt;
    return std::ranges::max(networks, {},
                            [&](const os::LocalNetwork& each) { return std::pair(each.gateway != 0, is_usual(each)); });
}

}  // namespace

/// Shared with the thread, which a silent router can hold for longer than its owner will wait.
class PortMapping::Keeper {
public:
    explicit Keeper(PortWish wish) : wish_(std::move(wish)) {}

    void run(const std::function<void(const PortStatus&)>& report) {
        std::optional<PortStatus> reported;
        for (bool going_on = true; going_on;) {
            const PortStatus status = renew_or_find();
            if (std::exchange(reported, status) != status) report(status);
            const std::chrono::milliseconds lease = wish_.lease;
            const std::chrono::milliseconds granted = held_ ? held_->forwarding.lease : lease;
            const auto rest = status.outside() ? std::clamp(granted, lease / 20, lease) / 5 : lease / 20;
            std::unique_lock lock(mutex_);
            going_on = !changed_.wait_for(lock, rest, [&] { return stopping_; });
        }
        if (held_) held_->gateway->give_back(held_->forwarding);
        held_.reset();
        note_holding(false);
    }

    void stop() {
        std::unique_lock lock(mutex_);
        stopping_ = true;
        changed_.notify_all();
        changed_.wait_for(lock, time_to_give_back, [&] { return !may_hold_port_; });
    }

private:
    using Outcome = PortStatus::Outcome;

    struct Held {
        os::LocalNetwork network;
        std::shared_ptr<Gateway> gateway;
        Forwarding forwarding;
    };

    PortStatus renew_or_find() {
        if (lan::discovery_is_off()) return {Outcome::turned_off};
        const auto network = network_for(wish_.listening.host);
        if (!network) return {};
        if (held_ && held_->network == *network) {
            if (PortStatus renewed = ask(*network, held_->gateway); renewed.outside()) return renewed;
        }
        if (is_public(network->address)) return {Outcome::no_router_needed, network->address, wish_.listening.port};
        PortStatus best;
        for (const auto find : {nat_pmp_gateway, upnp_gateway}) {
            if (best.outside() || is_stopping()) break;
            const PortStatus status = ask(*network, find(*network));
            if (std::pair(status.outcome, status.outside_address) >= std::pair(best.outcome, best.outside_address)) {
                best = status;
            }
        }
        return best;
    }

    PortStatus ask(const os::LocalNetwork& network, std::shared_ptr<Gateway> gateway) {
        const auto address = gateway ? gateway->outside_address() : std::nullopt;
        if (!address) return {};
        if (!is_public(*address)) return {Outcome::second_nat, *address};
        if (!note_holding(true)) return {};
        // Invites that have been sent name the port that was granted before.
        const std::uint16_t port = held_ ? held_->forwarding.outside_port : wish_.listening.port;
        const auto granted = gateway->forward({wish_.listening.port, port, wish_.lease});
        if (!granted) {
            note_holding(held_.has_value());
            return {Outcome::refused, *address, 0, granted.error()};
        }
        held_ = {network, std::move(gateway), *granted};
        return {Outcome::open, *address, granted->outside_port};
    }

    /// Says whether to go on. No port is asked for once the owner has stopped waiting.
    bool note_holding(bool may_hold_port) {
        const std::scoped_lock lock(mutex_);
        if (stopping_ && may_hold_port) return false;
        may_hold_port_ = may_hold_port;
        changed_.notify_all();
        return true;
    }

    bool is_stopping() {
        const std::scoped_lock lock(mutex_);
        return stopping_;
    }

    const PortWish wish_;
    std::optional<Held> held_;

    std::mutex mutex_;
    std::condition_variable changed_;
    bool stopping_ = false;
    bool may_hold_port_ = false;
};

PortMapping::PortMapping(wire::Loop& loop, const PortWish& wish, std::function<void(const PortStatus&)> changed)
    : inbox_(loop), keeper_(std::make_shared<Keeper>(wish)) {
    std::thread([keeper = keeper_, send = inbox_.sender(), tell = std::move(changed)] {
        keeper->run([&](const PortStatus& status) { send([tell, status] { tell(status); }); });
    }).detach();
}

PortMapping::~PortMapping() {
    keeper_->stop();
}

}  // namespace brawl::router
