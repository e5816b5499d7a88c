#include <nlohmann/json.hpp>
#include <sstream>

#include "server/record/replay_writer.hpp"
#include "tests/scenarios/random_play.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::test {
namespace {

Finished sim(const std::string& line) {
    std::vector<std::string> words{"brawl-sim"};
    std::istringstream stream(line);
    for (std::string word; stream >> word;) words.push_back(word);
    return run(words);
}

std::vector<nlohmann::json> objects_in(const Finished& finished) {
    std::vector<nlohmann::json> objects;
    std::istringstream lines(finished.output);
    for (std::string line; std::getline(lines, line);) objects.push_back(nlohmann::json::parse(line));
    return objects;
}

}  // namespace

TEST_CASE("brawl-sim odds gives the exact odds, or fights with the game's dice") {
    const std::string battle =
        "odds --attacker wasp=2,bee=1 --attacker-hit 60 --defender wasp=1,bee=1 --defender-hit 60 --json";
    const nlohmann::json exact = objects_in(sim(battle)).at(0);
    CHECK(exact["win"].get<double>() == Approx(0.842864416));
    CHECK(exact["mean_attacker_survivors"].get<double>() == Approx(1.786820717));
    const nlohmann::json sampled = objects_in(sim(battle + " --sample 20000")).at(0);
    CHECK(sampled["win"] != exact["win"]);
    CHECK(sampled["win"].get<double>() == Approx(0.843).margin(0.011));
}

TEST_CASE("brawl-sim tune finds better figures, whatever its threads, and tests a change") {
    const std::string search =
        "tune --ai captain/caution=9/glory=1 --against captain --figures caution,glory --games 64 --test-games 0";
    const Finished found = sim(search + " --threads 1");
    CHECK_THAT(found.output, mentions("caution*") && mentions("/glory*"));
    CHECK(found.output == sim(search + " --threads 3").output);
    CHECK_THAT(
        sim("tune --ai captain/distraction=1/overreach=1 --against captain --change distraction=0/overreach=0").output,
        mentions("Accepted"));
    CHECK_THAT(sim("tune --ai captain --against captain --change distraction=1/overreach=1").output,
               mentions("Rejected"));
    CHECK(sim("tune --ai captain").status != 0);
}

TEST_CASE("brawl-sim tune writes a network that it can read again, and replaces no file") {
    const TempFolder folder;
    const std::string file = (folder.path() / "network.txt").string();
    const std::string learn = "tune --ai admiral/effort=0 --against captain --games 2 --test-games 0 --learn " + file;
    REQUIRE(sim(learn).status == 0);
    CHECK(sim(learn).status != 0);
    CHECK_THAT(sim("tune --ai admiral/effort=0 --against captain --test-games 2 --network " + file).output,
               mentions("Undecided"));
}

TEST_CASE("brawl-sim challenges solves the built-in ones, and checks a player's file", "[challenge]") {
    const auto all = objects_in(sim("challenges --json --games 9"));
    CHECK(all.size() >= 12);
    for (const nlohmann::json& line : all) {
        INFO(line["name"]);
        CHECK(line["solved_in"].get<int>() <= line["gold"].get<int>());
        CHECK(line["won_by_passing"] == false);
    }
    const TempFolder folder;
    std::string text = sim("challenges first-light --source").output;
    const std::string copy = folder.write("copy.toml", text).string();
    CHECK(sim("challenges " + copy).status == 0);
    CHECK(sim("challenges --trace 0 " + copy).output.contains("player takes Wick"));
    folder.write("copy.toml", text.replace(text.find("stars = 9"), 9, "stars = 1"));
    const Finished too_easy = sim("challenges --json " + copy);
    CHECK(too_easy.status == 1);
    CHECK(objects_in(too_easy).at(0)["won_by_passing"] == true);
}

TEST_CASE("brawl-sim galaxy prints maps that follow from the seed and that brawl-sim map accepts") {
    const auto maps = objects_in(sim("galaxy --seats 4 --layout quadrants --seed 9 --count 2 --json"));
    REQUIRE(maps.size() == 2);
    CHECK(maps[0] != maps[1]);
    CHECK(maps[0] == objects_in(sim("galaxy --seed 9 --json")).at(0));
    CHECK(maps[0]["stars"].size() == 60);
    for (const char* key : {"name", "x", "y", "colour", "home"}) CHECK(maps[0]["stars"][0].contains(key));

    const TempFolder folder;
    const auto file = folder.write("six.toml", sim("galaxy --seats 6").output);
    CHECK_THAT(sim("map " + file.string()).output, mentions("6 seats, 90 stars, 100% even"));
}

TEST_CASE("the arena plays the same games from a printed ruleset, on any number of threads") {
    const TempFolder folder;
    const auto file = folder.write("blitz.toml", sim("rules blitz").output);
    const std::string arena = "arena --ai captain,classic,classic,classic --games 4 --seed 3 --json ";
    const auto games = objects_in(sim(arena + "--rules blitz --threads 1"));
    REQUIRE(games.size() == 4);
    CHECK(games == objects_in(sim(arena + "--threads 3 --rules " + file.string())));
    for (const char* key : {"ai", "winner", "turns", "first_clash", "reached_limit", "hash"}) {
        CHECK(games[0].contains(key));
    }
}

TEST_CASE("brawl-sim verify confirms a replay against the hash that a player noted") {
    engine::GameState game = seeded_game(rules_from("victory.turn_limit = 12"), 2, 1);
    record::ReplayWriter writer(game, "A", std::vector<std::string>{"B", "C"});
    Dice dice(1);
    play_randomly(game, 12, dice, [&](const auto&, auto orders, const auto& after) { writer.add_turn(orders, after); });
    const TempFolder folder;
    const std::string verify = "verify --json " + folder.write("a.brawl-replay", writer.finish()).string();

    const nlohmann::json verdict = objects_in(sim(verify)).at(0);
    CHECK(verdict["ok"] == true);
    CHECK(verdict["turns"] == 12);
    CHECK(sim(verify + " --commitment " + verdict["commitment"].get<std::string>()).status == 0);
    const Finished doubted = sim(verify + " --commitment 00");
    CHECK(doubted.status == 1);
    CHECK(objects_in(doubted).at(0)["ok"] == false);
}

TEST_CASE("brawl-sim bench prints a figure for each measure") {
    const auto figures = objects_in(sim("bench --seconds 0 --json"));
    REQUIRE(figures.size() == 9);
    for (const nlohmann::json& figure : figures) CHECK(figure["value"].is_number());
}

TEST_CASE("bad input to brawl-sim gets one line and no output") {
    const char* line =
        GENERATE("", "dance", "odds --attacker ant=1 --defender bee=1", "galaxy --seats 17", "galaxy --layout spiral",
                 "galaxy --stars-per-seat 7", "rules missing.toml", "verify /", "arena --ai genius,classic");
    CAPTURE(line);
    const Finished finished = sim(line);
    CHECK(finished.status == 1);
    CHECK(finished.output.empty());
    CHECK(std::ranges::count(finished.errors, '\n') == 1);
}

}  // namespace brawl::test
