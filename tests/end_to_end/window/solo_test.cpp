#include <fmt/format.h>

#include "shared/game/text.hpp"
#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// Closes the window once it has taken all input, and reads its game from the profile's own saved data.
client::MatchState close_and_read_game(const Desktop& desktop, GameWindow& window) {
    window.settle();
    REQUIRE(window.close() == 0);
    const client::Profile profile = desktop.profile("ada");
    const auto server = start_server(profile.data / "solo");
    client::Session session{
        {server->local_invite(), wire::Identity::load_or_create(profile.identity_file()).value(), "ada"}};
    session.follow_games();
    poll_until(session, "the games", [&] { return session.games().has_value(); });
    REQUIRE(session.games()->size() == 1);
    session.enter_game({.game = session.games()->front().id});
    poll_until(session, "the view", [&] { return session.state().view != nullptr; });
    return session.state();
}

/// Centres the map on the home star, and gives it and then the other stars by their distance from it.
std::vector<Pixel> stars_around_home(const Desktop& desktop, const GameWindow& window) {
    desktop.press({"Home"});
    window.settle();
    std::vector<Pixel> stars;
    wait_until("a still map", [&] {
        const std::vector<Pixel> seen = desktop.stars_near(screen_middle);
        return std::exchange(stars, seen) == seen && seen.size() >= 3 && std::abs(seen[0].x - screen_middle.x) < 40 &&
               std::abs(seen[0].y - screen_middle.y) < 40;
    });
    return desktop.stars_near(stars[0]);
}

double bearing(Pixel from, Pixel to) {
    return std::atan2(to.y - from.y, to.x - from.x);
}

/// Whether the move leaves home in the direction of the gesture.
bool follows(const View& view, const Move& move, Pixel from, Pixel to) {
    const Point start = view.stars[move.from].position;
    const Point end = view.stars[move.to].position;
    return move.from == view.home && std::cos(bearing({start.x, start.y}, {end.x, end.y}) - bearing(from, to)) > 0.98;
}

TEST_CASE("Quick play leads to a conquest by keyboard alone, and Continue brings the game back") {
    const Desktop desktop;
    GameWindow window{desktop, "ada"};
    desktop.press({"Return"});
    window.wait_for_title("Turn 1: your move");
    desktop.press({"n", "a", "s", "space"});
    // No star in range is more than five turns away.
    for (int turn = 2; turn <= 6; ++turn) {
        window.end_turn();
        window.wait_for_title(fmt::format("Turn {}: your move", turn));
    }
    CHECK(close_and_read_game(desktop, window).view->empire.holdings.size() == 2);

    const GameWindow again{desktop, "ada"};
    again.click("Continue");
    again.wait_for_title("Continue: your turn");
    desktop.press({"Return"});
    again.wait_for_title("Turn 6: your move");
}

TEST_CASE("a drag sends ships, and so does a right-click; undo and redo step through both") {
    const Desktop desktop;
    GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    const std::vector<Pixel> stars = stars_around_home(desktop, window);
    desktop.click(stars[0]);
    desktop.press({"h"});
    desktop.drag(stars[0], stars[1]);
    desktop.click(stars[0]);
    desktop.press({"a"});
    // It slips a little, as a quick one does.
    desktop.point_at(stars[2]);
    desktop.run_here({"xdotool", "sleep", "0.1", "mousedown", "3", "sleep", "0.1", "mousemove_relative", "6", "4",
                      "sleep", "0.1", "mouseup", "3"});
    desktop.press({"ctrl+z", "ctrl+z", "ctrl+y", "ctrl+y"});

    const client::MatchState game = close_and_read_game(desktop, window);
    REQUIRE(game.draft.moves.size() == 2);
    CHECK(follows(*game.view, game.draft.moves[0], stars[0], stars[1]));
    CHECK(follows(*game.view, game.draft.moves[1], stars[0], stars[2]));
    CHECK(game.draft.moves[0].ships.total() == 6);
    CHECK(game.draft.moves[1].ships.total() == 6);
}

TEST_CASE("a drag that ends under the panel which it has opened still sends ships") {
    const Desktop desktop;
    GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    const std::vector<Pixel> stars = stars_around_home(desktop, window);
    desktop.press({"Escape"});
    const Pixel target{280, 400};
    const Pixel way{target.x - stars[1].x, target.y - stars[1].y};
    desktop.drag(screen_middle, {screen_middle.x + way.x, screen_middle.y + way.y}, 2);
    window.settle();
    desktop.drag({stars[0].x + way.x, stars[0].y + way.y}, target);
    const client::MatchState game = close_and_read_game(desktop, window);
    REQUIRE(game.draft.moves.size() == 1);
    CHECK(follows(*game.view, game.draft.moves[0], stars[0], stars[1]));
}

