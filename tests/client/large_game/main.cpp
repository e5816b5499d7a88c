#include <fmt/format.h>

#include <ctime>

#include "client/panels/game_scene.hpp"
#include "client/stage/window.hpp"
#include "server/engine/new_game.hpp"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "tests/client/control/player.hpp"

// The real game screen on the largest legal game, with no server: 2,000 stars and 16 seats, of which the player holds
// 900 stars. No bot would hand a benchmark that position. It prints the processor time at each frame, in milliseconds.
namespace brawl::test {
namespace {

constexpr SeatId benched_seat{0};
constexpr std::size_t stars_held = 900;

void hand_out_stars(engine::GameState& game) {
    const auto away = [&](StarId star, SeatId seat) {
        return distance(game.galaxy->position(star), game.galaxy->position(game[seat].home));
    };
    std::vector<StarId> stars;
    for (int star = 0; star < game.star_count(); ++star) {
        if (!game.owners[star]) stars.push_back(static_cast<StarId>(star));
    }
    std::ranges::sort(stars, {}, [&](StarId star) { return away(star, benched_seat); });
    for (std::size_t place = 0; place < stars.size(); ++place) {
        const StarId star = stars[place];
        const SeatId rival =
            std::ranges::min(engine::seat_ids(game).subspan(1), {}, [&](SeatId seat) { return away(star, seat); });
        const SeatId owner = place + 1 < stars_held ? benched_seat : rival;
        engine::set_owner(game, star, owner);
        game[owner].empire.holdings[star].defending =
            parse_ships(*game.rules, fmt::format("wasp={},bee={}", 5 + place % 40, 3 + place % 25)).value();
    }
}

engine::GameState largest_game() {
    const RulesetPtr rules =
        parse_ruleset("extends = \"blitz\"\ngalaxy = { stars_per_seat = 125, sector_side = 90, home_neighbours = 0 }")
            .value();
    engine::GameState game = engine::new_game({.rules = rules, .seats = max_seats}).value();
    hand_out_stars(game);
    game[benched_seat].level = static_cast<int>(rules->levels.size()) - 1;
    game[benched_seat].empire.experience = rules->levels.back().points;
    engine::resolve_turn(game, std::vector<Orders>(max_seats));
    return game;
}

class TimedScene final : public client::Scene {
public:
    explicit TimedScene(std::unique_ptr<Scene> timed) : timed_(std::move(timed)) {}

    void frame() override {
        timed_->frame();
        fmt::print("{:.1f}\n", 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
        std::fflush(stdout);
    }
    bool navigates() const override { return timed_->navigates(); }
    std::string title() const override { return "Large game"; }

private:
    std::unique_ptr<Scene> timed_;
};

void show_largest_game() {
    engine::GameState game = largest_game();
    ScriptedMatch match(engine::view_for(game, benched_seat));
    client::Window window{{.prompts = false}, {1600, 900}};
    client::ChatInput chat;
    TimedScene scene(client::game_scene(window.context(), match, chat));
    window.run(scene, [&] {
        if (window.context().close_wanted) window.close();
        if (!match.now.ready) return false;
        std::vector<Orders> orders(max_seats);
        orders[index(benched_seat)] = match.now.draft;
        engine::resolve_turn(game, orders);
        match.show(engine::view_for(game, benched_seat));
        return true;
    });
}

}  // namespace
}  // namespace brawl::test

int main() {
    brawl::test::show_largest_game();
}
