#include "client/scenes/lobby/briefing.hpp"

#include "client/map/art/symbols.hpp"
#include "client/map/odyssey/pictures.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

struct RulePoint {
    bool applies;
    Symbol symbol;
    Ink ink;
    std::string_view heading;
    std::string words;
};

/// What sets this ruleset apart comes after what holds in every game.
std::vector<RulePoint> rule_points(const Ruleset& rules) {
    using namespace ui::ink;
    const bool plain = !rules.treasury.enabled && !has_odyssey_systems(rules);
    std::vector<RulePoint> points{
        {true, Symbol::star, warning, "Take stars",
         plural(rules.starting_ships.total(), "You start with one star and {} ship. Hold enough stars, and you win.",
                "You start with one star and {} ships. Hold enough stars, and you win.")},
        {true, Symbol::die, accent, "All move at once",
         "Orders are secret. You see your exact odds before you send a fleet."},
        {plain, Symbol::rank, good, "Grow stronger", "Conquests bring levels, with better aim, speed and range."},
        {plain, Symbol::shield, danger, "Guard your border",
         "You see an attack coming, so there is time to send help."},
        {rules.peoples.enabled, Symbol::people, good, "Lead a people",
         "Each has a strength of its own, and discoveries add more."},
        {rules.designs.enabled, Symbol::ship, accent, "Design ships", "Fit the modules that you discover to a hull."},
        {rules.veil.enabled, Symbol::aether, aether_ink, "Enter the Veil",
         "Gates lead to a second plane, which is near to everyone."},
        {rules.research.enabled, Symbol::flask, good, "Choose your research",
         "Each level buys a step in weapons, drives, sensors or terraforming."},
        {rules.treasury.enabled, Symbol::gold, warning, "Spend gold", "Shipyards can mint it in place of ships."},
        {rules.pacts.enabled, Symbol::pact, danger, "Make pacts",
         "Truces and alliances are public, and end only after notice."}};
    std::erase_if(points, [](const RulePoint& point) { return !point.applies; });
    return points;
}

}  // namespace

void Briefing::draw(int stars_per_seat) {
    const Vec room = ImGui::GetContentRegionAvail();
    // The Veil lies beside the galaxy.
    const float shape = server_.session.game().rules->veil.enabled ? 1.6F : 1.15F;
    const float width = std::floor(std::min(std::max(room.y * shape, 200.0F), room.x * 0.46F));
    const Rect box = ui::reserve({width, room.y});
    const std::optional<Map>& map = server_.session.game().map;
    const std::string words =
        map ? fmt::format("{} · {}", map->name, plural(std::ssize(map->stars), "{} star", "{} stars"))
            : "An example. Yours is drawn at the start.";
    const float line = ui::text_size(words, ui::Font::small, width).y + 4;
    draw_galaxy({box.min, box.max - Vec{0, line}}, stars_per_seat);
    ui::draw_text(ui::canvas(), box.at(ui::anchor::bottom), words, ui::Font::small, ui::ink::muted, ui::anchor::bottom,
                  width);
    ui::same_line(18);
    const ui::Region region{"rules in brief"};
    if (map && !map->description.empty()) ui::quotation(map->description, ui::Font::small);
    draw_rules();
}

void Briefing::draw_galaxy(ui::Rect box, int stars_per_seat) {
    const EnteredGame& game = server_.session.game();
    const Ruleset& rules = *game.rules;
    const int seats = std::max(min_seats, game.info.seat_count());
    if (!game.map && rules.shapes.enabled) {
        const int shape = place_in(shape_names, game.info.settings.layout);
        return draw_galaxy_preview(ui::canvas(), box, rules, shape < 0 ? rules.shapes.shape : static_cast<Shape>(shape),
                                   seats);
    }
    const int named = place_in(layout_names, game.info.settings.layout);
    const Layout layout = named < 0 ? rules.galaxy.layout : static_cast<Layout>(named);
    const std::tuple example{layout, seats, stars_per_seat, rules.galaxy.sector_side};
    if (!picture_ || map_ != game.map || example_ != example) {
        map_ = game.map;
        example_ = example;
        picture_.emplace(sketch_of(map_ ? *map_ : example_map(rules.galaxy, layout, seats, stars_per_seat)));
    }
    picture_->draw(ui::canvas(), box);
    ui::draw_box(ui::canvas(), box, 0, ui::ink::edge, 2);
}

void Briefing::draw_rules() const {
    const Ruleset& rules = *server_.session.game().rules;
    const float button = ui::text_size("How to play", ui::Font::label).x + 28;
    ui::text(ui::fitted(fmt::format("{} rules", capitalised(rules.name)), ui::Font::heading, ui::room() - button),
             ui::Font::heading);
    ui::align_right(button);
    if (ui::button("How to play", {.size = {button, 28}, .font = ui::Font::label})) {
        server_.shell.context.wanted_overlay = Overlay::help;
    }
    for (const RulePoint& point : rule_points(rules)) {
        draw_symbol_tile(ui::canvas(), ui::reserve({38, 40}).centre(), 19, point.symbol, point.ink);
        ui::same_line(12);
        ImGui::BeginGroup();
        ui::text(point.heading, ui::Font::strong);
        ui::gap(-7);
        ui::paragraph(point.words, ui::Font::small);
        ImGui::EndGroup();
        ui::gap(2);
    }
}

}  // namespace brawl::client