TEST_CASE("a drag gives no order if the window loses the focus") {
    const Desktop desktop;
    const GameWindow other{desktop, "boris"};
    GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    window.activate();
    const std::vector<Pixel> stars = stars_around_home(desktop, window);
    desktop.point_at(stars[0]);
    desktop.run_here({"xdotool", "mousedown", "1"});
    desktop.point_at(stars[1]);
    window.wait_for_words("Against the ships there now");
    other.activate();
    desktop.run_here({"xdotool", "mouseup", "1"});
    window.activate();
    CHECK(close_and_read_game(desktop, window).draft.moves.empty());
}

TEST_CASE("the wheel zooms at the pointer and a drag on empty space pans") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    const std::vector<Pixel> before = stars_around_home(desktop, window);
    const auto wait_for_star_at = [&](Pixel place) {
        wait_until("a star to move", [&] {
            const std::vector<Pixel> stars = desktop.stars_near(place);
            return !stars.empty() && std::hypot(stars[0].x - place.x, stars[0].y - place.y) < 7;
        });
    };
    // Beyond the scan there is nothing to pick up.
    const Pixel empty{screen_size.x / 4, screen_size.y - 30};
    desktop.drag(empty, {empty.x + 60, empty.y - 30});
    const Pixel home{before[0].x + 60, before[0].y - 30};
    wait_for_star_at(home);
    desktop.click({home.x - 240, home.y}, 4);
    wait_for_star_at({home.x + 48, home.y});
    SUCCEED();
}

TEST_CASE("the interface reaches 200% on this small screen") {
    const Desktop desktop;
    client::save_file(desktop.profile("ada").settings_file(), to_toml(client::Settings{.interface_scale = 200}))
        .value();
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    const int doubled = screen_size.y - window.find("End turn").place.y;
    window.click("End turn");
    window.wait_for_title("Turn 2");

    const GameWindow plain{desktop, "boris", {"--quick-play"}};
    CHECK(doubled > screen_size.y - plain.find("End turn").place.y);
}

TEST_CASE("commands work on French and Russian keyboards") {
    // X key codes of the keys marked A and Z, which French keyboards put elsewhere.
    const auto [layout, a, z] =
        GENERATE(table<std::string, std::string, std::string>({{"fr", "24", "25"}, {"ru", "38", "52"}}));
    const std::string n = "57", s = "39", h = "43";
    INFO(layout);
    const Desktop desktop;
    desktop.run_here({"setxkbmap", layout});
    GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    desktop.press({n, h, s, "space", "ctrl+" + z, n, a, s, "space"});
    const client::MatchState game = close_and_read_game(desktop, window);
    REQUIRE(game.draft.moves.size() == 1);
    CHECK(game.draft.moves[0].ships.total() == 12);
}

TEST_CASE("the editor places, moves and saves stars") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    window.click("Map editor");
    window.wait_for_title("Map editor");
    const auto [x, y] = screen_middle;
    desktop.click({x - 150, y - 100});
    desktop.press({"h"});
    desktop.click({x + 150, y - 100});
    desktop.drag({x + 150, y - 100}, {x - 150, y + 100});
    desktop.click({x, y + 200});
    desktop.press({"ctrl+z"});
    // The click that shuts a list places no star.
    window.click("mirror");
    window.settle();
    desktop.click({x + 100, y + 200});
    window.settle();
    desktop.point_at({x - 150, y + 100});
    // Choosing the next star in mid-drag leaves that one where it is.
    desktop.run_here({"xdotool", "sleep", "0.4", "mousedown", "1", "sleep", "0.1", "key", "n", "sleep", "0.1",
                      "mousemove_relative", "0", "90", "sleep", "0.1", "mouseup", "1"});
    desktop.press({"ctrl+s"});
    const auto file = desktop.profile("ada").maps() / "New map.toml";
    wait_until("the file", [&] { return std::filesystem::exists(file); });
    const Map map = parse_map(read_file(file, max_map_bytes).value()).value();
    REQUIRE(map.stars.size() == 2);
    CHECK(map.stars[0].home == SeatId{0});
    CHECK(map.stars[1].position.x == map.stars[0].position.x);
    CHECK(map.stars[1].position.y > map.stars[0].position.y);
}

TEST_CASE("the game ends with one line when its display goes away") {
    Desktop desktop;
    GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    desktop.shut_down();
    CHECK(window.process().wait() == 1);
    CHECK_THAT(window.process().errors(), mentions("the display has gone away"));
}

TEST_CASE("a bad command line gets one line and opens no window") {
    const TempFolder folder;
    const auto fails_with = [&](const std::vector<std::string>& words, const std::string& cause) {
        const Finished finished = run(words, {"DISPLAY=", "HOME=" + folder.path().string()});
        CHECK(finished.status != 0);
        CHECK_THAT(finished.errors, mentions(cause));
        CHECK(std::ranges::count(finished.errors, '\n') == 1);
    };
    fails_with({"brawl", "nonsense"}, "invite");
    fails_with({"brawl", "--fast"}, "--fast");
    fails_with({"brawl"}, "no display");
    CHECK_THAT(run({"brawl", "--help"}).output, mentions("Example"));
}

}  // namespace
}  // namespace brawl::test
