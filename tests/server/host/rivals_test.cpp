#include <regex>

#include "server/host/rivals/answers.hpp"
#include "server/host/rivals/banter.hpp"
#include "server/record/verify.hpp"
#include "shared/game/cast.hpp"
#include "shared/game/concession.hpp"
#include "shared/game/ruleset_file.hpp"
#include "tests/server/host/pair.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

Settings rules_and_rivals(const std::string& rules, const std::vector<std::string>& rivals, bool team = false) {
    return [=](v1::ChangeSettings& settings) {
        if (rules.contains('=')) {
            settings.set_ruleset_toml(rules);
        } else {
            settings.set_ruleset(rules);
        }
        settings.set_seats(rivals.size() + 1);
        for (std::uint32_t seat = 0; seat <= rivals.size(); ++seat) {
            v1::SeatChange& change = *settings.add_seat_changes();
            change.set_seat(seat);
            if (seat > 0) change.set_ai(rivals[seat - 1]);
            if (team && seat < 2) change.set_team(1);
        }
    };
}

host::Policy with_seed(std::uint64_t seed) {
    return {.random = [dice = Dice(seed)]() mutable { return dice.next(); }};
}

std::vector<v1::ChatLine> remarks_to(const Visitor& player, v1::Remark kind) {
    std::vector<v1::ChatLine> lines = player.chat;
    std::erase_if(lines, [&](const v1::ChatLine& line) { return line.remark() != kind; });
    return lines;
}

/// A captain's moves, with no diplomacy and no concession.
Orders fighting_orders(const View& view) {
    std::string memory;
    Orders orders = ai::think({"captain", "oriel"}, view, 1, memory);
    orders.frontier.proposals.clear();
    orders.frontier.gifts.clear();
    orders.concede.reset();
    return orders;
}

Request ping_at(Point place, std::optional<std::uint32_t> seat = {}) {
    Request request;
    v1::MapPing& ping = *request.mutable_map_ping();
    ping.set_x(place.x);
    ping.set_y(place.y);
    if (seat) ping.mutable_to()->set_kind(v1::Audience::PLAYER);
    if (seat) ping.mutable_to()->set_seat(*seat);
    return request;
}

TEST_CASE("The rivals whom a lobby shows are those who play, each of its own people", "[rivals]") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    std::vector<std::string> rivals(15, "ensign");
    rivals[0] = rivals[1] = "captain:raider";
    rivals[2] = " Admiral:Tor";
    ann.carry_out(open_lobby(rules_and_rivals("odyssey", rivals)));
    ann.catch_up();
    const v1::GameInfo lobby = ann.info;
    ann.carry_out(start());
    ann.await_turn(1);
    const View view = ann.view();
    std::set<std::string> faces;
    for (int seat = 1; seat < 16; ++seat) {
        const Character* rival = find_character(ann.seat(seat).character());
        REQUIRE(rival != nullptr);
        CHECK(rival->key == lobby.seats(seat).character());
        CHECK(rival->people == view.rules->peoples[view.seats[seat].lore.people.value()].key);
        faces.emplace(rival->key);
    }
    CHECK(faces.size() == 15);
    CHECK(ann.seat(0).character().empty());
    CHECK(ann.seat(1).name() == "Captain Vex");
    CHECK(trait_of(ann.seat(2).ai(), *find_character(ann.seat(2).character())).name == "Raider");
    CHECK(ann.seat(3).name() == "Admiral Tor");
}

TEST_CASE("A seat plays as its rival, unless a personality is named", "[rivals]") {
    std::vector<ai::BotSpec> asked;
    Bench bench({.think = [&](const ai::BotSpec& bot, const View&, std::uint64_t, std::string&) {
        asked.push_back(bot);
        return Orders{};
    }});
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(rules_and_rivals("blitz", {"ensign", "captain:turtle"})));
    ann.catch_up();
    CHECK(asked == std::vector<ai::BotSpec>{{"ensign", ann.seat(1).character()}, {"captain", "turtle"}});
    CHECK_THAT(ann.refusal_of(open_lobby(rules_and_rivals("blitz", {"captain:nobody"}))), mentions("vex"));
}

