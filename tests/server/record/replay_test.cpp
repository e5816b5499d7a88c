#include "proto/record.pb.h"
#include "server/record/replay_writer.hpp"
#include "server/record/verify.hpp"
#include "shared/wire/compression.hpp"
#include "tests/scenarios/random_play.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

struct Recorded {
    std::vector<engine::GameState> states;
    std::string file;
};

const Recorded& recorded_game() {
    static const Recorded recorded = [] {
        engine::GameState game = seeded_game(rules_from("extends = 'frontier'\nvictory.turn_limit = 25"), 3, 5);
        Recorded result{{game}};
        record::ReplayWriter writer(game, "Friday\n", std::vector<std::string>{"Blue", "Красный", "Green"});
        Dice dice(5);
        play_randomly(game, 25, dice, [&](const auto&, std::span<const Orders> orders, const engine::GameState& after) {
            writer.add_turn(orders, after);
            result.states.push_back(after);
        });
        result.file = writer.finish();
        return result;
    }();
    return recorded;
}

std::string compressed(std::string_view bytes) {
    wire::Compressor compressor;
    compressor.add(bytes);
    return compressor.finish();
}

v1::Track track_of(const v1::Replay& record, int number) {
    v1::Track track;
    REQUIRE(track.ParseFromString(*wire::decompress(record.tracks(number), wire::max_replay_bytes)));
    return track;
}

/// Two million empty entries for the list with this field number.
std::string empty_entries(int field) {
    std::string bytes(4'000'000, '\0');
    for (std::size_t at = 0; at < bytes.size(); at += 2) bytes[at] = static_cast<char>(field << 3 | 2);
    return bytes;
}

template <class Change>
record::Verdict verdict_after(Change change) {
    v1::Replay record = wire::Replay::open(recorded_game().file)->record();
    change(record);
    return record::verify(wire::Replay::open(wire::replay_file(record)).value());
}

}  // namespace

TEST_CASE("a replay shows every turn through each seat's eyes and without fog") {
    const auto replay = wire::Replay::open(recorded_game().file).value();
    CHECK(replay.game_name() == "Friday?");
    CHECK(replay.seat_names()[1] == "Красный");
    const auto red_views = replay.views(red).value();
    const auto clear_views = replay.views(std::nullopt).value();
    REQUIRE(red_views.size() == 26);
    for (engine::GameState state : recorded_game().states) {
        state.rules = replay.rules();
        CHECK(red_views[state.turn - 1] == view_for(state, red));
        CHECK(clear_views[state.turn - 1] == full_view(state));
    }
    CHECK(clear_views.back().outcome);
    CHECK_FALSE(replay.views(gold));
}

TEST_CASE("a cut, damaged, newer or foreign file gets a clear error") {
    std::string file = recorded_game().file;
    for (const std::size_t length :
         {std::size_t{9}, std::size_t{27}, std::size_t{28}, file.size() / 2, file.size() - 1}) {
        CHECK(wire::Replay::open(file.substr(0, length)).error() == "This replay is cut short");
    }
    CHECK(wire::Replay::open("\x89PNG").error() == "This is not an Interstellar Brawl replay");
    CHECK(wire::Replay::open("").error() == "This is not an Interstellar Brawl replay");
    CHECK_THAT(wire::Replay::open("Interstellar Brawl replay 2\n").error(), mentions("update the game"));
    file[file.size() / 2] ^= 1;
    CHECK(wire::Replay::open(file).error() == "This replay is damaged");
}

TEST_CASE("data that unpacks past its limit is refused") {
    const std::string frame = compressed(std::string(1'000'000, 'a'));
    CHECK(wire::decompress(frame, 1'000'000)->size() == 1'000'000);
    CHECK(wire::decompress(frame, 999'999).error() == "too large");
}

TEST_CASE("a frame may not claim a huge window") {
    const auto empty_frame = [](char window_log) {
        return std::string{'\x28', '\xb5', '\x2f', '\xfd', 0, static_cast<char>((window_log - 10) << 3), 1, 0, 0};
    };
    CHECK(wire::decompress(empty_frame(23), 10));
    CHECK_FALSE(wire::decompress(empty_frame(27), 10));
}

TEST_CASE("a small file that asks for great memory is refused") {
    const auto fault_after = [](const auto& change) { return verdict_after(change).fault; };
    const std::string record = compressed(empty_entries(v1::Replay::kTurnsFieldNumber));
    CHECK(wire::Replay::open("Interstellar Brawl replay 1\n" + record).error() == "This replay is too large");
    CHECK(fault_after([](v1::Replay& changed) {
              changed.set_start(empty_entries(v1::TurnState::kSeatsFieldNumber));
          }) == "the start is too large");
    CHECK(fault_after([](v1::Replay& changed) {
              changed.set_turns(2, empty_entries(v1::Replay::Turn::kOrdersFieldNumber));
          }) == "turn 3 fails: its record is too large");
    CHECK(fault_after([](v1::Replay& changed) {
              changed.set_tracks(0, compressed(empty_entries(v1::Track::kViewsFieldNumber)));
          }) == "This replay is too large");
    CHECK(fault_after([](v1::Replay& changed) {
              v1::Track track = track_of(changed, 0);
              *track.mutable_views(4) += empty_entries(v1::View::kFleetsFieldNumber);
              changed.set_tracks(0, compressed(track.SerializeAsString()));
          }) == "This replay is too large at turn 5");
}

TEST_CASE("verifying confirms every turn of an honest replay") {
    const record::Verdict verdict = verdict_after([](v1::Replay&) {});
    CHECK(verdict.fault.empty());
    CHECK(verdict.turns == 25);
}

TEST_CASE("verifying names a changed turn") {
    SECTION("changed orders") {
        const auto verdict = verdict_after([](v1::Replay& record) {
            v1::Replay::Turn turn;
            REQUIRE(turn.ParseFromString(record.turns(6)));
            turn.mutable_orders(2)->set_resign(true);
            record.set_turns(6, turn.SerializeAsString());
        });
        CHECK(verdict.failed_turn == 7);
        CHECK_THAT(verdict.fault, mentions("turn 7 fails"));
    }
    SECTION("a changed result, shown to one seat only") {
        const auto verdict = verdict_after([](v1::Replay& record) {
            v1::Track track = track_of(record, 1);
            v1::View view;
            REQUIRE(view.ParseFromString(track.views(12)));
            view.mutable_empire()->set_ore(view.empire().ore() + 1);
            track.set_views(12, view.SerializeAsString());
            record.set_tracks(1, compressed(track.SerializeAsString()));
        });
        CHECK(verdict.failed_turn == 12);
    }
    SECTION("another dice key") {
        const auto verdict =
            verdict_after([](v1::Replay& record) { record.mutable_foundation()->set_dice_key_low(1); });
        CHECK_THAT(verdict.fault, mentions("does not match the hash"));
    }
}

}  // namespace brawl::test
