#include "tests/server/host/bench.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

void two_seats(v1::ChangeSettings& settings) {
    settings.set_seats(2);
}

TEST_CASE("A bot that throws or breaks the rules passes its turn") {
    Bench bench({.think = [](const ai::BotSpec&, const View& view, std::uint64_t, std::string&) {
        if (view.turn == 1) throw std::runtime_error("out of ideas");
        return Orders{.moves = {{.from = view.home, .to = view.home}}};
    }});
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(two_seats));
    ann.end_turn();
    ann.end_turn();
    CHECK(ann.turn->turn() == 3);
    CHECK(std::ranges::count(bench.lines_logged, "game 1: the bot in seat 1 passes: out of ideas") == 1);
}

TEST_CASE("A bot thinks while the player does, and its memory outlives a crash") {
    std::vector<std::string> recalled;
    Bench bench({.think = [&](const ai::BotSpec& bot, const View& view, std::uint64_t, std::string& memory) {
        CHECK(bot.level == "captain");
        recalled.push_back(memory);
        memory += std::to_string(view.turn);
        return Orders{};
    }});
    Guest& ann = bench.join("Ann");
    ann.carry_out(start_alone(two_seats));
    CHECK(recalled.size() == 1);
    ann.end_turn();
    ann.end_turn();
    bench.crash();
    bench.join("Ann").carry_out(enter(1));
    CHECK(recalled == std::vector<std::string>{"", "1", "12", "12"});
}

}  // namespace
}  // namespace brawl::test
