#include "shared/wire/pacer.hpp"

#include <deque>

#include "proto/session.pb.h"
#include "shared/game/dice.hpp"
#include "shared/wire/frame.hpp"
#include "shared/wire/unpacker.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

using namespace std::chrono_literals;
using Instant = wire::Pacer::Instant;

/// A pacer and its client at the ends of a link that queues without limit, on a clock of its own.
class PacedLink {
public:
    PacedLink(std::int64_t bytes_a_second, std::chrono::milliseconds round_trip)
        : rate_(bytes_a_second), one_way_(round_trip / 2) {}

    void write(const v1::ServerMessage& message) { pacer_.write(wire::frame_of(message), now); }

    void run(std::chrono::milliseconds time) {
        for (const Instant end = now + time; now < end; now += 1ms) {
            for (; !echoes_.empty() && echoes_.front() <= now; echoes_.pop_front()) REQUIRE(pacer_.take_echo(now));
            for (; !frames_.empty() && frames_.front().first <= now; frames_.pop_front()) {
                const auto message = unpacker_.take(frames_.front().second.substr(wire::frame_header_bytes)).value();
                if (message && message->has_probe()) echoes_.push_back(now + one_way_);
                if (message && !message->has_probe()) received.push_back(*message);
            }
        }
    }

    /// From a client's request to its answer.
    std::chrono::milliseconds time_to_answer() {
        const Instant asked = now;
        run(one_way_);
        v1::ServerMessage answer;
        answer.set_request(++requests_);
        answer.mutable_done();
        write(answer);
        while (std::ranges::find(received, requests_, &v1::ServerMessage::request) == received.end()) run(1ms);
        return std::chrono::duration_cast<std::chrono::milliseconds>(now - asked);
    }

    Instant now;
    std::vector<v1::ServerMessage> received;
    std::size_t bytes = 0;

private:
    void carry(std::string_view frame) {
        bytes += frame.size();
        free_at_ = std::max(free_at_, now) + std::chrono::microseconds(std::ssize(frame) * 1'000'000 / rate_);
        frames_.emplace_back(free_at_ + one_way_, frame);
    }

    std::int64_t rate_;
    std::chrono::milliseconds one_way_;
    Instant free_at_;
    std::deque<std::pair<Instant, std::string>> frames_;
    std::deque<Instant> echoes_;
    std::uint32_t requests_ = 1000;
    wire::Unpacker unpacker_;
    wire::Pacer pacer_{[this](std::string_view frame) { carry(frame); }};
};

v1::ServerMessage noise_part(std::size_t size) {
    v1::ServerMessage message;
    message.set_request(1);
    Dice dice(size);
    std::string& data = *message.mutable_replay_part()->mutable_data();
    while (data.size() < size) data += static_cast<char>(dice.below(256));
    return message;
}

v1::ServerMessage noisy_view(std::uint32_t turn, std::uint64_t seed) {
    v1::ServerMessage message;
    message.mutable_turn_view()->set_turn(turn);
    Dice dice(seed);
    for (int fleet = 0; fleet < 300; ++fleet) {
        message.mutable_turn_view()->mutable_view()->add_fleets()->set_x(dice.below(1'000'000));
    }
    return message;
}

v1::ServerMessage info_at(std::uint32_t turn) {
    v1::ServerMessage message;
    message.mutable_game_info()->set_turn(turn);
    return message;
}

}  // namespace

TEST_CASE("answers overtake bulk data on a slow link, which still runs at nearly its full rate") {
    for (const auto& [rate, round_trip] :
         {std::pair{11'000, 100ms}, {20'000, 300ms}, {20'000, 600ms}, {2'000'000, 40ms}}) {
        CAPTURE(rate, round_trip.count());
        PacedLink link(rate, round_trip);
        const v1::ServerMessage part = noise_part(static_cast<std::size_t>(std::min(rate * 20, 8'000'000)));
        link.write(part);
        while (std::ranges::none_of(link.received, &v1::ServerMessage::has_replay_part)) {
            CHECK(link.time_to_answer() <= 1s);
        }
        CHECK(link.now - Instant{} < 3s + 1100ms * part.ByteSizeLong() / rate + 2 * round_trip);
        CHECK((std::ranges::find_if(link.received, &v1::ServerMessage::has_replay_part)->SerializeAsString() ==
               part.SerializeAsString()));
    }
}

TEST_CASE("a newer view replaces one that waits, and no answer overtakes the latest") {
    PacedLink link(20'000, 300ms);
    for (std::uint32_t turn = 1; turn <= 500; ++turn) {
        link.write(info_at(turn));
        link.write(noisy_view(turn, turn));
        link.run(20ms);
    }
    CHECK(link.time_to_answer() <= 1s);
    CHECK(link.received.size() < 500);
    CHECK(link.received.end()[-2].SerializeAsString() == noisy_view(500, 500).SerializeAsString());
    std::uint32_t informed = 0;
    for (const v1::ServerMessage& message : link.received) {
        informed = std::max(informed, message.game_info().turn());
        CHECK(message.turn_view().turn() <= informed);
    }
}

TEST_CASE("a quick link gets every view, and pays only for what has changed") {
    PacedLink link(10'000'000, 2ms);
    for (std::uint32_t turn = 1; turn <= 100; ++turn) {
        link.write(noisy_view(turn, 1));
        link.run(20ms);
    }
    CHECK(link.received.size() == 100);
    CHECK(link.bytes < 4 * noisy_view(1, 1).ByteSizeLong());
}

TEST_CASE("a client that sends no echoes is sent its answers, and nothing piles up for it") {
    std::size_t answers = 0;
    std::size_t probes = 0;
    wire::Pacer pacer([&](std::string_view frame) { ++(frame == wire::probe_frame() ? probes : answers); });
    CHECK_FALSE(pacer.take_echo({}));
    v1::ServerMessage line;
    line.mutable_chat_line()->set_text(std::string(3000, 'a'));
    for (int count = 0; count < 1000; ++count) pacer.write(wire::frame_of(line), {});
    CHECK(answers == 1000);
    CHECK(probes < 300);
}

TEST_CASE("damaged packed views and endless pieces are refused") {
    v1::ServerMessage message;
    message.set_packed_view("not Zstandard");
    CHECK(wire::Unpacker().take(message.SerializeAsString()).error() == "damaged");
    message.mutable_piece()->mutable_data()->resize(20'000'000, 'a');
    wire::Unpacker unpacker;
    CHECK(unpacker.take(message.SerializeAsString()).value() == nullptr);
    CHECK(unpacker.take(message.SerializeAsString()).error() == "too large");
}

}  // namespace brawl::test
