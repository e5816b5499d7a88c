#include "client/scenes/editor/editor_panels.hpp"

#include <fmt/format.h>

#include "client/scenes/parts/forms.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

constexpr std::size_t faults_listed = 6;

void draw_outline_tools(MapDraft& draft) {
    Outline outline = draft.map().outline;
    static const std::vector<std::string> shapes{"Box", "Disc"};
    int shape = outline.round ? 1 : 0;
    bool changed = ui::segments("shape", shape, shapes);
    outline.round = shape == 1;
    const ui::Vec size{outline.round ? 0 : ui::share_of_room(2), 30};
    const auto side = [&](std::string_view word, Length& length) {
        int squares = length / one_square;
        if (!ui::stepper(word, squares, {20, max_map_side, 5}, fmt::format("{} {}", squares, word), size)) return;
        length = squares * one_square;
        changed = true;
    };
    side(outline.round ? "across" : "wide", outline.size.x);
    if (!outline.round) {
        ui::same_line();
        side("high", outline.size.y);
    }
    if (changed) draft.reshape(outline);
}

void draw_mirror_tools(MapDraft& draft) {
    static const std::vector<std::string> mirrors{"No mirror", "Mirror left and right", "Mirror four ways",
                                                  "Repeat by a half turn"};
    int mirror = static_cast<int>(draft.mirror);
    if (ui::dropdown("mirror", mirror, mirrors)) draft.mirror = static_cast<Mirror>(mirror);
    ui::tooltip("Each change is repeated at the mirrored places.");
    if (draft.mirror != Mirror::off &&
        ui::button("Mirror the map so far", {.size = {0, 30}, .font = ui::Font::label})) {
        draft.complete_mirror();
    }
}

/// `use` tells the two rows' buttons apart: "new white", "this white".
std::optional<Colour> choose_colour(Workbench& bench, std::string_view use, Colour present) {
    std::optional<Colour> chosen;
    const float width = ui::share_of_room(colour_names.size());
    for (std::size_t number = 0; number < colour_names.size(); ++number) {
        const auto colour = static_cast<Colour>(number);
        const ColourRules& star = (*bench.rules)[colour];
        if (number > 0) ui::same_line();
        if (ui::button("", {.look = colour == present ? ui::Look::chosen : ui::Look::normal,
                            .size = {width, 38},
                            .tip = fmt::format("{}, production {}", kind_of_star({.colour = colour, .job = star.job}),
                                               star.production),
                            .id = fmt::format("{} {}", use, colour_names[number])})) {
            chosen = colour;
        }
        const ui::Vec centre = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F;
        bench.suns.draw(ui::canvas(), centre, 15, colour);
    }
    return chosen;
}

/// Ends the line.
void draw_remove_button(Workbench& bench) {
    ui::align_right(84);
    if (ui::button("Remove", {.look = ui::Look::danger, .size = {84, 26}, .font = ui::Font::label})) {
        bench.remove(*bench.selected);
    }
}

void draw_mark_tools(MapDraft& draft, std::size_t star) {
    static const std::vector<std::string> landmarks{"Plain", "Gate", "Lair"};
    static const std::vector<std::string> finds{"No find", "Find: a derelict fleet", "Find: a store of ore",
                                                "Find: charts", "Find: a discovery"};
    int landmark = static_cast<int>(draft.map().stars[star].landmark);
    if (ui::segments("landmark", landmark, landmarks)) draft.set_landmark(star, static_cast<Landmark>(landmark));
    int find = static_cast<int>(draft.map().stars[star].find);
    if (ui::dropdown("find", find, finds)) draft.set_find(star, static_cast<Find>(find));
    ui::tooltip("Gates, lairs and finds are for odyssey, which deals its own of any kind that the map does not mark.");
}

void draw_nebula_tools(Workbench& bench) {
    if (!bench.selected) {
        return ui::paragraph(
            "Click to place a nebula, drag it to move it, drag its rim to size it, and right-click to remove it. In "
            "odyssey, nebulae slow fleets and hide them.",
            ui::Font::small);
    }
    ui::caption("This nebula");
    const Length radius = bench.map().nebulae[*bench.selected].radius;
    int halves = 2 * radius / one_square;
    if (ui::stepper("radius", halves, {2, 2 * max_nebula_radius}, fmt::format("radius {}", in_squares<double>(radius)),
                    {148, 26})) {
        bench.resize_nebula(halves * one_square / 2);
    }
    draw_remove_button(bench);
}

