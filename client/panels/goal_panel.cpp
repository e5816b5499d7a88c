#include "client/panels/goal_panel.hpp"

#include "client/map/challenge_art.hpp"
#include "client/map/strokes.hpp"
#include "client/panels/panels.hpp"
#include "client/ui/control_list.hpp"

namespace brawl::client {

void draw_goal_lines(const std::vector<GoalLine>& lines, Font font) {
    constexpr float indent = 22;
    ui::Canvas& on = ui::canvas();
    for (const GoalLine& line : lines) {
        const float progress = line.progress.empty() ? 0 : ui::text_size(line.progress, Font::label).x + 8;
        const float wrap = ui::room() - indent - progress;
        if (&line != lines.data()) ui::gap(-4);
        const Rect row = ui::reserve({0, ui::text_size(line.text, font, wrap).y});
        const Vec mark = row.min + Vec{7, ui::text_size("A", font).y / 2};
        if (line.kind == GoalLine::Kind::keep) {
            draw_keep_mark(on, mark, 7, line.met ? ink::good : ink::danger);
        } else if (line.met) {
            ui::draw_icon(on, mark, 6, ui::Icon::tick, ink::good);
        } else {
            draw_pennant(on, mark, 7, ink::warning);
        }
        ui::draw_text(on, row.min + Vec{indent, 0}, line.text, font, ink::text, anchor::top_left, wrap);
        ui::draw_text(on, {row.max.x, mark.y}, line.progress, Font::label, line.met ? ink::good : ink::muted,
                      anchor::right);
        ui::list_control("goal", row, ui::Listed::text,
                         line.progress.empty() ? line.text : fmt::format("{}: {}", line.text, line.progress));
    }
}

void draw_par_row(const challenge::Par& par, std::optional<challenge::Medal> lit) {
    const Rect row = ui::reserve({0, 28});
    ui::tooltip(
        fmt::format("Meet the goal by the end of turn {} for gold, {} for silver or {} for bronze. After that "
                    "the challenge is lost.",
                    par[0], par[1], par[2]));
    const float width = std::floor((row.size().x - 8) / 3);
    for (std::size_t place = 0; place < par.size(); ++place) {
        const auto medal = static_cast<challenge::Medal>(place);
        const Vec corner = row.min + Vec{(width + 4) * static_cast<float>(place), 0};
        const Rect box{corner, corner + Vec{width, row.size().y}};
        const float opacity = lit && medal < *lit ? 0.35F : 1;
        ui::draw_box(ui::canvas(), box,
                     medal == lit ? ui::faded(medal_ink(medal), 0.14F) : ui::faded(ink::white, 0.035F),
                     medal == lit ? ui::faded(medal_ink(medal), 0.6F) : 0);
        const std::string words =
            width > 100 ? fmt::format("by turn {}", par[place]) : fmt::format("by {}", par[place]);
        const float left = std::floor(box.centre().x - (ui::text_size(words, Font::label).x + 24) / 2);
        draw_medal(ui::canvas(), {left + 9, box.centre().y}, 9, medal, opacity);
        ui::draw_text(ui::canvas(), {left + 24, box.centre().y}, words, Font::label, ui::faded(ink::text, opacity),
                      anchor::left);
    }
}

float draw_goal_panel(GameScreen& game, float top) {
    const challenge::Challenge* set = game.state().challenge.get();
    const View& view = game.view();
    if (set == nullptr || view.seat != challenger) return top;
    const bool cramped = ui::cramped();
    const ui::Panel panel("goal", {.at = {cramped ? screen_margin : ui::screen().max.x - screen_margin, top},
                                   .pivot = cramped ? anchor::top_left : anchor::top_right,
                                   .size = {cramped ? 230 : right_column_width(), 0},
                                   .max_height = ui::screen().size().y * 0.4F,
                                   .padding = cramped ? Vec{10, 4} : Vec{16, 14}});
    const bool lost = view.outcome && !view.outcome->winners.contains(challenger);
    const auto medal = challenge::medal_for(set->par, view.outcome ? view.outcome->turns : view.turn);
    // A cramped map has room for one line, and its marks show the goal.
    if (!cramped) {
        ui::text(ui::fitted(set->name(), Font::strong, ui::room()), Font::strong);
        draw_goal_lines(goal_lines(*set, &view));
        draw_par_row(set->par, lost ? std::nullopt : medal);
    }
    const std::string standing = !view.outcome ? par_text(set->par, view.turn)
                                 : lost        ? "Lost"
                                               : fmt::format("Won in turn {}", view.outcome->turns);
    const Rect line = ui::reserve({-68, 26});
    ui::draw_text(ui::canvas(), line.at(anchor::left), ui::fitted(standing, Font::label, line.size().x), Font::label,
                  medal && !lost ? medal_ink(*medal) : ink::muted, anchor::left);
    ui::list_control("par", line, ui::Listed::text, standing);
    ui::same_line();
    const auto offer = [&](std::string_view label, Overlay overlay) {
        if (ui::button(label, {.size = {60, 26}, .font = Font::label})) game.context.wanted_overlay = overlay;
    };
    if (view.outcome) {
        offer(lost ? "Why?" : "Medal", Overlay::medal);
    } else if (cramped || set->hints.empty()) {
        offer("Goal", Overlay::story);
    } else {
        offer("Hints", Overlay::hints);
    }
    return cramped ? top : panel.box().max.y + 10;
}

void draw_goal_marks(const GameScreen& game) {
    const View& view = game.view();
    const Goal& goal = game.rules().goal;
    const float radius = game.map.radius();
    const auto mark_each = [&](const std::vector<std::string>& names, auto mark) {
        for (const std::string& name : names) {
            if (const StarView* star = challenge::star_named(view, name)) mark(name, game.map.place_of(star->id));
        }
    };
    mark_each(goal.take, [&](const std::string& name, Vec place) {
        const bool held = holds_goal_star(view, name);
        if (!held) draw_broken_ring(place, radius + 7, 12, 0.55F, ui::faded(ink::warning, 0.85F), 1.6F);
        draw_pennant(ui::background(), place + Vec{5, -radius - 14}, 9, held ? ink::good : ink::warning);
    });
    mark_each(goal.keep, [&](const std::string& name, Vec place) {
        const float aside = std::ranges::count(goal.take, name) > 0 ? -12 : 0;
        draw_keep_mark(ui::background(), place + Vec{aside, -radius - 14}, 8,
                       holds_goal_star(view, name) ? ink::good : ink::danger);
    });
}

}  // namespace brawl::client
