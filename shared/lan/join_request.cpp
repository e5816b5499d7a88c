#include "shared/lan/join_request.hpp"

#include <fmt/format.h>

#include <mutex>
#include <thread>

#include "proto/lan.pb.h"
#include "shared/game/text.hpp"
#include "shared/lan/join_code.hpp"
#include "shared/wire/channel.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/limits.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::lan {
namespace {

constexpr std::chrono::seconds time_to_reach_host{10};

}  // namespace

class JoinRequest::Talk {
public:
    Talk(FoundGame game, std::string player_name)
        : game_(std::move(game)),
          transcript_{.fingerprint = game_.announcement.fingerprint,
                      .asker_name = std::move(player_name),
                      .asker_nonce = wire::random_bytes(nonce_bytes)} {
        const auto lost = [this](const std::string&) { lose(); };
        channel_ = wire::dial(
            loop_, {.address = {game_.host, game_.announcement.port}, .fingerprint = transcript_.fingerprint},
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
        return progress_;
    }

    void confirm() {
        loop_.post([this] {
            if (transcript_.host_nonce.empty() || std::exchange(confirmed_, true)) return;
            v1::JoinQuestion question;
            question.set_confirm(true);
            channel_->write(wire::frame_of(question));
        });
    }

private:
    void knock() {
        channel_->allow(wire::max_hello_bytes);
        v1::JoinQuestion question;
        question.mutable_knock()->set_name(transcript_.asker_name);
        question.mutable_knock()->set_commitment(commitment_to(transcript_.asker_nonce));
        channel_->write(wire::frame_of(question));
    }

    void receive(std::string_view body) {
        v1::JoinAnswer answer;
        if (!wire::parse_message(body, answer)) return distrust();
        if (answer.has_refusal()) return finish(std::unexpected(printable(answer.refusal(), 200)));
        // A second challenge would let the other side choose the code.
        if (answer.challenge().size() == nonce_bytes && transcript_.host_nonce.empty())
            return reveal(answer.challenge());
        if (answer.has_admission() && confirmed_) return take(answer.admission());
        distrust();
    }

    void reveal(const std::string& host_nonce) {
        transcript_.host_nonce = host_nonce;
        v1::JoinQuestion question;
        question.set_reveal(transcript_.asker_nonce);
        channel_->write(wire::frame_of(question));
        timer_.set(time_to_compare + time_to_reach_host, [this] { lose(); });
        const std::scoped_lock lock(mutex_);
        progress_.code = join_code(transcript_);
    }

    void take(const v1::JoinAnswer::Admission& admission) {
        auto invite = wire::parse_invite(admission.invite());
        if (!invite || invite->fingerprint != transcript_.fingerprint) return distrust();
        // The host may be on several networks, and this is the address that is known to work from here.
        const wire::Address asked{game_.host, static_cast<std::uint16_t>(admission.port())};
        if (invite->address != asked && asked.port != 0) invite->lan = asked;
        finish(std::move(invite));
    }

    void lose() {
        finish(std::unexpected(
            transcript_.host_nonce.empty()
                ? fmt::format("{} did not answer. The host may have left, or their firewall may block TCP port {}.",
                              game_.host, game_.announcement.port)
                : "The host has left, or the connection broke."));
    }

    void distrust() { finish(std::unexpected("What answered does not behave as a host does, so it was not joined.")); }

    void finish(Result<wire::Invite> outcome) {
        channel_->drop();
        timer_.cancel();
        const std::scoped_lock lock(mutex_);
        progress_.outcome.emplace(std::move(outcome));
    }

    FoundGame game_;
    JoinTranscript transcript_;
    bool confirmed_ = false;
    mutable std::mutex mutex_;
    Progress progress_;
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