TEST_CASE("Each rival has two lines of its own for each occasion, and only a loss names a star", "[rivals]") {
    std::set<std::string> lines;
    for (const Character& rival : whole_cast()) {
        for (std::size_t number = 0; number < 2 * host::occasion_count; ++number) {
            const auto occasion = static_cast<host::Occasion>(number / 2);
            const std::string line = host::line_for(rival.key, occasion, number, "Vega");
            CHECK(line.contains("Vega") == (occasion == host::Occasion::great_loss));
            CHECK((line.size() > 10 && line.size() < 100));
            lines.insert(line);
        }
    }
    CHECK(lines.size() == whole_cast().size() * 2 * host::occasion_count);
}

TEST_CASE("Through whole games, rivals speak seldom and name nothing that the hearer has not seen", "[rivals]") {
    const std::string rules = GENERATE("blitz", "frontier", "odyssey");
    Bench bench(with_seed(GENERATE(1, 2)));
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(rules_and_rivals(rules, {"lieutenant", "captain", "lieutenant"})));
    ann.await_turn(1);
    std::map<std::uint32_t, Turn> first_seen;
    std::map<std::uint32_t, std::set<std::string>> battlefields;
    std::set<std::string> said;
    for (View view = ann.view(); !view.outcome && !view.seats[0].out; view = ann.view()) {
        const auto see = [&](std::optional<SeatId> seat) {
            if (seat && seat != view.seat) first_seen.try_emplace(index(*seat), view.turn);
        };
        for (const StarView& star : view.stars) see(star.owner);
        for (const FleetView& fleet : view.fleets) see(fleet.owner);
        for (const BattleReport& report : view.report.battles) {
            const std::optional<SeatId> other = report.attacker == view.seat ? report.defender : report.attacker;
            see(other);
            if (other) battlefields[index(*other)].insert(view.stars[report.star].name);
        }
        for (const Event& event : view.report.events) {
            if (event.star && event.other) battlefields[index(*event.other)].insert(view.stars[*event.star].name);
        }
        std::map<std::uint32_t, Turn> told;
        for (const v1::Contact& contact : ann.turn->contacts())
            told[contact.seat()] = static_cast<Turn>(contact.turn());
        REQUIRE(told == first_seen);

        const auto check_words = [&](std::uint32_t speaker, const std::string& words) {
            CAPTURE(words);
            CHECK_FALSE(words.contains("unseen"));
            for (const StarView& star : view.stars) {
                const bool named =
                    words.contains(star.name) && std::regex_search(words, std::regex("\\b" + star.name + "\\b"));
                const auto covers = [&](const std::string& name) { return name.contains(star.name); };
                if (named && !words.contains("enemy")) CHECK(std::ranges::any_of(battlefields[speaker], covers));
            }
        };
        const std::vector<v1::ChatLine> banter = remarks_to(ann, v1::REMARK_BANTER);
        CHECK(banter.size() <= 1);
        for (const v1::ChatLine& line : banter) {
            check_words(line.seat(), line.text());
            CHECK(said.insert(line.text()).second);
            const SeatView& speaker = view.seats[line.seat()];
            const bool famous = speaker.beacons > 0 || 10 * ai::stars_of_side(view, static_cast<SeatId>(line.seat())) >=
                                                           8 * stars_to_win(*view.rules, view.star_count);
            CHECK((famous || first_seen.contains(line.seat())));
        }
        for (const v1::Attitude& attitude : ann.turn->attitudes()) {
            for (const auto& reason : attitude.reasons()) check_words(attitude.seat(), reason.text());
        }
        ann.chat.clear();
        ann.end_turn(fighting_orders(view));
    }
    CHECK(said.size() >= 2);
    CHECK(said.size() <= 12);
}

TEST_CASE("Every offer gets one answer with a reason, which its sender alone hears", "[rivals]") {
    const std::string rival = GENERATE("captain:halcyon", "ensign:chitin", "classic");
    const PactLevel level = GENERATE(PactLevel::truce, PactLevel::trade, PactLevel::alliance);
    Pair pair([&](v1::ChangeSettings& settings) {
        settings.set_ruleset("frontier");
        v1::SeatChange& change = *settings.add_seat_changes();
        change.set_seat(2);
        change.set_ai(rival);
    });
    for (int turn = 0; turn < 6; ++turn) {
        pair.ann.carry_out(
            submit(turn + 1, turn == 0 ? Orders{.frontier = {.proposals = {{SeatId{2}, level}}}} : Orders{}, true));
        pair.bob.end_turn();
    }
    pair.ann.catch_up();
    const std::vector<v1::ChatLine> answers = remarks_to(pair.ann, v1::REMARK_ANSWER);
    REQUIRE(answers.size() == 1);
    CHECK(answers[0].seat() == 2);
    CHECK(std::ranges::count(answers[0].text(), '.') >= 2);
    CHECK(answers[0].text().starts_with("No") == (pact_between(pair.ann.view(), SeatId{0}, SeatId{2}) < level));
    CHECK(remarks_to(pair.bob, v1::REMARK_ANSWER).empty());
}