void draw_star_tools(Workbench& bench) {
    ui::caption("New stars");
    bench.colour = choose_colour(bench, "new", bench.colour).value_or(bench.colour);
    if (!bench.selected) {
        return ui::paragraph(
            "Click to place a star, drag it to move it, and right-click to remove it. Make one star a home for each "
            "seat.",
            ui::Font::small);
    }
    const std::size_t star = *bench.selected;
    const ui::Scope scope{star};
    ui::divider();
    ui::caption("This star");
    if (const auto colour = choose_colour(bench, "this", bench.map().stars[star].colour)) {
        bench.draft.recolour(star, *colour);
    }
    std::string name = bench.map().stars[star].name;
    if (ui::text_field("star name", name, {.hint = "Its name", .max_characters = max_star_name}).changed) {
        bench.draft.rename(star, name);
    }
    draw_mark_tools(bench.draft, star);
    bool home = bench.map().stars[star].home.has_value();
    if (ui::checkbox("A seat’s home", home)) bench.draft.toggle_home(star);
    draw_remove_button(bench);
}

void draw_fairness(const Fairness& fairness) {
    const double richest = std::max(1.0, std::ranges::max(fairness.homes, {}, &HomeProspects::production).production);
    ui::divider();
    ui::figure("Fairness", fmt::format("{:.0f}%", std::floor(fairness.balance * 100 + 1e-6)),
               fairness.balance >= 0.9 ? ui::ink::good : ui::ink::warning);
    ui::tooltip("The production of the stars nearest the poorest home, over that of the richest.");
    for (const HomeProspects& home : fairness.homes) {
        ui::seat_label(home.seat, fmt::format("{:.0f} production", home.production), ui::Font::label);
        ui::gap(-4);
        ui::bar(static_cast<float>(home.production / richest), ui::seat_ink(home.seat));
        ui::gap(-4);
        ui::paragraph(fmt::format("{} in range · a rival in {}", plural(home.stars_in_range, "{} star", "{} stars"),
                                  plural(home.turns_to_rival, "{} turn", "{} turns")),
                      ui::Font::small);
    }
}

}  // namespace

void draw_editor_tools(Workbench& bench) {
    static const std::vector<std::string> layers{"Stars", "Nebulae"};
    if (int layer = static_cast<int>(bench.layer); ui::tabs("layer", layer, layers)) {
        bench.layer = static_cast<Workbench::Layer>(layer);
        bench.selected.reset();
    }
    if (bench.on_nebulae()) {
        draw_nebula_tools(bench);
    } else {
        draw_star_tools(bench);
    }
    ui::divider();
    ui::caption("The map");
    std::string name = bench.map().name;
    std::string description = bench.map().description;
    const bool renamed = ui::text_field("map name", name, {.hint = "Its name", .max_characters = 40}).changed;
    if (ui::text_field("description", description, {.hint = "One line about it", .max_characters = 200}).changed ||
        renamed) {
        bench.draft.describe(name, description);
    }
    draw_outline_tools(bench.draft);
    draw_mirror_tools(bench.draft);
}

std::optional<std::size_t> draw_editor_checks(const Workbench& bench) {
    if (bench.map().stars.empty()) {
        ui::text("A blank map", ui::Font::heading);
        ui::paragraph("Place some stars, and a home for each seat.", ui::Font::small);
        return std::nullopt;
    }
    const bool playable = bench.faults.empty();
    ui::text(playable ? "Ready to play" : plural(std::ssize(bench.faults), "{} fault", "{} faults"), ui::Font::heading,
             playable ? ui::ink::good : ui::ink::danger);
    ui::gap(-4);
    ui::text(fmt::format("{} · {}", plural(bench.map().seats(), "{} home", "{} homes"),
                         plural(std::ssize(bench.map().stars), "{} star", "{} stars")),
             ui::Font::small, ui::ink::muted);
    std::optional<std::size_t> clicked;
    for (std::size_t number = 0; number < std::min(bench.faults.size(), faults_listed); ++number) {
        const ui::Scope scope{number};
        const std::string cause = capitalised(bench.faults[number].cause);
        const float wrap = ui::room() - 14;
        const ui::Touch row = ui::list_row("fault", ui::text_size(cause, ui::Font::small, wrap).y + 6);
        ui::draw_box(ui::canvas(), {row.box.min, {row.box.min.x + 3, row.box.max.y}}, ui::ink::danger, 0, 1.5F);
        ui::draw_text(ui::canvas(), row.box.min + ui::Vec{12, 3}, cause, ui::Font::small, ui::ink::text,
                      ui::anchor::top_left, wrap);
        if (row.pressed) clicked = bench.faults[number].star;
    }
    if (bench.fairness.homes.size() > 1) draw_fairness(bench.fairness);
    return clicked;
}

}  // namespace brawl::client
