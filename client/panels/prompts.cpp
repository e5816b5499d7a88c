#include "client/panels/odyssey/panels.hpp"

// One-line prompts that teach a first game. Each shows when it applies, until the player has done what it says.
namespace brawl::client {
namespace {

std::vector<Prompt> prompts_for(GameScreen& game) {
    const View& view = game.view();
    const Planner& planner = game.planner();
    const Orders& orders = game.orders();
    const int stars = view.empire.holdings.size();
    const bool has_ships = !planner.idle().empty();
    const bool flying = std::ranges::count(view.fleets, *view.seat, &FleetView::owner) > 0;
    const bool can_relieve = !planner.threats().empty() &&
                             (game.rules().relays.enabled ||
                              turns_until(view, planner.threats().back().arrival) >= shortest_flight(game.rules()));
    const auto key = [&](Command command) { return game.key(command); };
    std::vector<Prompt> prompts{
        {"select", view.empire.holdings.contains(view.home) && stars < 4, !game.control.sources().empty(),
         fmt::format("{} is your star. Click it, or press {}.", star_name(view, view.home), key(Command::next_idle))},
        {"enough", has_ships && !game.control.sources().empty(),
         game.control.sending().amount.mode == Amount::Mode::enough || flying,
         fmt::format("Point at a star with no ring to see your odds. Press {} to send just enough ships.",
                     key(Command::send_enough))},
        {"send", has_ships, !orders.moves.empty(), "Drag from your star to a star inside the thin line to send ships."},
        {"end_turn", true, view.turn > 1 || game.state().ready,
         fmt::format("Send ships to other stars too, then press {} to end the turn.", key(Command::end_turn))},
        {"play_on", !has_ships || flying, stars > 3 || game.control.playing_on(),
         fmt::format("Nothing to do? {} plays on until something needs you.", key(Command::play_on))},
        {"threat", can_relieve,
         game.control.prospect() != nullptr && game.control.prospect()->kind == Prospect::Kind::relief,
         "Chevrons mark an attack. Aim ships at that star to see its chance to hold."},
        {"research", research_to_choose(view, orders) > 0, game.control.dialog() == GameDialog::research,
         fmt::format("Your new level buys a step of research. Press {} to choose.", key(Command::council))},
        {"rally", stars >= 4, planner.empire().rally || !orders.rallies.empty(),
         fmt::format("Select a star near the front and press {}: new ships will gather there.",
                     key(Command::empire_rally))},
        {"split", stars >= 6, !orders.splits.empty(),
         "A shipyard's slider divides its work between attack and defence ships."},
        {"together", stars >= 8, game.selection().stars.size() > 1,
         "Shift+click several stars, and their ships attack together."},
        {"officers", stars >= 9 && has_ships && !game.state().officers_off,
         std::ranges::any_of(orders.moves, [&](const Move& move) { return game.control.reason_for(move) != nullptr; }),
         fmt::format("Officers can draft routine orders for you: {} defends, {} expands and {} brings up reserves.",
                     key(Command::defend), key(Command::expand), key(Command::advance))},
        {"empire", stars >= 10, game.control.dialog() == GameDialog::empire,
         fmt::format("Press {} for the empire table, to set many stars at once.", key(Command::empire))},
        {"develop", stars >= 6 && game.rules().defences.enabled, !orders.frontier.builds.empty(),
         "Gold buys defences: see a star's Develop page."},
    };
    // After the first steps, and before the tips that can wait.
    const std::vector<Prompt> more = odyssey_prompts(game);
    constexpr std::string_view first_tip = "play_on";
    prompts.insert(std::ranges::find_if(prompts, [&](const Prompt& prompt) { return prompt.name == first_tip; }),
                   more.begin(), more.end());
    return prompts;
}

}  // namespace

bool draw_prompt(GameScreen& game, float foot) {
    Settings& settings = game.context.settings;
    if (!settings.prompts || !game.control.can_order()) return false;
    const std::vector<Prompt> prompts = prompts_for(game);
    for (const Prompt& prompt : prompts) {
        if (prompt.obeyed) settings.prompts_done.insert(prompt.name);
    }
    const auto shown = std::ranges::find_if(
        prompts, [&](const Prompt& prompt) { return prompt.applies && !settings.prompts_done.contains(prompt.name); });
    if (shown == prompts.end()) return false;
    const Rect free = game.map.camera.window();
    const float wrap = free.size().x - 70;
    const Vec words = ui::text_size(shown->words, Font::body, wrap);
    const ui::Panel panel("prompt", {.at = {free.centre().x, foot},
                                     .pivot = anchor::bottom,
                                     .size = {words.x + 66, std::max(24.0F, words.y) + 16},
                                     .padding = {14, 8},
                                     .framed = false});
    ui::canvas().PushClipRectFullScreen();
    ui::draw_box(ui::canvas(), panel.box(), ui::mixed(ink::well, ink::primary, 0.22F), ink::primary, 10);
    ui::canvas().PopClipRect();
    const Rect line = ui::reserve({words.x + 4, std::max(24.0F, words.y)});
    ui::draw_text(ui::canvas(), line.at(anchor::left), shown->words, Font::body, ink::text, anchor::left, wrap);
    ui::same_line();
    if (ui::icon_button(
            "dismiss", ui::Icon::close,
            {.look = ui::Look::quiet, .size = {24, 24}, .tip = "Dismiss. Settings can turn all prompts off."})) {
        settings.prompts_done.insert(shown->name);
    }
    return true;
}

}  // namespace brawl::client
