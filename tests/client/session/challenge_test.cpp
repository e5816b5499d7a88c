#include <map>

#include "client/session/own_challenges.hpp"
#include "client/session/words/challenge_words.hpp"
#include "client/session/words/rival_words.hpp"
#include "server/challenge/trial.hpp"
#include "server/engine/views.hpp"
#include "tests/server/challenge/small_challenge.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::test {
namespace {

/// The player's, once the stored solution has been played.
View last_view(const challenge::Challenge& set) {
    View last;
    or_fail(
        challenge::play(set, set.solution, 1, [&](const auto& after, auto) { last = view_for(after, challenger); }));
    return last;
}

TEST_CASE("A goal is told line by line, with how far it has come", "[challenge]") {
    const auto set =
        parsed(small_with("take = [\"Den\"]", "take = ['Den', 'Moor'], stars = 3, defeat = [2], keep = 'Home'"));
    const View view = last_view(*set);
    std::vector<std::string> told;
    for (const client::GoalLine& line : client::goal_lines(*set, &view)) {
        told.push_back(fmt::format("{}|{}|{}", line.text, line.progress, line.met));
    }
    CHECK(told == std::vector<std::string>{"Hold 3 stars|3 of 3|true", "Take Den and Moor|1 of 2|false",
                                           "Defeat Wolf||true", "Never lose Home||true"});
    CHECK(client::failure_text(view, {"Ann", "Wolf"}) == "Turn 9 was the last, and the goal was not met.");

    CHECK(client::par_text(set->par, 1) == "4 turns left for gold");
    CHECK(client::par_text(set->par, 4) == "The last turn for gold");
    CHECK(client::par_text(set->par, 5) == "2 turns left for silver");
    CHECK(client::lateness_text(set->par, 2, 4).empty());
    CHECK(client::lateness_text(set->par, 5, 7) == "Too late for silver, which ends with turn 6");
}

TEST_CASE("A star to hold late is told as one to take, unless it is the player's", "[challenge]") {
    const auto told = [](const std::string& goal) {
        return client::goal_lines(*parsed(small_with("take = [\"Den\"]", goal))).at(0).text;
    };
    CHECK(told("take = ['Den'], until = 3") == "Take Den, and hold it in turn 3 or later");
    CHECK(told("take = ['Home'], until = 3") == "Hold Home in turn 3 or later");
}

TEST_CASE("Each villain of the story has a face of its own", "[challenge]") {
    std::map<std::string_view, std::string> wearers;
    for (const challenge::ChallengePtr& set : challenge::built_in_challenges()) {
        for (const challenge::SeatStart& seat : std::span(set->seats).subspan(1)) {
            const std::string_view face = client::villain_face(seat.name);
            CHECK(find_character(face) != nullptr);
            CHECK(wearers.emplace(face, seat.name).first->second == seat.name);
        }
    }
    CHECK(find_character(client::villain_face("Wolf")) != nullptr);
}

TEST_CASE("A loss names the star that had to be kept", "[challenge]") {
    const std::string raid = "fleets = [{ from = 'Den', to = 'Farm', ships = { wasp = 9 }, arrive = 2 }]\n[[rivals]]";
    const auto set = parsed(with(small_with("[[rivals]]", raid), "take =", "keep = 'Farm', take ="));
    CHECK(client::failure_text(last_view(*set), {"Ann", "Wolf"}) == "Farm fell in turn 2.");
}

TEST_CASE("The player's challenges follow their folder, and the editor never writes over one", "[challenge]") {
    const TempFolder folder;
    client::OwnChallenges own{folder.path()};
    folder.write("notes.txt", "");
    CHECK(!own.refresh());
    const auto file = folder.write("Small.TOML", small_with("wasp", "wisps"));
    CHECK(own.refresh());
    CHECK(own.files().at(0).challenge.error().starts_with("Small.TOML:9: "));
    folder.write("Small.TOML", small_challenge);
    CHECK(own.refresh());
    CHECK(!own.refresh());
    const Map map = own.files().at(0).challenge.value()->map;

    const auto first = or_fail(client::start_own_challenge(folder.path(), map));
    CHECK(or_fail(client::start_own_challenge(folder.path(), map)) != first);
    std::filesystem::remove(file);
    CHECK(own.refresh());
    REQUIRE(own.files().size() == 2);
    CHECK(own.files()[1].challenge.value()->map == map);
}

}  // namespace
}  // namespace brawl::test
