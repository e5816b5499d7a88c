#include "client/scenes/lobby/odyssey/choices.hpp"

#include "client/map/odyssey/pictures.hpp"
#include "client/session/odyssey/words.hpp"

namespace brawl::client {
namespace {

constexpr std::string_view lot_text = "Your people is drawn by lot when the game starts.";

const People* people_with_key(const Ruleset& rules, const std::string& key) {
    const auto found = std::ranges::find(rules.peoples.all, key, &People::key);
    return found == rules.peoples.all.end() ? nullptr : &*found;
}

/// Null stands for the lot.
ui::Touch people_tile(const People* people, float width, bool chosen) {
    const std::string name = people != nullptr ? people->name : "By lot";
    const ui::Touch tile = ui::touch(people != nullptr ? people->key : "by lot", {width, 70}, {.words = name});
    ui::Canvas& on = ui::canvas();
    ui::draw_box(on, tile.box,
                 ui::mixed(ui::ink::well, ui::ink::primary,
                           chosen         ? 0.35F
                           : tile.hovered ? 0.15F
                                          : 0),
                 chosen ? ui::ink::primary : ui::ink::edge, 9);
    const Vec centre = tile.box.at(ui::anchor::top) + Vec{0, 27};
    if (people != nullptr) {
        draw_people_emblem(on, centre, 21, *people);
    } else {
        on.AddCircle(centre, 20, ui::ink::faint, 0, 1.5F);
        ui::draw_text(on, centre, "?", ui::Font::heading, ui::ink::muted, ui::anchor::centre);
    }
    ui::draw_text(on, centre + Vec{0, 23}, ui::fitted(name, ui::Font::label, width - 6), ui::Font::label,
                  chosen ? ui::ink::text : ui::ink::muted, ui::anchor::top);
    return tile;
}

}  // namespace

bool people_dropdown(const Ruleset& rules, std::string& key, float width, bool enabled) {
    const std::vector<People>& all = rules.peoples.all;
    std::vector<std::string> names{"Any people"};
    for (const People& people : all) names.push_back(people.name);
    const People* now = people_with_key(rules, key);
    int chosen = now != nullptr ? static_cast<int>(now - all.data()) + 1 : 0;
    const bool changed = ui::dropdown("people", chosen, names, width, enabled);
    ui::tooltip(now != nullptr ? people_text(rules, *now) : "It is drawn by lot when the game starts.");
    if (changed) key = chosen > 0 ? all[chosen - 1].key : "";
    return changed;
}

void draw_people_picker(Session& session) {
    const Ruleset& rules = *session.game().rules;
    if (!rules.peoples.enabled || !session.seat()) return;
    const int seat = static_cast<int>(*session.seat());
    const People* chosen = people_with_key(rules, session.game().info.seats[seat].people);
    std::vector<const People*> tiles{nullptr};
    for (const People& people : rules.peoples.all) tiles.push_back(&people);
    constexpr std::size_t tiles_in_a_row = 7;
    const float width = ui::share_of_room(tiles_in_a_row);
    ui::gap(6);
    ui::caption("Your people");
    const People* shown = chosen;
    bool pointed_at = false;
    for (std::size_t place = 0; place < tiles.size(); ++place) {
        if (place % tiles_in_a_row > 0) ui::same_line();
        const ui::Touch tile = people_tile(tiles[place], width, tiles[place] == chosen);
        if (tile.hovered || (tile.focused && !pointed_at)) shown = tiles[place];
        pointed_at = pointed_at || tile.hovered;
        if (!tile.pressed) continue;
        session.change_settings({.seat_changes = {{.seat = seat, .people = place > 0 ? tiles[place]->key : ""}}});
    }
    // Of one height for all, so that what lies below does not jump as the pointer passes.
    const ui::Region words("people words", {0, ui::cramped() ? 66.0F : 58.0F});
    ui::paragraph(shown != nullptr ? people_text(rules, *shown) : std::string(lot_text), ui::Font::small,
                  ui::mixed(ui::ink::text, ui::ink::muted, 0.3F));
}

void draw_shape_choice(Session& session, float label_width) {
    const Ruleset& rules = *session.game().rules;
    int shape = place_in(shape_names, session.game().info.settings.layout);
    if (shape < 0) shape = static_cast<int>(rules.shapes.shape);
    std::vector<std::string> names = titled(shape_names);
    names.front() = "Any, by lot";
    form_label("Shape", "Every seat has an equal start. The stars, and who sits where, are drawn at the start.",
               label_width);
    if (ui::dropdown("shape", shape, names, 0, session.is_host())) {
        session.change_settings({.layout = std::string{shape_names[shape]}});
    }
}

}  // namespace brawl::client
