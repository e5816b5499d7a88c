#include "client/scenes/help/diagrams.hpp"

#include "client/map/art/symbols.hpp"
#include "client/map/brush.hpp"
#include "client/session/words/wording.hpp"
#include "client/ui/layout.hpp"

namespace brawl::client {
namespace {

constexpr float diagram_star_radius = 20;

void draw_diagram_arrow(Vec from, Vec to, Ink ink = ui::ink::faint) {
    ui::canvas().AddLine(from, to - unit(to - from) * 8, ink, 2);
    Brush{ui::canvas(), to, 10, 1, unit(to - from)}.fill({{0, 0}, {-1, 0.5F}, {-1, -0.5F}}, ink);
}

/// Under a star or a symbol.
void name_in_diagram(Vec centre, std::string_view name, Ink ink = ui::ink::text) {
    ui::draw_text(ui::canvas(), centre + Vec{0, diagram_star_radius + 9}, name, ui::Font::small, ink, ui::anchor::top);
}

/// The middle of one of `count` places in a row, with arrows between them if they are `steps`.
Vec place_in_row(Rect box, int place, int count, bool steps = true) {
    const float pitch = box.size().x / static_cast<float>(count);
    const Vec centre{box.min.x + pitch * (place + 0.5F), box.centre().y - 12};
    if (steps && place > 0) draw_diagram_arrow(centre - Vec{pitch - 32, 0}, centre - Vec{32, 0});
    return centre;
}

struct DiagramStep {
    Symbol symbol;
    Ink ink;
    std::string_view name;
};

void draw_steps(Rect box, std::initializer_list<DiagramStep> steps) {
    int place = 0;
    for (const DiagramStep& step : steps) {
        const Vec centre = place_in_row(box, place++, static_cast<int>(steps.size()));
        draw_symbol_tile(ui::canvas(), centre, 22, step.symbol, step.ink);
        name_in_diagram(centre, step.name);
    }
}

}  // namespace

Rect diagram_box(float height) {
    const Rect box = ui::reserve({0, height});
    ui::draw_box(ui::canvas(), box, ui::rgb(0x070b17), ui::ink::edge, 8);
    draw_star_field(ui::canvas(), box.grown(-4), static_cast<int>(height));
    return box;
}

Diagrams::Diagrams(RulesetPtr rules)
    : rules_(std::move(rules)), duel_(worked_battle(*rules_)), chances_(chances_against_guard(*rules_)) {}

void Diagrams::draw(Diagram diagram) {
    using namespace ui::ink;
    switch (diagram) {
        case Diagram::none: return;
        case Diagram::duel: return draw_duel();
        case Diagram::fleets: return draw_fleets(ui::reserve({0, 220}));
        case Diagram::odds: return draw_odds(diagram_box(160));
        case Diagram::ships: return draw_ships(diagram_box(184));
        case Diagram::aim: return draw_aim(diagram_box(78));
        case Diagram::sending: return draw_sending(diagram_box(110));
        case Diagram::economy: return draw_economy(diagram_box(100));
        case Diagram::reach: return draw_reach(diagram_box(190));
        case Diagram::terraforming: return draw_colours(diagram_box(100), true);
        case Diagram::stars: return draw_colours(diagram_box(100), false);
        case Diagram::defences: return draw_defences(diagram_box(110));
        case Diagram::turn:
            return draw_steps(diagram_box(96), {{Symbol::people, accent, "Orders"},
                                                {Symbol::ship, accent, "Launch"},
                                                {Symbol::gear, good, "Produce"},
                                                {Symbol::drive, warning, "Move"},
                                                {Symbol::sights, danger, "Fight"}});
        case Diagram::levels:
            return draw_steps(diagram_box(96), {{Symbol::flag, warning, "Conquests"},
                                                {Symbol::rank, accent, "A level"},
                                                {Symbol::sights, good, "Better ships"}});
        case Diagram::gold:
            return draw_steps(diagram_box(96), {{Symbol::gear, accent, "Output"},
                                                {Symbol::gold, warning, "Gold"},
                                                {Symbol::ore, ore, "Ore and defences"}});
        case Diagram::pacts:
            return draw_steps(diagram_box(96), {{Symbol::shield, accent, "Truce"},
                                                {Symbol::gold, warning, "Trade"},
                                                {Symbol::pact, good, "Alliance"}});
    }
}

void Diagrams::draw_star(Vec centre, Colour colour, std::optional<SeatId> owner, std::string_view name) const {
    suns_.draw(ui::canvas(), centre, diagram_star_radius + (owner ? 0 : 10), colour);
    if (owner) ui::canvas().AddCircle(centre, diagram_star_radius, ui::seat_ink(owner), 0, 2.4F);
    name_in_diagram(centre, name);
}

void Diagrams::draw_aim(Rect box) const {
    constexpr int stars = 18;
    const int needed =
        (stars * rules_->victory_numerator + rules_->victory_denominator - 1) / rules_->victory_denominator;
    const float pitch = (box.size().x - 24) / stars;
    for (int star = 0; star < stars; ++star) {
        const Vec centre = box.min + Vec{12 + pitch * (star + 0.5F), 26};
        const auto seat = static_cast<SeatId>(star < needed ? 0 : 1 + star % 3);
        suns_.draw(ui::canvas(), centre, pitch * 0.36F, static_cast<Colour>(star * 3 % 5));
        ui::canvas().AddCircle(centre, pitch * 0.36F, ui::faded(ui::seat_ink(seat), star < needed ? 1 : 0.5F), 0, 2);
    }
    const Rect won{box.min + Vec{16, 47}, box.min + Vec{8 + pitch * needed, 49}};
    ui::canvas().AddRectFilled(won.min, won.max, ui::ink::warning);
    const Rect words = ui::draw_text(ui::canvas(), won.at(ui::anchor::bottom) + Vec{10, 5}, "Enough to win",
                                     ui::Font::label, ui::ink::warning, ui::anchor::top);
    draw_symbol(ui::canvas(), words.at(ui::anchor::left) - Vec{14, 0}, 8, Symbol::trophy, ui::ink::warning);
}

void Diagrams::draw_sending(Rect box) const {
    const Vec from = box.at({0.14F, 0.4F});
    const Vec to = box.at({0.86F, 0.4F});
    const ShipType& type = rules_->ships[duel_.attacker];
    draw_star(from, Colour::yellow, SeatId{0}, "Press here");
    draw_star(to, Colour::purple, {}, "Let go here");
    draw_diagram_arrow(from + Vec{26, 0}, to - Vec{26, 0}, ui::ink::accent);
    for (const Vec offset : {Vec{0, -15}, Vec{0, 15}, Vec{22, 0}}) {
        draw_ship_art(ui::canvas(), between(from, to, 0.2F) + offset, 15, look_of(type), SeatId{0}, {.thrust = 1});
    }
    const std::string words = fmt::format("3 {} · {}", type.plural, chance_text(chances_[2]));
    const Vec half = ui::text_size(words, ui::Font::strong) * 0.5F + Vec{12, 7};
    const Vec middle = between(from, to, 0.6F);
    ui::draw_box(ui::canvas(), {middle - half, middle + half}, ui::ink::panel, ui::ink::accent);
    ui::draw_text(ui::canvas(), middle, words, ui::Font::strong, ui::ink::text, ui::anchor::centre);
    name_in_diagram(middle, "Your chance to take it", ui::ink::muted);
}

void Diagrams::draw_economy(Rect box) const {
    const Vec mine = place_in_row(box, 0, 4);
    draw_star(mine, Colour::coral, SeatId{0}, "A mine");
    draw_body_marks(ui::canvas(), mine, diagram_star_radius, {.job = Job::mine});
    const Vec ore = place_in_row(box, 1, 4);
    draw_symbol(ui::canvas(), ore, 17, Symbol::ore, ui::rgb(0x5fe0e6));
    name_in_diagram(ore, "Adamantine");
    draw_star(place_in_row(box, 2, 4), Colour::yellow, SeatId{0}, "A shipyard");
    const ShipType& best = rules_->ships[type_to_build(*rules_, ShipClass::attack, 100 * one_ton)];
    const Vec ship = place_in_row(box, 3, 4);
    draw_ship_art(ui::canvas(), ship + Vec{6, 0}, 26, look_of(best), SeatId{0});
    name_in_diagram(ship, best.plural);
}

void Diagrams::draw_reach(Rect box) const {
    const Abilities can = abilities_at(*rules_, 0);
    const float zoom = box.size().x * 0.62F / static_cast<float>(std::max({can.range, can.scan, 1}));
    const Brush home{ui::canvas(), box.at({0.12F, 0.42F})};
    ui::canvas().PushClipRect(box.grown(-1).min, box.grown(-1).max, true);
    home.disc({}, can.scan * zoom, ui::faded(ui::ink::primary, 0.14F));
    for (int dot = -30; dot <= 30; ++dot)
        home.disc(at_angle(dot * 8 / (can.range * zoom)) * (can.range * zoom), 1.3F, ui::ink::accent);
    const auto name_edge = [&](Length reach, float y, const std::string& words) {
        ui::draw_text(ui::canvas(), {home.centre.x + reach * zoom - 26, y}, words, ui::Font::label, ui::ink::accent,
                      ui::anchor::right);
    };
    name_edge(can.range, box.min.y + 18, fmt::format("Range {}", can.range / one_square));
    name_edge(can.scan, box.max.y - 22, fmt::format("Scan {}", can.scan / one_square));
    draw_star(home.centre, Colour::yellow, SeatId{0}, "Your star");
    const Vec near_by = home.centre + Vec{std::min(can.range, can.scan) * zoom * 0.72F, 0};
    draw_diagram_arrow(home.centre + Vec{26, 0}, near_by - Vec{26, 0}, ui::ink::accent);
    draw_star(near_by, Colour::orange, {}, "In reach");
    if (can.scan > can.range)
        draw_star(home.centre + Vec{(can.range + can.scan) * zoom / 2, 0}, Colour::purple, {}, "Only seen");
    ui::draw_text(ui::canvas(), box.at({0.87F, 0.42F}), "?", ui::Font::title, ui::ink::faint, ui::anchor::centre);
    name_in_diagram(box.at({0.87F, 0.42F}), "Unknown", ui::ink::muted);
    ui::canvas().PopClipRect();
}

void Diagrams::draw_colours(Rect box, bool steps) const {
    const int colours = colour_names.size();
    for (int colour = 0; colour < colours; ++colour) {
        draw_star(place_in_row(box, colour, colours, steps), static_cast<Colour>(colour), {},
                  fmt::format("{} a turn", rules_->colours[colour].production));
    }
}

void Diagrams::draw_defences(Rect box) const {
    const Brush sentry{ui::canvas(), place_in_row(box, 0, 3, false), 22};
    sentry.disc({}, 0.22F, ui::ink::accent);
    for (const float way : {0.0F, full_circle / 2}) {
        for (const float reach : {0.6F, 1.0F}) sentry.arc(reach, way - 0.7F, way + 0.7F, ui::ink::accent, 0.09F);
    }
    name_in_diagram(sentry.centre, "A sentry sees");
    const Brush mined{ui::canvas(), place_in_row(box, 1, 3, false)};
    draw_star(mined.centre, Colour::orange, SeatId{0}, "Mines fire first");
    for (int mine = 0; mine < 12; ++mine) mined.disc(at_angle(full_circle * mine / 12) * 26, 1.8F, ui::ink::warning);
    const Vec fortress = place_in_row(box, 2, 3, false);
    draw_ship_art(ui::canvas(), fortress, 27, {.body = ShipLook::Body::fortress}, SeatId{0});
    name_in_diagram(fortress, "A fortress holds");
}

}  // namespace brawl::client
