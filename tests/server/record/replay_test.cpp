#include "proto/record.pb.h"
#include "server/record/replay_writer.hpp"
#include "server/record/verify.hpp"
#include "shared/wire/compression.hpp"
#include "shared/wire/game_codec.hpp"
#include "tests/scenarios/random_play.hpp"
#include "tests/scenarios/replay_views.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::test {
namespace {

/// What a replay holds, before it is packed.
struct Recorded {
    v1::Replay head;
    RulesetPtr rules;
    /// By turn from 1. The views are the one without fog, then each seat's.
    std::vector<std::vector<Orders>> orders;
    std::vector<std::vector<View>> views;
    std::string file;
};

Recorded record_random_play(engine::GameState game, int turns, std::vector<std::string> names = {}) {
    names.resize(game.seats.size(), "Someone");
    record::ReplayWriter writer(game, "Friday\n", names);
    Recorded recorded{.rules = game.rules};
    const auto note = [&](std::span<const Orders> orders, const engine::GameState& after) {
        recorded.orders.emplace_back(orders.begin(), orders.end());
        recorded.views.push_back({full_view(after)});
        for (const SeatId seat : seat_ids(after)) recorded.views.back().push_back(view_for(after, seat));
    };
    note({}, game);
    Dice dice(5);
    play_randomly(game, turns, dice, [&](const auto&, std::span<const Orders> orders, const engine::GameState& after) {
        writer.add_turn(orders, after);
        note(orders, after);
    });
    recorded.file = writer.finish();
    recorded.head = wire::Replay::open(recorded.file).value().head();
    return recorded;
}

const Recorded& recorded_game() {
    static const Recorded recorded =
        record_random_play(seeded_game(rules_from("extends = 'frontier'\nvictory.turn_limit = 70"), 3, 5), 70,
                           {"Blue", "Красный", "Green"});
    return recorded;
}

std::string in_format_2(const Recorded& game) {
    wire::ChapterWriter chapters(game.rules, game.head.seat_names_size());
    for (std::size_t turn = 0; turn < game.views.size(); ++turn) chapters.add_turn(game.orders[turn], game.views[turn]);
    return wire::replay_opening(game.head) + chapters.finish() + wire::replay_closing();
}

v1::Replay format_1_record(const Recorded& game) {
    v1::Replay record = game.head;
    for (const std::vector<Orders>& orders : std::span(game.orders).subspan(1)) {
        v1::Replay::Turn turn;
        for (const Orders& list : orders) wire::encode(list, *turn.add_orders());
        record.add_turns(turn.SerializeAsString());
    }
    const std::size_t tracks = game.views.front().size();
    for (std::size_t number = 1; number <= tracks; ++number) {
        v1::Track track;
        v1::View message;
        for (const std::vector<View>& views : game.views) {
            wire::encode(views[number % tracks], message);
            track.add_views(message.SerializeAsString());
        }
        record.add_tracks(wire::compress(track.SerializeAsString()));
    }
    return record;
}

std::string format_1_file(const v1::Replay& record) {
    return "Interstellar Brawl replay 1\n" + wire::compress(record.SerializeAsString());
}

std::string in_format(int format, const Recorded& game) {
    return format == 1 ? format_1_file(format_1_record(game)) : in_format_2(game);
}

void check_shows(const std::string& file, const Recorded& game, Turn first = 1) {
    const auto replay = wire::Replay::open(file).value();
    REQUIRE(replay.last_turn() == std::ssize(game.views));
    for (std::size_t track = 0; track < game.views.front().size(); ++track) {
        Turn next = first;
        const Result<> read = replay.read({game.views.front()[track].seat}, first, [&](const wire::ReplayTurn& turn) {
            View view = *turn.views.front();
            view.rules = game.rules;
            REQUIRE((view == game.views[next++ - 1][track]));
            return true;
        });
        REQUIRE((read ? "" : read.error()).empty());
        CHECK(next == replay.last_turn() + 1);
    }
}

/// Two million empty entries for the list with this field number.
std::string empty_entries(int field) {
    std::string bytes(4'000'000, '\0');
    for (std::size_t at = 0; at < bytes.size(); at += 2) bytes[at] = static_cast<char>(field << 3 | 2);
    return bytes;
}

record::Verification verdict_on(const std::string& file) {
    return record::verify(wire::Replay::open(file).value());
}

}  // namespace

TEST_CASE("a replay shows every turn through each seat's eyes and without fog, from any turn on") {
    const std::string file = in_format(GENERATE(1, 2), recorded_game());
    const auto replay = wire::Replay::open(file).value();
    CHECK(replay.game_name() == "Friday?");
    CHECK(replay.seat_names()[1] == "Красный");
    for (const Turn first : {1, 64, 65, 71}) check_shows(file, recorded_game(), first);
    CHECK(views_in(replay, std::nullopt)->back().outcome);
    CHECK_FALSE(views_in(replay, gold));
    CHECK_FALSE(replay.read({}, 72, {}));
}

