#include "shared/lan/game_finder.hpp"

#include <algorithm>
#include <array>
#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>
#include <map>
#include <mutex>
#include <thread>

#include "shared/lan/discovery.hpp"
#include "shared/os/network.hpp"
#include "shared/wire/loop.hpp"

namespace brawl::lan {
namespace {

using asio::ip::udp;

constexpr std::chrono::seconds query_interval{1};
/// Wi-Fi loses broadcasts often.
constexpr int unanswered_queries_allowed = 4;
constexpr std::size_t max_found_games = 32;

}  // namespace

class GameFinder::Search {
public:
    Search() {
        loop_.post([this] { query(); });
        thread_ = std::jthread([this] { loop_.run(); });
    }
    ~Search() { loop_.stop(); }

    std::vector<FoundGame> games() const {
        const std::scoped_lock lock(mutex_);
        std::vector<FoundGame> games;
        games.reserve(sightings_.size());
        for (const Sighting& sighting : sightings_) games.push_back(sighting.game);
        return games;
    }

private:
    /// A broadcast leaves by the interface that its socket is bound to, so each network has one.
    struct Probe {
        explicit Probe(asio::io_context& context) : socket(context) {}

        udp::socket socket;
        udp::endpoint sender;
        std::array<char, datagram_bytes> datagram{};
    };

    struct Sighting {
        FoundGame game;
        int unanswered = 0;
    };

    void query() {
        {
            const std::scoped_lock lock(mutex_);
            for (Sighting& sighting : sightings_) ++sighting.unanswered;
            std::erase_if(sightings_,
                          [](const Sighting& each) { return each.unanswered > unanswered_queries_allowed; });
        }
        for (const os::LocalNetwork& network : os::local_networks()) query(network);
        timer_.set(query_interval, [this] { query(); });
    }

    void query(const os::LocalNetwork& network) {
        Probe& probe = probes_.try_emplace(network.address, loop_.context()).first->second;
        std::error_code error;
        if (!probe.socket.is_open()) {
            std::ignore = probe.socket.open(udp::v4(), error);
            if (!error) std::ignore = probe.socket.set_option(udp::socket::broadcast(true), error);
            if (!error) std::ignore = probe.socket.non_blocking(true, error);
            if (!error) std::ignore = probe.socket.bind({asio::ip::address_v4(network.address), 0}, error);
            if (error) return void(probe.socket.close(error));
            listen(probe);
        }
        const std::string datagram = query_datagram();
        probe.socket.send_to(asio::buffer(datagram), {asio::ip::address_v4::broadcast(), discovery_port}, 0, error);
    }

    void listen(Probe& probe) {
        probe.socket.async_receive_from(
            asio::buffer(probe.datagram), probe.sender, [this, &probe](std::error_code error, std::size_t size) {
                // The next query opens it again.
                if (error && error != asio::error::message_size) return void(probe.socket.close(error));
                if (auto announcement = parse_announcement({probe.datagram.data(), size})) {
                    note({.host = probe.sender.address().to_string(), .announcement = std::move(*announcement)});
                }
                listen(probe);
            });
    }

    void note(FoundGame game) {
        const std::scoped_lock lock(mutex_);
        const auto known = std::ranges::find(sightings_, game.announcement.fingerprint,
                                             [](const Sighting& each) { return each.game.announcement.fingerprint; });
        if (known == sightings_.end()) {
            if (sightings_.size() < max_found_games) sightings_.push_back({.game = std::move(game)});
        } else if (known->game.host == game.host) {
            // A host on two networks is listed once, and no other machine can rewrite its row.
            *known = {.game = std::move(game)};
        }
    }

    mutable std::mutex mutex_;
    std::vector<Sighting> sightings_;
    wire::Loop loop_;
    wire::Timer timer_{loop_};
    std::map<std::uint32_t, Probe> probes_;
    std::jthread thread_;
};

GameFinder::GameFinder() : search_(discovery_is_off() ? nullptr : std::make_unique<Search>()) {}
GameFinder::~GameFinder() = default;

std::vector<FoundGame> GameFinder::games() const {
    return search_ ? search_->games() : std::vector<FoundGame>{};
}

}  // namespace brawl::lan
