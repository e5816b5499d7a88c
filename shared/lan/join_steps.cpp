#include "shared/lan/join_steps.hpp"

#include <utility>

#include "proto/lan.pb.h"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::lan {

JoinSteps::JoinSteps(FoundGame game, std::string player_name, Write write)
    : game_(std::move(game)),
      transcript_{.fingerprint = game_.announcement.fingerprint,
                  .asker_name = std::move(player_name),
                  .asker_nonce = wire::random_bytes(nonce_bytes)},
      write_(std::move(write)) {}

void JoinSteps::knock() const {
    v1::JoinQuestion question;
    question.mutable_knock()->set_name(transcript_.asker_name);
    question.mutable_knock()->set_commitment(commitment_to(transcript_.asker_nonce));
    write_(wire::frame_of(question));
}

void JoinSteps::receive(std::string_view body) {
    v1::JoinAnswer answer;
    if (!wire::parse_message(body, answer)) return distrust();
    // A second challenge would let the other side choose the code.
    if (answer.challenge().size() == nonce_bytes && transcript_.host_nonce.empty()) return reveal(answer.challenge());
    if (answer.has_admission() && confirmed_) {
        return take_invite(answer.admission().invite(), static_cast<std::uint16_t>(answer.admission().port()));
    }
    if (!answer.has_refusal()) return distrust();
    progress_.outcome.emplace(std::unexpected(printable(answer.refusal(), 200)));
}

void JoinSteps::confirm() {
    if (transcript_.host_nonce.empty() || std::exchange(confirmed_, true)) return;
    v1::JoinQuestion question;
    question.set_confirm(true);
    write_(wire::frame_of(question));
}

void JoinSteps::lose() {
    progress_.outcome.emplace(
        transcript_.host_nonce.empty()
            ? refuse("{} did not answer. The host may have left, or their firewall may block TCP port {}.", game_.host,
                     game_.announcement.port)
            : refuse("The host has left, or the connection broke."));
}

void JoinSteps::reveal(const std::string& host_nonce) {
    transcript_.host_nonce = host_nonce;
    v1::JoinQuestion question;
    question.set_reveal(transcript_.asker_nonce);
    write_(wire::frame_of(question));
    progress_.code = join_code(transcript_);
}

void JoinSteps::take_invite(const std::string& text, std::uint16_t port) {
    auto invite = wire::parse_invite(text);
    if (!invite || invite->fingerprint != transcript_.fingerprint) return distrust();
    // The host may be on several networks, and this is the address that is known to work from here.
    const wire::Address asked{game_.host, port};
    if (invite->address != asked && asked.port != 0) invite->lan = asked;
    progress_.outcome.emplace(std::move(invite));
}

void JoinSteps::distrust() {
    progress_.outcome.emplace(refuse("What answered does not behave as a host does, so it was not joined."));
}

}  // namespace brawl::lan
