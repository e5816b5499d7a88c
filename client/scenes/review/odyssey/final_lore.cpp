#include "client/scenes/review/odyssey/final_lore.hpp"

#include <fmt/format.h>

#include "client/map/odyssey/pictures.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/odyssey/words.hpp"
#include "client/ui/control_list.hpp"
#include "shared/game/odyssey/card_text.hpp"

namespace brawl::client {
namespace {

constexpr float lore_row_height = 28;

std::vector<const Design*> designs_shown(const View& view, SeatId seat) {
    std::vector<const Design*> designs;
    for (const Design& design : view.empire.odyssey.designs) {
        if (seat == view.seat && design.built) designs.push_back(&design);
    }
    for (const std::optional<Design>& design : view[seat].designs) {
        if (design && design->built) designs.push_back(&*design);
    }
    return designs;
}

void draw_lore_of(const GameResults& game, SeatId seat) {
    const View& view = game.last;
    const Ruleset& rules = *view.rules;
    const Lore& lore = seat == view.seat ? view.empire.odyssey.lore : view[seat].lore;
    const ui::Rect row = ui::reserve({0, lore_row_height});
    ui::Canvas& on = ui::canvas();
    const ui::Vec left = row.at(ui::anchor::left);
    std::string tip = game.names[index(seat)];
    ui::draw_emblem(on, left + ui::Vec{18, 0}, 5, seat, ui::seat_ink(seat));
    if (lore.people) {
        const People& people = rules.peoples[*lore.people];
        draw_people_emblem(on, left + ui::Vec{44, 0}, 10, people);
        ui::draw_text(on, left + ui::Vec{60, 0}, ui::fitted(people.name, ui::Font::label, 84), ui::Font::label,
                      ui::seat_ink(seat), ui::anchor::left);
        tip += " · " + people.name;
    }
    ui::Vec end = row.at(ui::anchor::right);
    if (const int beacons = view[seat].beacons; beacons > 0) {
        ui::draw_text(on, end - ui::Vec{10, 0}, grouped(beacons), ui::Font::label, ui::ink::text, ui::anchor::right);
        draw_beacon_mark(on, end - ui::Vec{36, 0}, 9, seat, true);
        tip += plural(beacons, " · {} beacon", " · {} beacons");
    }
    end.x -= 66;
    for (const Design* design : designs_shown(view, seat)) {
        draw_ship_art(on, end, 12, look_of(rules, design->blueprint), seat, {.thrust = 0});
        end.x -= 27;
        tip += fmt::format("\n{} ({})", design->type.name, blueprint_text(rules, design->blueprint));
    }
    const ui::Vec first = left + ui::Vec{160, 0};
    const float step =
        std::min(22.0F, (end.x - first.x) / static_cast<float>(std::max(1, std::popcount(lore.cards.bits))));
    int count = 0;
    lore.cards.for_each([&](CardId id) {
        draw_card_icon(on, first + ui::Vec{step * static_cast<float>(count), 0}, 8, rules.discoveries[id]);
        tip += count++ == 0 ? "\n" : ", ";
        tip += rules.discoveries[id].name;
    });
    ui::tooltip(tip);
    ui::list_control("lore", row, ui::Listed::text, tip.substr(0, tip.find('\n')));
    ui::gap(-8);
}

}  // namespace

void draw_final_lore(const GameResults& game) {
    const Ruleset& rules = *game.last.rules;
    // A challenge deals out its few cards at the start, so they tell nothing of how it went.
    if (rules.goal.enabled) return;
    if (!rules.peoples.enabled && !rules.discoveries.enabled && !rules.beacons.enabled) return;
    ui::gap(10);
    ui::caption("Peoples, discoveries, designs and beacons");
    for (const Standing& standing : game.standings) draw_lore_of(game, standing.seat);
}

}  // namespace brawl::client
