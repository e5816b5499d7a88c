#include "client/panels/officers_bar.hpp"

#include <cmath>

#include "client/panels/panels.hpp"
#include "client/session/words/officer_words.hpp"

namespace brawl::client {
namespace {

/// By duty.
constexpr std::array duty_settings{&Settings::always_defend, &Settings::always_expand, &Settings::always_advance};
constexpr float duty_switch_width = 20;

void draw_circling_arrow(Vec centre, Ink colour) {
    constexpr float radius = 4.8F;
    constexpr float tip = -0.5F;
    ui::Canvas& on = ui::canvas();
    on.PathArcTo(centre, radius, 0.6F, 5.6F);
    on.PathStroke(colour, 0, 1.5F);
    const Vec outward{std::cos(tip - 0.3F), std::sin(tip - 0.3F)};
    const Vec base = centre + outward * radius;
    on.AddTriangleFilled(base - outward * 3, base + outward * 3, base + Vec{-outward.y, outward.x} * 4, colour);
}

}  // namespace

void draw_officers(GameScreen& game) {
    if (game.state().officers_off || !game.control.can_order()) return;
    constexpr float spacing = 3;
    const auto label_width = [](ai::Duty duty) { return ui::text_size(words_of(duty).name, Font::label).x; };
    float spare = ui::room() + spacing;
    for (const ai::Duty duty : ai::all_duties) spare -= label_width(duty) + 1 + duty_switch_width + spacing;
    for (const ai::Duty duty : ai::all_duties) {
        const DutyWords words = words_of(duty);
        const ui::Scope scope(words.name);
        const bool on = game.control.duties_left_on()[index(duty)];
        if (duty != ai::all_duties.front()) ui::same_line(spacing);
        const float width = std::floor(label_width(duty) + spare / 3);
        if (small_button(words.name, width, game.with_key(words.task, duty_commands[index(duty)]))) {
            game.control.ask_officer(duty);
        }
        ui::same_line(1);
        const std::string tip = game.with_key(
            fmt::format("{}: {}", words.name, on ? "drafted in every turn. Switch that off" : "draft it in every turn"),
            standing_duty_commands[index(duty)]);
        const std::string id = fmt::format("{} always", words.name);
        if (ui::button("", {.look = on ? ui::Look::primary : ui::Look::normal,
                            .size = {duty_switch_width, 28},
                            .tip = tip,
                            .id = id})) {
            game.control.toggle_duty(duty);
        }
        const Rect box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
        draw_circling_arrow(box.centre(), on ? ink::white : ink::faint);
    }
}

Duties duties_in(const Settings& settings) {
    Duties duties;
    for (std::size_t duty = 0; duty < duties.size(); ++duty) duties[duty] = settings.*duty_settings[duty];
    return duties;
}

void keep_duties(Duties duties, Settings& settings) {
    for (std::size_t duty = 0; duty < duties.size(); ++duty) settings.*duty_settings[duty] = duties[duty];
}

}  // namespace brawl::client
