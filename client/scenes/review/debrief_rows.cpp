#include "client/scenes/review/debrief_rows.hpp"

#include "client/ui/controls.hpp"

namespace brawl::client {
namespace {

ui::Ink moment_ink(const Moment& moment) {
    return moment.kind == Moment::Kind::swing ? ui::ink::accent : ui::ink::warning;
}

bool moment_row(const Moment& moment) {
    const float wrap = ui::room() - 60;
    const float height = 33 + ui::text_size(moment.detail, ui::Font::small, wrap).y;
    const ui::Touch row = ui::touch("moment", {0, height}, {.words = moment.title});
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, row.box, ui::faded(ui::ink::white, row.hovered ? 0.09F : 0.035F));
    ui::draw_box(canvas, {row.box.min + ui::Vec{6, 9}, row.box.min + ui::Vec{9, height - 9}}, moment_ink(moment), 0,
                 1.5F);
    ui::draw_text(canvas, row.box.min + ui::Vec{18, 6}, ui::fitted(moment.title, ui::Font::strong, wrap),
                  ui::Font::strong);
    ui::draw_text(canvas, row.box.min + ui::Vec{18, 26}, moment.detail, ui::Font::small, ui::ink::muted,
                  ui::anchor::top_left, wrap);
    ui::draw_icon(canvas, row.box.at(ui::anchor::right) - ui::Vec{22, 0}, 6, ui::Icon::play,
                  row.hovered ? ui::ink::text : ui::ink::muted);
    ui::gap(-4);
    return row.pressed;
}

}  // namespace

std::optional<Moment> draw_debrief(const Debrief& debrief, bool personal) {
    std::optional<Moment> chosen;
    if (debrief.swing && moment_row(*debrief.swing)) chosen = debrief.swing;
    for (const Moment& cost : debrief.costs) {
        const ui::Scope scope(&cost - debrief.costs.data());
        if (moment_row(cost)) chosen = cost;
    }
    if (personal && debrief.costs.empty()) {
        ui::gap(4);
        ui::paragraph(
            "The record shows no costly attack at bad odds, no star lost with help in reach, and no fleet "
            "long left idle.",
            ui::Font::small);
    } else if (!debrief.swing && debrief.costs.empty()) {
        ui::paragraph("No one turn swung this game.", ui::Font::small);
    }
    return chosen;
}

void draw_moment_caption(const Moment& moment, float centre, float top) {
    const ui::Panel panel{
        "moment",
        {.at = {centre, top}, .pivot = ui::anchor::top, .size = {520, 0}, .padding = {16, 10}, .inert = true}};
    ui::paragraph(moment.title, ui::Font::strong, moment_ink(moment));
    ui::gap(-5);
    ui::paragraph(moment.detail, ui::Font::small, ui::ink::text);
}

}  // namespace brawl::client