/// Four seats of five stars each, as the first sees them.
View four_equals() {
    return {.rules = or_fail(built_in_ruleset("frontier")),
            .turn = 30,
            .seat = SeatId{0},
            .star_count = 60,
            .seats = std::vector<SeatView>(4, {.stars = 5})};
}

TEST_CASE("No answer is worded as the one before it, or as its speaker's last", "[rivals]") {
    const View view = four_equals();
    const auto motive = static_cast<ai::Motive>(GENERATE(range(1, static_cast<int>(ai::Motive::busy) + 1)));
    v1::SavedAcquaintance known;
    std::map<int, std::string> last_of;
    std::string last;
    for (const int speaker : {1, 2, 3, 2, 1, 1, 3, 3, 2}) {
        const auto seat = static_cast<SeatId>(speaker);
        const host::Speech speech{seat, "", host::next_wording(known, seat, host::Topic::pact)};
        const std::string text = host::decision_text({.level = PactLevel::truce, .motive = motive}, {}, view, speech);
        CHECK(text != std::exchange(last, text));
        CHECK(text != std::exchange(last_of[speaker], text));
    }
}

TEST_CASE("A rival that may not ally names the rule, and adds a word of its own", "[rivals]") {
    View view = four_equals();
    const auto refusal = [&](std::string_view character = "") {
        return host::decision_text({.level = PactLevel::alliance, .motive = ai::Motive::alliance_barred}, {}, view,
                                   {SeatId{1}, character});
    };
    CHECK_THAT(refusal(), mentions("30 stars"));
    view.pacts.push_back({SeatId{1}, SeatId{2}, PactLevel::alliance});
    CHECK_THAT(refusal(), mentions("an ally or team mate already"));
    view.seats[3].out = true;
    CHECK_THAT(refusal(), mentions("two other seats"));
    std::set<std::string> voices{refusal()};
    for (const Character& rival : whole_cast()) CHECK(voices.insert(refusal(rival.key)).second);
}

TEST_CASE("A team that nears victory says so, though neither of its seats does alone", "[rivals]") {
    View view = four_equals();
    view.seats[2] = view.seats[3] = {.team = 1, .stars = 17};
    v1::SavedAcquaintance known;
    CHECK(host::next_banter(known, view, SeatSet::of(SeatId{2})).value().occasion == host::Occasion::near_victory);
}

TEST_CASE("In a duel a rival boasts only near the larger share that wins there", "[rivals]") {
    const auto boasts_with = [](int stars) {
        const View view{.rules = or_fail(built_in_ruleset("odyssey")),
                        .turn = 30,
                        .seat = SeatId{0},
                        .star_count = 100,
                        .seats = {{.stars = 100 - stars}, {.stars = stars}}};
        v1::SavedAcquaintance known;
        return host::next_banter(known, view, SeatSet::of(SeatId{1})).has_value();
    };
    CHECK(!boasts_with(45));
    CHECK(boasts_with(70));
}

TEST_CASE("A gift is thanked for and counted, and the attitude outlives a crash", "[rivals]") {
    Bench bench;
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(rules_and_rivals("frontier", {"captain:quill", "captain"}, true)));
    ann.await_turn(1);
    const int before = ann.turn->attitudes(0).score();
    ann.end_turn({.frontier = {.gifts = {{SeatId{1}, 240}}}});
    CHECK(ann.has_heard("generous"));
    ann.end_turn();
    const v1::Attitude attitude = ann.turn->attitudes(0);
    CHECK(attitude.score() > before + 25);
    CHECK(attitude.reasons(1).text() == "You sent me gifts");
    bench.crash();
    Guest& back = come_back(bench, "Ann");
    back.await_turn(3);
    CHECK(back.turn->attitudes(0).SerializeAsString() == attitude.SerializeAsString());
    CHECK(remarks_to(back, v1::REMARK_ANSWER).size() == 1);
}

