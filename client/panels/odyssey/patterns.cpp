#include "client/panels/odyssey/panels.hpp"
#include "client/session/odyssey/workshop.hpp"

// Choosing what shipyards build.
namespace brawl::client {
namespace {

void draw_pattern_control(GameScreen& game, const std::vector<StarId>& stars, ShipClass ship_class) {
    const Empire& empire = game.planner().empire();
    std::vector<PatternChoice> choices = pattern_choices(game.rules(), empire, ship_class);
    if (choices.size() == 1) return;
    const Pattern general = empire.odyssey.patterns[index(ship_class)];
    const auto pattern_at = [&](StarId star) { return empire.holdings[star].patterns[index(ship_class)]; };
    const Pattern now = stars.empty() ? general : pattern_at(stars.front());
    if (!stars.empty()) {
        choices.insert(choices.begin(),
                       {Pattern::empire, pattern_name(game.rules(), empire, ship_class, general) + ", as the empire"});
    }
    std::vector<std::string> labels(choices.size());
    std::ranges::transform(choices, labels.begin(), &PatternChoice::name);
    int chosen = static_cast<int>(std::ranges::find(choices, now, &PatternChoice::pattern) - choices.begin());
    if (std::ranges::any_of(stars, [&](StarId star) { return pattern_at(star) != now; })) {
        chosen = static_cast<int>(labels.size());
        labels.emplace_back("Mixed");
    }
    const bool attacks = ship_class == ShipClass::attack;
    const bool changed = ui::dropdown(attacks ? "attack pattern" : "defence pattern", chosen, labels);
    ui::tooltip(fmt::format("What is built for the {} class.", attacks ? "attack" : "defence"));
    if (!changed || std::cmp_greater_equal(chosen, choices.size())) return;
    const Pattern wanted = choices[chosen].pattern;
    game.control.order([&](Orders& all) {
        if (stars.empty()) set_pattern(game.view(), all, {std::nullopt, ship_class, wanted});
        for (const StarId star : stars) set_pattern(game.view(), all, {star, ship_class, wanted});
    });
}

}  // namespace

void draw_pattern_controls(GameScreen& game, const std::vector<StarId>& stars) {
    if (!game.rules().designs.enabled) return;
    for (const ShipClass ship_class : built_classes) draw_pattern_control(game, stars, ship_class);
}

}  // namespace brawl::client
