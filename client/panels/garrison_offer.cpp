#include "client/panels/panels.hpp"
#include "client/session/words/figures.hpp"

namespace brawl::client {

std::string garrison_terms(const GameScreen& game) {
    const Ruleset& rules = game.rules();
    return fmt::format(
        "Each of your stars, now and later, gets {} that never move and are whole for every battle. They "
        "guard at once, and each star adds {} to your {}.{}",
        describe(Roster(rules), rules.garrison_ships), grouped(rules.garrison_cost), debt_name(rules),
        rules.veil.enabled ? " Stars in the Veil get none." : "");
}

void draw_garrison_offer(GameScreen& game, const GarrisonAdvice& advice, float foot) {
    const View& view = game.view();
    const bool relieves = advice.kind == GarrisonAdvice::Kind::send_ships;
    const std::string price = grouped(garrison_price(view));
    Ships relief;
    for (const Move& move : advice.relief) relief += move.ships;

    const ui::Panel card("garrisons", {.at = {game.map.camera.window().centre().x, foot},
                                       .pivot = anchor::bottom,
                                       .size = {std::min(440.0F, game.map.camera.window().size().x - 8), 0}});
    const std::string star = star_name(view, advice.star);
    ui::paragraph(relieves ? fmt::format("{} is under attack. Send ships?", star)
                           : fmt::format("{} is under attack. Buy garrisons?", star),
                  Font::strong, ink::warning);
    const auto holds = [](const std::string& how, double chance, const std::string& tip) {
        explained(how, fmt::format("holds {}", chance_text(chance)), tip, chance_ink(chance));
    };
    holds("As it is", advice.chance_now, "Ships not yet built are not counted.");
    if (relieves) {
        holds(plural(relief.total(), "With {} ship, at no cost", "With {} ships, at no cost"),
              advice.chance_with_relief, "They land in time, from stars that are not under attack themselves.");
    }
    holds(fmt::format("With garrisons, for {} of debt", price), advice.chance_with_garrisons, garrison_terms(game));
    if (!relieves) {
        Orders bought = game.orders();
        bought.buy_garrisons = true;
        ui::paragraph(garrison_terms(game), Font::small);
        explained("The debt is paid", in_turns(forecast(view, bought).turns_in_debt),
                  fmt::format("Until it is paid, mines dig nothing and shipyards give up {}% of their output.",
                              game.rules().levy_percent));
    }
    const float half = ui::share_of_room(2);
    const std::string label =
        relieves ? plural(relief.total(), "Send {} ship", "Send {} ships") : game.with_key("Buy", Command::garrisons);
    const bool follows = small_button(label, half, "", true, ui::Look::primary);
    ui::same_line();
    if (small_button(game.with_key("Not now", Command::back), half, "Garrisons stay on sale in the empire table.")) {
        game.control.put_off_garrisons();
    }
    if (!follows) return;
    game.control.order([&](Orders& all) {
        if (relieves) add_moves(all, advice.relief);
        all.buy_garrisons = !relieves;
    });
}

}  // namespace brawl::client
