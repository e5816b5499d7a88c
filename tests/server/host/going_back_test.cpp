#include <fmt/format.h>

#include "server/record/earlier_dice.hpp"
#include "server/record/verify.hpp"
#include "server/store/columns.hpp"
#include "shared/ai/bot.hpp"
#include "shared/wire/replay_format/chapters.hpp"
#include "tests/server/host/pair.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

Request going_back_to(std::uint32_t turn) {
    Request request;
    request.mutable_go_back()->set_turn(turn);
    return request;
}

void play_as_captain(Guest& guest, std::uint32_t until) {
    while (guest.turn->turn() < until && !guest.turn->over()) {
        std::string memory;
        guest.end_turn(ai::think({.level = "captain"}, guest.view(), 1, memory));
    }
}

std::string replay_bytes_of(Guest& guest) {
    return guest.carry_out(replay_from(0)).replay_part().data();
}

/// Ann against three AI seats, at turn 16 of 24.
struct AloneAgainstAi {
    AloneAgainstAi() {
        ann.carry_out(start_alone(short_game(24)));
        play_as_captain(ann, 16);
    }

    Bench bench{{.random = [dice = Dice(5)]() mutable { return dice.next(); }}};
    Guest& ann = bench.join("Ann");
};

TEST_CASE_METHOD(AloneAgainstAi, "Going back starts a new game at that turn, with its past and new dice", "[back]") {
    const v1::HistoryPage before = ann.carry_out(history(1)).history_page();
    const v1::GameInfo original = ann.info;
    CHECK(original.can_go_back());
    CHECK_FALSE(original.practice());

    ann.carry_out(going_back_to(9));
    CHECK(ann.info.id() == 2);
    CHECK(ann.info.practice());
    CHECK(ann.info.went_back_to() == 9);
    CHECK(ann.info.settings().name() == "Ann's game, from turn 9");
    CHECK(ann.info.dice_commitment() != original.dice_commitment());
    CHECK(ann.info.dice_key().empty());
    CHECK(ann.seat(1).name() == original.seats(1).name());
    CHECK(ann.turn->view().SerializeAsString() == before.views(8).SerializeAsString());

    bench.crash();
    Guest& back = bench.join("Ann");
    back.carry_out(enter(2));
    const v1::HistoryPage after = back.carry_out(history(1)).history_page();
    REQUIRE(after.views_size() == 9);
    for (int place = 0; place < 9; ++place) {
        CHECK(after.views(place).SerializeAsString() == before.views(place).SerializeAsString());
    }
    back.carry_out(enter(1));
    CHECK(back.turn->turn() == 16);
    CHECK(back.info.practice());
}

TEST_CASE_METHOD(AloneAgainstAi, "The replay verifies however often its player went back, and outlives the original",
                 "[back]") {
    // The first turns are in a block, as in any longer game.
    std::vector<store::TurnRow> rows;
    for (Turn turn = 1; turn <= 8; ++turn) rows.push_back(bench.database().turn(1, turn).value());
    bench.database().write({.blocks = {{.game = 1, .first = 1, .last = 8, .packed = store::pack_turns(rows)}}});

    const std::uint32_t second = GENERATE(1, 6, 12, 15);
    ann.carry_out(going_back_to(12));
    play_as_captain(ann, 18);
    ann.carry_out(going_back_to(second));
    CHECK(ann.info.settings().name() == fmt::format("Ann's game, from turn {}", second));
    for (const int original : {1, 2}) {
        Request request;
        request.mutable_delete_game()->set_game(original);
        ann.carry_out(request);
    }
    play_as_captain(ann, 99);

    const wire::Replay replay = wire::Replay::open(replay_bytes_of(ann)).value();
    const record::Verification verdict = record::verify(replay);
    CHECK(verdict.fault.empty());
    CHECK(verdict.turns == ann.view().outcome.value().turns);
    CHECK(replay.dice_commitment() == ann.info.dice_commitment());

    Request rematch;
    rematch.mutable_rematch();
    ann.carry_out(rematch);
    CHECK(ann.info.settings().name() == "Ann's game");
    CHECK_FALSE(ann.info.practice());
}

