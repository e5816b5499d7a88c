#include "client/panels/panels.hpp"

namespace brawl::client {
namespace {

void draw_next_ship(const Board& board, const std::optional<NextShip>& next, ShipClass ship_class, int share,
                    Points stock) {
    const Ruleset& rules = board.rules();
    if (share == 0 && !next) return;
    const ShipType& type = rules.ships[next ? next->type : type_to_build(rules, ship_class, 0)];
    explained(type.name, next ? in_turns(next->turns) : in_turns({}),
              fmt::format("{} of {} is paid. The forecast allows for debt, terraforming and Adamantine.",
                          points_text(stock), grouped(type.cost)));
    ui::gap(-4);
    ui::bar(static_cast<float>(stock) / static_cast<float>(type.cost * one_point), ui::seat_ink(board.view().seat));
}

void change_rallies(Board& board, const std::vector<StarId>& stars, const std::function<void(Rally&)>& change,
                    std::string_view gesture = {}) {
    const auto to_all = [&](Orders& all) {
        for (const StarId star : stars) {
            Rally rally = board.planner.empire().holdings[star].rally;
            change(rally);
            set_rally(board.view(), all, star, rally);
        }
    };
    board.order(to_all, gesture);
}

}  // namespace

void set_splits(Board& board, const std::vector<StarId>& stars, Split split) {
    const auto to_all = [&](Orders& all) {
        for (const StarId star : stars) {
            if (board.view().stars[star].body.job == Job::shipyard) set_split(board.view(), all, star, split);
        }
    };
    board.order(to_all, fmt::format("split {}", index(stars.front())));
}

void draw_production_controls(Board& board, const std::vector<StarId>& stars) {
    const auto is_shipyard = [&](StarId star) { return board.view().stars[star].body.job == Job::shipyard; };
    const auto first = std::ranges::find_if(stars, is_shipyard);
    if (first == stars.end()) return;
    const Holding& holding = board.planner.empire().holdings[*first];
    section(stars.size() == 1 ? "Building"
                              : "Building at " + counted(std::ranges::count_if(stars, is_shipyard), "shipyard"));
    if (stars.size() == 1) {
        const ShipyardForecast& next = board.planner.outlook().shipyards[*first];
        draw_next_ship(board, next.attack, ShipClass::attack, holding.split.attack, holding.attack_stock);
        draw_next_ship(board, next.defence, ShipClass::defence, holding.split.defence(), holding.defence_stock);
    }
    if (Split split = holding.split; split_sliders(board.rules(), split)) set_splits(board, stars, split);
}

void draw_rally_controls(Board& board, const std::vector<StarId>& stars) {
    const Empire& empire = board.planner.empire();
    const Rally rally = empire.holdings[stars.front()].rally;
    const bool is_rally_point = stars.size() == 1 && empire.rally == stars.front();
    const bool builds = stars.size() > 1 || board.planner.outlook().shipyards.contains(stars.front());
    section(builds ? "New ships" : "Rally");
    if (builds) {
        const std::string with_empire = is_rally_point ? "Gather here, with the empire's"
                                        : empire.rally
                                            ? "Go to the rally point, " + star_name(board.view(), *empire.rally)
                                            : "Wait for a rally point";
        std::vector<std::string> choices{with_empire, "Stay here", "Go to a star of my choice…"};
        if (rally.mode == Rally::Mode::own) choices.push_back("Go to " + star_name(board.view(), rally.target));
        int choice = rally.mode == Rally::Mode::own ? 3 : rally.mode == Rally::Mode::stay ? 1 : 0;
        if (ui::dropdown("rally", choice, choices)) {
            const Rally::Mode mode = choice == 0 ? Rally::Mode::empire : Rally::Mode::stay;
            if (choice < 2) change_rallies(board, stars, [&](Rally& each) { each.mode = mode; });
            if (choice == 2) {
                board.select({.stars = stars});
                board.take_tool(Tool::rally);
            }
        }
    }
    if (builds &&
        (stars.size() > 1 || rally_target(board.planner.empire(), board.planner.empire().holdings[stars.front()]))) {
        control_name("Keep at home", 120, "New ships stay until the star has this many.");
        if (int keep = rally.keep; ui::stepper("keep", keep, {0, max_keep}, std::to_string(keep), {120, 26})) {
            change_rallies(
                board, stars, [&](Rally& each) { each.keep = keep; }, fmt::format("keep {}", index(stars.front())));
        }
    }
    const std::string tip =
        board.with_key("Every shipyard sends its new ships here, unless told otherwise", Command::empire_rally);
    if (stars.size() == 1 &&
        small_button(is_rally_point ? "Clear the empire's rally point" : "Rally the empire here", 0, tip)) {
        board.toggle_empire_rally(stars.front());
    }
}

}  // namespace brawl::client
