#include "server/app/reachability.hpp"

#include <fmt/format.h>

#include "shared/lan/discovery.hpp"
#include "shared/os/network.hpp"

namespace brawl::app {
namespace {

bool is_loopback(std::string_view host) {
    return host.starts_with("127.") || host == "::1" || host == "localhost";
}

}  // namespace

Reachability::Reachability(wire::Loop& loop, Setup setup) : loop_(loop), setup_(std::move(setup)) {
    follow_wishes();
    status_ = work_out_status();
}

void Reachability::announce(std::string_view certificate) {
    announcing_ = true;
    if (lan::discovery_is_off()) return update();
    auto listener = net::Listener::open(
        loop_, {.host = "0.0.0.0", .port = lan::discovery_port, .any_port_if_busy = true}, certificate);
    if (!listener) {
        lan_trouble_ = listener.error();
        return update();
    }
    requests_.emplace(loop_, std::move(*listener),
                      lan::JoinRequests::Host{.game_port = setup_.bound.address.port,
                                              .invite = [this] { return status_.invite; },
                                              .askers_changed =
                                                  [this](std::vector<lan::Asker> askers) {
                                                      askers_ = std::move(askers);
                                                      update();
                                                  }});
    auto announcer = lan::Announcer::open(loop_, [this] {
        return lan::Announcement{setup_.wishes.listing, requests_->port(), setup_.bound.fingerprint};
    });
    if (announcer) {
        announcer_ = std::move(*announcer);
    } else {
        lan_trouble_ = announcer.error();
    }
    update();
}

void Reachability::replace_secret(const std::string& secret) {
    setup_.bound.secret = secret;
    update();
}

void Reachability::stop() {
    stopped_ = true;
    mapping_.reset();
}

void Reachability::wish(const lan::HostingWishes& wishes) {
    loop_.post([this, wishes] {
        if (stopped_) return;
        setup_.wishes = wishes;
        follow_wishes();
        update();
    });
}

lan::HostingStatus Reachability::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void Reachability::answer(std::uint64_t asker, bool admit) {
    loop_.post([this, asker, admit] {
        if (requests_) requests_->answer(asker, admit);
    });
}

void Reachability::follow_wishes() {
    if (setup_.wishes.open_port == mapping_.has_value()) return;
    port_.reset();
    if (mapping_) return mapping_.reset();
    mapping_.emplace(loop_, router::PortWish{.listening = setup_.bound.address},
                     [this](const router::PortStatus& port) {
                         port_ = port;
                         update();
                     });
}

void Reachability::update() {
    if (stopped_) return;
    lan::HostingStatus before = work_out_status();
    {
        const std::scoped_lock lock(mutex_);
        std::swap(before, status_);
    }
    if (before != status_) setup_.changed(before, status_);
}

lan::HostingStatus Reachability::work_out_status() const {
    wire::Address inside = setup_.bound.address;
    if (inside.host.empty()) inside.host = os::lan_address().value_or("127.0.0.1");
    const std::optional<wire::Address> outside = port_ ? port_->outside() : std::nullopt;
    std::optional<wire::Address> named;
    if (const auto parsed = wire::parse_address(setup_.wishes.public_host, outside.value_or(inside).port)) {
        named = *parsed;
    }

    lan::HostingStatus status{.invite = setup_.bound, .advice = advice_for(inside, named), .askers = askers_};
    status.invite.address = named.value_or(outside.value_or(inside));
    // A server that was only given a public host is often rented or in a container, where no friend shares its network.
    const bool is_at_home = announcing_ || setup_.wishes.open_port;
    if (is_at_home && status.invite.address != inside && !is_loopback(inside.host) &&
        !is_loopback(status.invite.address.host)) {
        status.invite.lan = inside;
    }
    using Port = lan::HostingStatus::Port;
    status.port = !mapping_ ? Port::not_asked : !port_ ? Port::asking : outside ? Port::open : Port::closed;
    if (!lan_trouble_.empty()) status.advice += " Join cannot list this game. " + lan_trouble_;
    return status;
}

std::string Reachability::advice_for(const wire::Address& inside, const std::optional<wire::Address>& named) const {
    if (mapping_ && !port_) return "Asking the router for a port…";
    if (is_loopback(inside.host) && !named) return "This invite works on this machine only.";
    if (port_ && named && !port_->outside()) {
        return fmt::format(
            "The router has opened no port. The invite names {}, which works if that is a VPN address, or if you have "
            "forwarded it to {} yourself.",
            to_text(*named), to_text(inside));
    }
    if (port_) return explain(*port_, inside);
    if (named) return {};
    if (announcing_) return "Friends on this network find your game under Join, or can paste the invite.";
    return fmt::format(
        "This invite works on your local network. For friends outside it, start with --open-port, or forward TCP port "
        "{} from your router to {} and set your public address as the public host, or share a VPN.",
        inside.port, inside.host);
}

}  // namespace brawl::app