TEST_CASE("random games come out of a replay as they went in, and no view has to be written whole") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const Recorded game = record_random_play(random_game(seed), 30);
        check_shows(game.file, game);
        wire::ViewChanges changes(game.rules, game.head.seat_names_size());
        for (const std::vector<View>& views : game.views) {
            for (const View& view : views) REQUIRE_FALSE(changes.write(view).whole());
        }
    }
}

TEST_CASE("views that defy every guess still come out of a replay as they went in") {
    Recorded game = recorded_game();
    std::ranges::reverse(game.views[20][0].fleets);
    game.views[25][1].seats[2].level = 1;
    game.views[30][2].report.battles.clear();
    game.views[35][0].stars.begin()->name = "Renamed";
    game.views[40][3] = game.views[2][3];
    game.views[40][3].turn = 41;
    check_shows(in_format_2(game), game);
}

TEST_CASE("a cut, damaged, newer or foreign file gets a clear error") {
    std::string file = in_format(GENERATE(1, 2), recorded_game());
    for (const std::size_t length :
         {std::size_t{9}, std::size_t{27}, std::size_t{28}, file.size() / 2, file.size() - 12, file.size() - 1}) {
        CHECK(wire::Replay::open(file.substr(0, length)).error() == "This replay is cut short");
    }
    CHECK(wire::Replay::open("\x89PNG").error() == "This is not an Interstellar Brawl replay");
    CHECK(wire::Replay::open("").error() == "This is not an Interstellar Brawl replay");
    CHECK_THAT(wire::Replay::open("Interstellar Brawl replay 3\n").error(), mentions("update the game"));
    CHECK(wire::Replay::open(file + "\n").error() == "This replay is damaged");
    file[file.size() / 2] ^= 1;
    CHECK(wire::Replay::open(file).error() == "This replay is damaged");
}

TEST_CASE("a replay is read from its file as it is needed") {
    const TempFolder folder;
    const auto path = folder.write("a.brawl-replay", recorded_game().file);
    const auto replay = wire::Replay::open_file(path).value();
    std::filesystem::resize_file(path, recorded_game().file.size() - 100);
    CHECK(views_in(replay, red).error() == "This replay is cut short at turn 65");
    std::filesystem::remove(path);
    CHECK_THAT(views_in(replay, red).error(), mentions("unreadable"));
}

TEST_CASE("data that unpacks past its limit is refused") {
    const std::string frame = wire::compress(std::string(1'000'000, 'a'));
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
    const v1::Replay honest = format_1_record(recorded_game());
    const auto fault_after = [&](const auto& change) {
        v1::Replay record = honest;
        change(record);
        return verdict_on(format_1_file(record)).fault;
    };
    const std::string turns = wire::compress(empty_entries(v1::Replay::kTurnsFieldNumber));
    CHECK(wire::Replay::open("Interstellar Brawl replay 1\n" + turns).error() == "This replay is too large");
    CHECK(fault_after([](v1::Replay& changed) {
              changed.set_start(empty_entries(v1::TurnState::kSeatsFieldNumber));
          }) == "the start is too large");
    CHECK(fault_after([](v1::Replay& changed) {
              changed.set_turns(2, empty_entries(v1::Replay::Turn::kOrdersFieldNumber));
          }) == "turn 3 fails: its record is too large");
    CHECK(fault_after([](v1::Replay& changed) {
              v1::Track track;
              track.add_views(empty_entries(v1::View::kFleetsFieldNumber));
              changed.set_tracks(0, wire::compress(track.SerializeAsString()));
          }) == "This replay is too large at turn 1");
}

TEST_CASE("verifying confirms every turn of an honest replay") {
    const record::Verification verdict = verdict_on(in_format(GENERATE(1, 2), recorded_game()));
    CHECK(verdict.fault.empty());
    CHECK(verdict.turns == 70);
}

TEST_CASE("verifying names a changed turn") {
    const int format = GENERATE(1, 2);
    Recorded game = recorded_game();
    SECTION("changed orders") {
        game.orders[7][2].resign = true;
        const auto verdict = verdict_on(in_format(format, game));
        CHECK(verdict.failed_turn == 7);
        CHECK_THAT(verdict.fault, mentions("turn 7 fails"));
    }
    SECTION("a changed result, shown to one seat only") {
        ++game.views[12][2].empire.ore;
        CHECK(verdict_on(in_format(format, game)).failed_turn == 12);
    }
    SECTION("another dice key") {
        game.head.mutable_foundation()->set_dice_key_low(1);
        CHECK_THAT(verdict_on(in_format(format, game)).fault, mentions("does not match the hash"));
    }
    SECTION("a missing end") {
        game.orders.pop_back();
        game.views.pop_back();
        CHECK_THAT(verdict_on(in_format(format, game)).fault, mentions("stops before the end"));
    }
}

}  // namespace brawl::test
