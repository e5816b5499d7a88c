#include "client/panels/panels.hpp"

namespace brawl::client {

std::string garrison_terms(const Board& board) {
    const Ruleset& rules = board.rules();
    return fmt::format(
        "Each of your stars, now and later, gets {} that never move and are whole for every battle. They "
        "guard at once, and each star adds {} to your research debt.",
        describe(rules, rules.garrison_ships), grouped(rules.garrison_cost));
}

bool draw_garrison_offer(Board& board) {
    const View& view = board.view();
    const Threat threat = board.planner.threats().front();
    Threat guarded = threat;
    guarded.defence.ships += board.rules().garrison_ships;
    Orders bought = board.orders();
    bought.buy_garrisons = true;
    const std::optional<int> turns = forecast(view, bought).turns_in_debt;

    const ui::Panel card("garrisons", {.at = {board.map.camera.window().centre().x, ui::screen().max.y - screen_margin},
                                       .pivot = anchor::bottom,
                                       .size = {std::min(440.0F, board.map.camera.window().size().x - 8), 0}});
    ui::text("An enemy fleet is coming. Buy garrisons?", Font::strong, ink::warning);
    ui::paragraph(garrison_terms(board), Font::small);
    const auto chance = chance_to_hold(board.odds_cache, guarded);
    ui::figure(
        star_name(view, threat.star) + " holds",
        fmt::format("{} now, {} with them", chance_text(chance_to_hold(board.odds_cache, threat)), chance_text(chance)),
        chance_ink(chance));
    explained("Price",
              fmt::format("{} of debt, paid {}", grouped(board.rules().garrison_cost * view.empire.holdings.size()),
                          in_turns(turns)),
              fmt::format("Until it is paid, mines dig nothing and shipyards give up {}% of their output.",
                          board.rules().levy_percent));
    const float half = ui::share_of_room(2);
    if (small_button(board.with_key("Buy", Command::garrisons), half, "", true, ui::Look::primary)) {
        board.order([](Orders& all) { all.buy_garrisons = true; });
    }
    ui::same_line();
    return small_button(board.with_key("Not now", Command::back), half, "You can buy them later, in the empire table.");
}

}  // namespace brawl::client
