#include "shared/lan/join_request.hpp"

#include <mutex>
#include <thread>

#include "shared/lan/join_steps.hpp"
#include "shared/wire/channel.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::lan {
namespace {

constexpr std::chrono::seconds time_to_reach_host{10};

}  // namespace

class JoinRequest::Talk {
public:
    Talk(FoundGame game, std::string player_name) {
        const wire::Invite door{.address = {game.host, game.announcement.port},
                                .fingerprint = game.announcement.fingerprint};
        steps_.emplace(std::move(game), std::move(player_name),
                       [this](std::string_view frame) { channel_->write(frame); });
        const auto lost = [this](const std::string&) { lose(); };
        channel_ = wire::dial(loop_, door,
                              {.opened = [this] { knock(); },
                               .received = [this](std::string_view body) { receive(body); },
                               .refused = lost,
                               .lost = lost});
        timer_.set(time_to_reach_host, [this] { lose(); });
        thread_ = std::jthread([this] { loop_.run(); });
    }

    ~Talk() {
        loop_.post([this] {
            channel_->drop();
            loop_.stop();
        });
    }

    Progress progress() const {
        const std::scoped_lock lock(mutex_);
        return steps_->progress();
    }

    void confirm() {
        loop_.post([this] { steps_->confirm(); });
    }

private:
    void knock() {
        channel_->allow(wire::max_hello_bytes);
        steps_->knock();
    }

    void receive(std::string_view body) {
        const std::scoped_lock lock(mutex_);
        steps_->receive(body);
        if (steps_->progress().outcome) return hang_up();
        timer_.set(time_to_compare + time_to_reach_host, [this] { lose(); });
    }

    void lose() {
        const std::scoped_lock lock(mutex_);
        steps_->lose();
        hang_up();
    }

    void hang_up() {
        channel_->drop();
        timer_.cancel();
    }

    /// For the progress of `steps_`, which other threads read.
    mutable std::mutex mutex_;
    std::optional<JoinSteps> steps_;
    wire::Loop loop_;
    wire::Timer timer_{loop_};
    std::shared_ptr<wire::Channel> channel_;
    std::jthread thread_;
};

JoinRequest::JoinRequest(FoundGame game, std::string player_name)
    : talk_(std::make_unique<Talk>(std::move(game), std::move(player_name))) {}
JoinRequest::~JoinRequest() = default;

JoinRequest::Progress JoinRequest::progress() const {
    return talk_->progress();
}

void JoinRequest::confirm() {
    talk_->confirm();
}

}  // namespace brawl::lan
