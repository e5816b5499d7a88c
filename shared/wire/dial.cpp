// Dialling races all of an invite's addresses, each a moment after the one before, as in RFC 8305 ("Happy Eyeballs").
// An attempt wins only once the fingerprint has matched, because a LAN address leads to another machine in every house.
#include <fmt/format.h>

#include <deque>

#include "shared/wire/limits.hpp"
#include "shared/wire/lookup.hpp"
#include "shared/wire/tls_channel.hpp"

namespace brawl::wire {
namespace {

using asio::ip::tcp;

constexpr std::chrono::milliseconds head_start{250};
/// Away from the host's house its LAN address is usually silent, which must not hold back the news of a failure.
constexpr std::chrono::seconds last_chance_for_lan{3};

class DialledChannel : public TlsChannel {
public:
    DialledChannel(Loop& loop, ChannelEvents events)
        : TlsChannel(loop, tcp::socket(loop.context()), max_server_frame_bytes, std::move(events)) {}

    void connect(const tcp::endpoint& endpoint, const Invite& invite) {
        socket().async_connect(endpoint, [this, self = shared_from_this(), invite](std::error_code error) {
            if (error) {
                return fail(fmt::format("Cannot reach {}: {}. Is the server running, and its port open?",
                                        to_text(invite.address), error.message()));
            }
            connected = true;
            static asio::ssl::context context = tls_context(asio::ssl::context::tls_client);
            if (!is_done()) shake_hands(context, invite.fingerprint);
        });
    }

    bool connected = false;
};

class RacingChannel : public Channel {
public:
    RacingChannel(Loop& loop, Invite invite, ChannelEvents events)
        : loop_(loop), race_(std::make_unique<Race>(loop, std::move(invite), std::move(events))) {}
    ~RacingChannel() override {
        if (!closing_) RacingChannel::drop();
    }

    void start() {
        const Invite& invite = race_->invite;
        race_->lookups.emplace_back(loop_, invite.address.host,
                                    [this](const auto& found) { enter(found, race_->invite.address.port, false); });
        if (invite.lan) {
            race_->lookups.emplace_back(loop_, invite.lan->host,
                                        [this](const auto& found) { enter(found, race_->invite.lan->port, true); });
        }
        race_->lookups_left = race_->lookups.size();
        wait_before_next();
    }

    void write(std::string_view frame) override {
        if (winner_) winner_->write(frame);
    }
    std::size_t backlog() const override { return winner_ ? winner_->backlog() : 0; }
    std::chrono::steady_clock::time_point last_heard() const override {
        return winner_ ? winner_->last_heard() : std::chrono::steady_clock::time_point{};
    }
    void allow(std::size_t max_bytes) override {
        if (winner_) winner_->allow(max_bytes);
    }
    void close(std::function<void()> closed) override {
        end_race();
        closing_ = true;
        if (winner_) return winner_->close(std::move(closed));
        if (closed) loop_.post(std::move(closed));
    }
    void drop() override {
        end_race();
        if (winner_) winner_->drop();
    }

private:
    struct Attempt {
        tcp::endpoint endpoint;
        bool is_lan = false;
        /// Empty until it starts.
        std::shared_ptr<DialledChannel> channel;
        bool failed = false;
    };

    struct Race {
        Race(Loop& loop, Invite target, ChannelEvents told)
            : invite(std::move(target)), events(std::move(told)), next(loop), last_chance(loop) {}

        Invite invite;
        ChannelEvents events;
        std::deque<Lookup> lookups;
        std::size_t lookups_left = 0;
        bool main_looked_up = false;
        std::deque<Attempt> attempts;
        /// The latest attempt, or the look-up of the main address, has had its head start.
        bool next_is_due = false;
        Timer next;
        Timer last_chance;
        /// Why the main address failed.
        std::string failure;
    };

    void enter(const Result<IpAddresses>& found, std::uint16_t port, bool is_lan) {
        --race_->lookups_left;
        for (const asio::ip::address& address : found.value_or(IpAddresses{})) {
            race_->attempts.push_back({.endpoint = {address, port}, .is_lan = is_lan});
        }
        if (!is_lan) {
            race_->main_looked_up = race_->next_is_due = true;
            if (!found) race_->failure = found.error();
        }
        advance();
    }

    void advance() {
        auto& attempts = race_->attempts;
        // The main addresses start first, then the LAN address, and those that have started come last.
        const auto next = std::ranges::min_element(
            attempts, {}, [](const Attempt& each) { return std::pair(each.channel != nullptr, each.is_lan); });
        if (race_->next_is_due && next != attempts.end() && !next->channel) launch(*next);

        if (race_->lookups_left == 0 && std::ranges::all_of(attempts, &Attempt::failed)) return give_up();
        const auto is_main_hope = [](const Attempt& each) { return !each.is_lan && !each.failed; };
        if (race_->main_looked_up && std::ranges::none_of(attempts, is_main_hope)) {
            race_->last_chance.set(last_chance_for_lan, [this] { give_up(); });
        }
    }

    void launch(Attempt& attempt) {
        ChannelEvents events = race_->events;
        events.opened = [this, &attempt] { win(attempt); };
        // The winner outlives the race, and after `close` this object too, but is then silent.
        events.lost = [this, &attempt, lost = race_->events.lost](const std::string& reason) {
            if (winner_) return lost(reason);
            lose(attempt, reason);
        };
        attempt.channel = std::make_shared<DialledChannel>(loop_, std::move(events));
        attempt.channel->connect(attempt.endpoint, race_->invite);
        wait_before_next();
    }

    void wait_before_next() {
        race_->next_is_due = false;
        race_->next.set(head_start, [this] {
            race_->next_is_due = true;
            advance();
        });
    }

    void win(Attempt& attempt) {
        winner_ = std::move(attempt.channel);
        end_race().opened();
    }

    void lose(Attempt& attempt, const std::string& reason) {
        attempt.failed = true;
        // A wrong certificate says more than a closed port.
        if (!attempt.is_lan && (race_->failure.empty() || attempt.channel->connected)) race_->failure = reason;
        race_->next_is_due = true;
        advance();
    }

    void give_up() {
        const std::string reason = race_->failure;
        end_race().lost(reason);
    }

    /// Gives the owner's events, which may destroy this object.
    ChannelEvents end_race() {
        const std::unique_ptr<Race> race = std::move(race_);
        if (!race) return {};
        for (const Attempt& attempt : race->attempts) {
            if (attempt.channel) attempt.channel->drop();
        }
        return std::move(race->events);
    }

    Loop& loop_;
    /// Empty once it has been won, lost or cancelled.
    std::unique_ptr<Race> race_;
    std::shared_ptr<Channel> winner_;
    bool closing_ = false;
};

}  // namespace

std::shared_ptr<Channel> dial(Loop& loop, const Invite& invite, ChannelEvents events) {
    auto channel = std::make_shared<RacingChannel>(loop, invite, std::move(events));
    channel->start();
    return channel;
}

}  // namespace brawl::wire
