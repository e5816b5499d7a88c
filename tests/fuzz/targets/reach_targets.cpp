// What a router, or anyone on the local network, can say.
#include "proto/lan.pb.h"
#include "server/lan/join_requests.hpp"
#include "server/router/gateway.hpp"
#include "shared/game/text.hpp"
#include "shared/lan/join_steps.hpp"
#include "shared/wire/frame.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace brawl::fuzz {
namespace {

/// The first byte is the size of the router's first answer, and the rest of the bytes are its second.
bool try_nat_pmp(std::string_view bytes) {
    if (bytes.empty()) return false;
    const std::size_t split = std::min<std::size_t>(static_cast<unsigned char>(bytes.front()) + 1, bytes.size());
    const std::array answers{bytes.substr(1, split - 1), bytes.substr(split)};
    std::size_t asked = 0;
    const auto gateway = router::nat_pmp_over([&](std::string_view) { return std::string(answers[asked++ % 2]); });
    const auto address = gateway->outside_address();
    const auto granted = gateway->forward({.inside_port = 7717, .outside_port = 7717, .lease = std::chrono::hours(1)});
    if (!granted) return false;
    expect(granted->inside_port == 7717 && granted->outside_port != 0, "a port that leads nowhere was accepted");
    gateway->give_back(*granted);
    return address.has_value();
}

Seeds nat_pmp_seeds() {
    return {{12, 0,      '\x80', 0, 0, 0, 0, 0, 9,    '\xcb', 0,    113,  5,  //
             0,  '\x82', 0,      0, 0, 0, 0, 9, 0x1e, 0x25,   0x1e, 0x26, 0, 0, 0x0e, 0x10}};
}

const wire::Invite& hosts_invite() {
    static const wire::Invite invite{.address = {"192.0.2.1", 7717},
                                     .secret = std::string(wire::secret_length, 'a'),
                                     .fingerprint = std::string(wire::fingerprint_length, '7')};
    return invite;
}

/// Keeps what is written to it.
struct UnpluggedChannel : wire::Channel {
    void write(std::string_view frame) override { written += frame; }
    std::size_t backlog() const override { return 0; }
    std::chrono::steady_clock::time_point last_heard() const override { return {}; }
    void allow(std::size_t) override {}
    void close(std::function<void()>) override { open = false; }
    void drop() override { open = false; }

    std::string written;
    bool open = true;
};

struct UnpluggedListener : net::Listener {
    wire::Address address() const override { return {}; }
    void start(net::ListenerEvents wanted) override { events = std::move(wanted); }
    void stop() override {}

    net::ListenerEvents events;
};

/// An asker who is turned away calls again. An empty frame stands for the host's yes to all who wait.
bool try_join_questions(std::string_view bytes) {
    static wire::Loop loop;
    auto owned = std::make_unique<UnpluggedListener>();
    const UnpluggedListener& listener = *owned;
    std::vector<lan::Asker> askers;
    lan::JoinRequests requests(
        loop, std::move(owned),
        {.invite = hosts_invite, .askers_changed = [&](std::vector<lan::Asker> now) { askers = std::move(now); }},
        lan::Neighbours([] { return lan::Neighbours::Networks{{.address = 0xc0000201, .mask = 0xffffff00}}; }));
    std::shared_ptr<UnpluggedChannel> channel;
    wire::ChannelEvents events;
    bool host_agreed = false;
    bool admitted = false;
    for_each_frame(bytes, [&](std::string_view body) {
        if (!channel || !channel->open) {
            channel = std::make_shared<UnpluggedChannel>();
            host_agreed = false;
            listener.events.called("192.0.2.9", [&](wire::ChannelEvents wanted) {
                events = std::move(wanted);
                return channel;
            });
        }
        if (!body.empty()) events.received(body);
        for (const lan::Asker& asker : std::vector(askers)) {
            expect(printable(asker.name) == asker.name, "the host is shown a name that is not clean");
            host_agreed |= body.empty();
            if (body.empty()) requests.answer(asker.id, true);
        }
        admitted = channel->written.contains(hosts_invite().secret);
        expect(host_agreed || !admitted, "the invite was given without the host's yes");
        return true;
    });
    loop.post([] { loop.stop(); });
    loop.run();
    return admitted;
}

Seeds join_question_seeds() {
    const std::string nonce(lan::nonce_bytes, 'n');
    std::array<v1::JoinQuestion, 4> steps;
    steps[0].mutable_knock()->set_name("Zoë");
    steps[0].mutable_knock()->set_commitment(lan::commitment_to(nonce));
    steps[1].set_reveal(nonce);
    steps[3].set_confirm(true);
    Seeds seeds(1);
    for (const v1::JoinQuestion& step : steps) seeds.front() += wire::frame_of(step);
    return seeds;
}

/// An empty frame stands for the player's confirming the code.
bool try_join_answers(std::string_view bytes) {
    lan::JoinSteps steps({"192.0.2.1", {.port = 7716, .fingerprint = hosts_invite().fingerprint}}, "Zoë",
                         [](std::string_view) {});
    steps.knock();
    const lan::JoinRequest::Progress& progress = steps.progress();
    std::string confirmed;
    for_each_frame(bytes, [&](std::string_view body) {
        if (!body.empty()) steps.receive(body);
        if (body.empty()) steps.confirm();
        if (body.empty() && confirmed.empty()) confirmed = progress.code;
        return !progress.outcome;
    });
    if (!progress.outcome || !*progress.outcome) return false;
    expect(!confirmed.empty() && confirmed == progress.code, "an invite was taken under a code that no one compared");
    expect((*progress.outcome)->fingerprint == hosts_invite().fingerprint, "another server's invite was taken");
    return true;
}

Seeds join_answer_seeds() {
    std::array<v1::JoinAnswer, 3> steps;
    steps[0].set_challenge(std::string(lan::nonce_bytes, 'h'));
    steps[2].mutable_admission()->set_invite(to_text(hosts_invite()));
    steps[2].mutable_admission()->set_port(7718);
    Seeds seeds(1);
    for (const v1::JoinAnswer& step : steps) seeds.front() += wire::frame_of(step);
    steps[0].set_refusal("No.");
    seeds.push_back(wire::frame_of(steps[0]));
    return seeds;
}

}  // namespace

std::vector<Target> reach_targets() {
    return {{"nat_pmp", try_nat_pmp, nat_pmp_seeds},
            {"join_questions", try_join_questions, join_question_seeds},
            {"join_answers", try_join_answers, join_answer_seeds}};
}

}  // namespace brawl::fuzz