TEST_CASE_METHOD(AloneAgainstAi, "A finished game keeps its standing, and its replay cannot claim other dice",
                 "[back]") {
    play_as_captain(ann, 99);
    const std::string bytes = replay_bytes_of(ann);
    v1::Replay head = wire::Replay::open(bytes).value().head();
    const std::string chapters = bytes.substr(wire::replay_opening(head).size());
    const Key key{.low = head.foundation().dice_key_low(), .high = head.foundation().dice_key_high()};
    *head.mutable_earlier_dice() = record::earlier_dice_at(20, {}, key, {});
    CHECK_THAT(record::verify(wire::Replay::open(wire::replay_opening(head) + chapters).value()).fault,
               mentions("earlier dice"));

    CHECK_THAT(ann.refusal_of(going_back_to(ann.turn->turn())), mentions("from 1 to"));
    ann.carry_out(going_back_to(ann.turn->turn() - 1));
    CHECK_FALSE(ann.turn->over());
    CHECK(ann.seat(1).ships() == 0);
    ann.carry_out(enter(1));
    CHECK_FALSE(ann.info.practice());
}

TEST_CASE_METHOD(AloneAgainstAi, "No one can join either game once its player has gone back", "[back]") {
    Guest& bob = bench.join("Bob");
    bob.carry_out(enter(1));
    CHECK_THAT(bob.refusal_of(going_back_to(3)), mentions("Only a game's player"));
    ann.carry_out(going_back_to(3));
    CHECK_THAT(bob.refusal_of(take_seat(1)), mentions("closed"));
    CHECK_THAT(bob.refusal_of(enter(2)), mentions("no seat for you"));
    bob.carry_out(watch(2));
    CHECK(bob.view().stars.empty());
    ann.carry_out(enter(1));
    CHECK_FALSE(ann.refusal_of(grant(bob.id, 1)).empty());
}

TEST_CASE_METHOD(AloneAgainstAi, "A player who is out goes back to before that, and into the fog again", "[back]") {
    CHECK_THAT(ann.refusal_of(going_back_to(GENERATE(0U, 17U, ~0U))), mentions("from 1 to 16"));
    ann.end_turn({.resign = true});
    Request lift_fog;
    lift_fog.mutable_watch_to_end();
    ann.carry_out(lift_fog);
    CHECK_THAT(ann.refusal_of(going_back_to(17)), mentions("out of the game"));
    CHECK_FALSE(ann.info.practice());
    ann.carry_out(going_back_to(16));
    CHECK(ann.view().seat == SeatId{0});
    CHECK_FALSE(ann.seat(0).out());
    ann.end_turn();
    CHECK(ann.turn->turn() == 17);
}

TEST_CASE_METHOD(Pair, "No one goes back in a game that two have played, even after one has left it", "[back]") {
    ann.end_turn();
    bob.end_turn();
    CHECK_THAT(ann.refusal_of(going_back_to(1)), mentions("played alone"));
    Request for_good;
    for_good.mutable_leave_game()->set_for_good(true);
    bob.carry_out(for_good);
    CHECK_THAT(ann.refusal_of(going_back_to(1)), mentions("played alone"));
    CHECK_FALSE(ann.info.can_go_back());
}

TEST_CASE_METHOD(Pair, "Only the game's host switches officers off, and all are told", "[officers]") {
    const Request off = change([](auto& settings) { settings.set_officers(false); });
    CHECK_THAT(bob.refusal_of(off), mentions("host"));
    CHECK_FALSE(bob.info.settings().officers_off());
    ann.carry_out(off);
    bob.catch_up();
    CHECK(bob.info.settings().officers_off());
    CHECK(bob.has_heard("Ann has switched officers off."));
}

}  // namespace
}  // namespace brawl::test