TEST_CASE("A team mate answers a ping within the turn, and keeps its word through a crash", "[rivals]") {
    Bench bench(with_seed(3));
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(rules_and_rivals("blitz", {"captain", "captain"}, true)));
    ann.await_turn(1);
    const View view = ann.view();
    const StarView& home = *std::ranges::find(view.stars, SeatId{1}, &StarView::owner);
    CHECK_THAT(ann.refusal_of(ping_at(home.position, 2)), mentions("Only a team mate or an ally"));
    ann.carry_out(ping_at({-90'000, -90'000}, 1));
    ann.carry_out(ping_at(home.position));
    bench.work();
    ann.catch_up();
    CHECK(ann.has_heard("I see no star there"));
    CHECK(ann.has_heard(fmt::format("I will gather ships at {}", home.name)));
    bench.crash();
    Guest& back = come_back(bench, "Ann");
    back.await_turn(1);
    for (int turn = 0; turn < 3; ++turn) back.end_turn();
    const View later = back.view();
    CHECK(later.stars[home.id].ships.covers(home.ships));
    CHECK(later.seats[1].stars == 1);
    CHECK(remarks_to(back, v1::REMARK_ANSWER).size() == 2);
    for (int ping = 0; ping < 5; ++ping) back.carry_out(ping_at(home.position));
    back.catch_up();
    CHECK(back.has_heard("Enough for one turn"));
}

TEST_CASE("Beaten bots concede, the player accepts, and the replay verifies", "[rivals][concession]") {
    // Bots that do nothing but concede.
    host::Policy policy = with_seed(1);
    policy.think = [](const ai::BotSpec& bot, const View& view, std::uint64_t seed, std::string& memory) {
        return Orders{.concede = ai::think(bot, view, seed, memory).concede};
    };
    Bench bench(policy);
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(rules_and_rivals("blitz", {"captain", "classic", "captain"})));
    ann.await_turn(1);
    while (!ann.turn->over() && !is_offered_victory(ann.view())) ann.end_turn(fighting_orders(ann.view()));
    REQUIRE_FALSE(ann.turn->over());
    bench.crash();
    Guest& back = come_back(bench, "Ann");
    back.catch_up();
    REQUIRE(is_offered_victory(back.view()));
    back.end_turn({.concede = true});
    CHECK(back.view().outcome.value().ending == Ending::concession);
    CHECK(back.info.state() == v1::GAME_STATE_OVER);
    // What a client of 0.1.0 reads.
    const v1::Outcome& outcome = back.turn->view().outcome();
    CHECK((outcome.ending() == v1::Outcome::LAST_STANDING && outcome.winners_size() == 1 && outcome.winners(0) == 0));

    std::string file;
    for (std::uint64_t total = 1; file.size() < total;) {
        const v1::ReplayPart part = back.carry_out(replay_from(file.size())).replay_part();
        file += part.data();
        total = part.total();
    }
    CHECK(record::verify(wire::Replay::open(file).value()).fault.empty());
}

TEST_CASE("A bot in the lead accepts at once, and a stand-in never gives up for its player", "[rivals][concession]") {
    SECTION("a bot") {
        Bench bench;
        Guest& ann = bench.join("Ann");
        ann.carry_out(start_alone(rules_and_rivals("blitz", {"captain"})));
        ann.await_turn(1);
        while (leading_side(ann.view()).empty()) ann.end_turn();
        ann.end_turn({.concede = true});
        CHECK(ann.view().outcome.value().winners == SeatSet::of(SeatId{1}));
    }
    SECTION("a stand-in") {
        Bench bench({.think = [](const ai::BotSpec&, const View& view, std::uint64_t, std::string&) {
            return leading_side(view).empty() ? Orders{} : Orders{.concede = true};
        }});
        Guest& ann = bench.join("Ann");
        Guest& bob = bench.join("Bob");
        start_together({&ann, &bob}, [](v1::ChangeSettings& settings) { settings.set_seats(2); });
        bob.vanish();
        bench.pass(std::chrono::minutes(2));
        for (int turn = 0; turn < 10; ++turn) ann.end_turn(fighting_orders(ann.view()));
        REQUIRE(leading_side(ann.view()) == SeatSet::of(SeatId{0}));
        CHECK(ann.view().concession.agreed.empty());
    }
}

}  // namespace
}  // namespace brawl::test
