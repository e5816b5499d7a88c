#include "client/scenes/review/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "client/map/fitted_name.hpp"
#include "client/map/label.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/challenge_words.hpp"
#include "client/session/words/sides.hpp"

namespace brawl::client {
namespace {

struct Curve {
    /// Nothing for a measure of the market.
    std::optional<SeatId> seat;
    std::vector<std::optional<double>> values;
};

ui::Ink curve_ink(const Curve& curve) {
    return curve.seat ? ui::seat_ink(curve.seat) : ui::ink::ore;
}

std::vector<Curve> curves_of(std::span<const TurnFigures> turns, Measure measure) {
    const bool market = measure >= Measure::ore_price;
    std::vector<Curve> curves;
    for (std::size_t number = 0; number < (market ? 1 : turns.back().seats.size()); ++number) {
        const auto seat = static_cast<SeatId>(number);
        Curve curve{.seat = market ? std::nullopt : std::optional{seat}};
        for (const TurnFigures& turn : turns) curve.values.push_back(measure_of(turn, seat, measure));
        if (std::ranges::any_of(curve.values, [](const auto& value) { return value.has_value(); })) {
            curves.push_back(std::move(curve));
        }
    }
    return curves;
}

/// The stars of each team or alliance in `game`, summed.
std::vector<std::pair<SeatSet, Curve>> side_curves_of(std::span<const TurnFigures> turns, const View& game) {
    std::vector<std::pair<SeatSet, Curve>> curves;
    for (const SeatSet side : sides_of(game)) {
        if (std::has_single_bit(side.bits)) continue;
        Curve curve{.seat = first_of(side)};
        for (const TurnFigures& turn : turns) {
            int stars = 0;
            for (const SeatId seat : first_seats(turn.seats.size())) {
                if (side.contains(seat)) stars += turn.seats[index(seat)].stars;
            }
            curve.values.emplace_back(stars);
        }
        curves.emplace_back(side, std::move(curve));
    }
    return curves;
}

struct Plot {
    ui::Rect box;
    std::span<const TurnFigures> turns;
    int step = 1;
    double top = 1;

    int points() const { return static_cast<int>(turns.size()); }
    Turn last_turn() const { return turns.back().turn; }
    ui::Vec at_turn(Turn turn, double value) const {
        return box.at({static_cast<float>(turn) / static_cast<float>(std::max(1, last_turn())),
                       static_cast<float>(1 - value / top)});
    }
    ui::Vec place(int point, double value) const { return at_turn(turns[point].turn, value); }
};

Plot plot_for(ui::Rect area, const std::vector<Curve>& curves, std::span<const TurnFigures> turns, double goal) {
    double highest = std::max(1.0, goal);
    for (const Curve& curve : curves) {
        for (const auto& value : curve.values) highest = std::max(highest, value.value_or(0));
    }
    const int step = round_step(highest, std::clamp(static_cast<int>(area.size().y / 44), 2, 8));
    const double top = std::ceil(highest / step) * step;
    const float margin = ui::text_size(grouped(std::llround(top)), ui::Font::small).x + 12;
    return {{area.min + ui::Vec{margin, 10}, area.max - ui::Vec{14, 24}}, turns, step, top};
}

void draw_axes(const Plot& plot, double goal) {
    ui::Canvas& canvas = ui::canvas();
    const auto rule = [&](double value, ui::Ink colour) {
        const ui::Vec left{plot.box.min.x, std::round(plot.place(0, value).y)};
        canvas.AddRectFilled(left, {plot.box.max.x, left.y + 1}, colour);
        return left;
    };
    for (std::int64_t value = 0; static_cast<double>(value) <= plot.top; value += plot.step) {
        const ui::Vec left = rule(static_cast<double>(value), value == 0 ? ui::ink::faint : ui::ink::edge);
        ui::draw_text(canvas, left - ui::Vec{8, 0}, grouped(value), ui::Font::small, ui::ink::muted, ui::anchor::right);
    }
    if (goal > 0) {
        ui::draw_text(canvas, rule(goal, ui::faded(ui::ink::warning, 0.5F)) + ui::Vec{6, 3},
                      fmt::format("{} to win", goal), ui::Font::small, ui::ink::warning);
    }
    const int step = round_step(plot.last_turn(), std::max(2, static_cast<int>(plot.box.size().x / 70)));
    for (int turn = step; turn <= plot.last_turn(); turn += step) {
        ui::draw_text(canvas, plot.at_turn(turn, 0) + ui::Vec{0, 6},
                      turn == step ? fmt::format("turn {}", turn) : std::to_string(turn), ui::Font::small,
                      ui::ink::muted, ui::anchor::top);
    }
}

void draw_curve(const Plot& plot, const Curve& curve) {
    ui::Canvas& canvas = ui::canvas();
    for (int point = 0; point <= plot.points(); ++point) {
        if (point < plot.points() && curve.values[point]) {
            canvas.PathLineTo(plot.place(point, *curve.values[point]));
        } else {
            canvas.PathStroke(curve_ink(curve), 0, 2);
        }
    }
    if (!curve.seat) return;
    // Emblems along the line tell it from the others without colour. Each seat has its own places for them.
    const int spacing = std::max(1, plot.points() / 4);
    for (int point = 0; point < plot.points(); ++point) {
        const bool marked =
            point == plot.points() - 1 || point % spacing == static_cast<int>(index(*curve.seat) * 3 + 1) % spacing;
        if (marked && curve.values[point]) {
            ui::draw_emblem(canvas, plot.place(point, *curve.values[point]), 4.5F, *curve.seat, curve_ink(curve));
        }
    }
}

/// Pale and broad, with a key on line `number` of the plot's corner.
void draw_side_curve(const Plot& plot, SeatSet side, const Curve& curve, int number) {
    constexpr float width = 5;
    const ui::Ink colour = ui::faded(curve_ink(curve), 0.4F);
    ui::Canvas& canvas = ui::canvas();
    for (int point = 0; point < plot.points(); ++point) canvas.PathLineTo(plot.place(point, *curve.values[point]));
    canvas.PathStroke(colour, 0, width);
    Label members;
    for (const SeatId seat : first_seats(plot.turns.back().seats.size())) {
        if (side.contains(seat)) members.emblem(seat, ui::seat_ink(seat));
    }
    const ui::Vec key = plot.box.min + ui::Vec{8, 34 + 18 * static_cast<float>(number)};
    canvas.AddLine(key, key + ui::Vec{16, 0}, colour, width);
    members.words("together", ui::Font::small, ui::ink::muted).draw(canvas, key + ui::Vec{22, 0}, ui::anchor::left);
}

void draw_readout(const Plot& plot, std::vector<Curve> curves, const SeatNames& names, int point) {
    std::erase_if(curves, [&](const Curve& curve) { return !curve.values[point]; });
    std::ranges::stable_sort(curves, std::greater{}, [&](const Curve& curve) { return *curve.values[point]; });
    const Turn turn = plot.turns[point].turn;
    const float x = plot.place(point, 0).x;
    ui::canvas().AddLine({x, plot.box.min.y}, {x, plot.box.max.y}, ui::ink::muted);
    ui::Canvas& over = ui::foreground();
    const ui::Vec size{200, 36 + 20 * static_cast<float>(curves.size())};
    const ui::Vec corner{x > plot.box.centre().x ? x - size.x - 12 : x + 12, plot.box.min.y};
    ui::draw_box(over, {corner, corner + size}, ui::ink::raised, ui::ink::edge);
    ui::draw_text(over, corner + ui::Vec{12, 8}, turn == 0 ? "At the start" : fmt::format("After turn {}", turn),
                  ui::Font::label);
    ui::Vec pen = corner + ui::Vec{12, 38};
    for (const Curve& curve : curves) {
        if (curve.seat) ui::draw_emblem(over, pen + ui::Vec{5, 0}, 5, *curve.seat, curve_ink(curve));
        ui::draw_text(over, pen + ui::Vec{curve.seat ? 16.0F : 0, 0},
                      curve.seat ? fitted_name(names[index(*curve.seat)], ui::Font::small, 110) : "Adamantine",
                      ui::Font::small, curve_ink(curve), ui::anchor::left);
        ui::draw_text(over, pen + ui::Vec{176, 0}, grouped(std::llround(*curve.values[point])), ui::Font::label,
                      ui::ink::text, ui::anchor::right);
        pen.y += 20;
    }
}

}  // namespace

void Graph::draw(std::span<const TurnFigures> turns, const View& game, const SeatNames& names, float height) {
    std::vector<std::string> measures{"Stars", "Production", "Ships", "Level"};
    if (game.rules->market.enabled) measures.insert(measures.end(), {"Ore price", "Traded"});
    ui::tabs("measure", measure_, measures, ui::Font::label);
    const auto measure = static_cast<Measure>(measure_);
    const std::vector<Curve> curves = curves_of(turns, measure);

    const ui::Touch area = ui::touch("plot", {0, height - 35}, {.adjustable = true});
    const double goal = measure == Measure::stars && is_won_by_stars(*game.rules) ? stars_to_win(game) : 0;
    auto sides = side_curves_of(turns, game);
    if (measure != Measure::stars) sides.clear();
    std::vector<Curve> plotted = curves;
    for (const auto& [side, curve] : sides) plotted.push_back(curve);
    const Plot plot = plot_for(area.box, plotted, turns, goal);
    draw_axes(plot, goal);
    for (int number = 0; const auto& [side, curve] : sides) draw_side_curve(plot, side, curve, number++);
    for (const Curve& curve : curves) draw_curve(plot, curve);
    if (measure < Measure::level && curves.size() < game.seats.size()) {
        ui::draw_text(ui::canvas(), plot.box.min + ui::Vec{8, 4}, "Rivals’ figures are secret until the game ends.",
                      ui::Font::small, ui::ink::muted);
    }

    if (area.hovered) {
        cursor_ = static_cast<int>(std::lround((ImGui::GetMousePos().x - plot.box.min.x) / plot.box.size().x *
                                               static_cast<float>(plot.points() - 1)));
    } else if (area.nudge != 0) {
        cursor_ = cursor_.value_or(plot.points()) + area.nudge;
    } else if (!area.focused) {
        cursor_.reset();
    }
    if (!cursor_) return;
    cursor_ = std::clamp(*cursor_, 0, plot.points() - 1);
    draw_readout(plot, curves, names, *cursor_);
}

bool Graph::draw_dialog(std::span<const TurnFigures> turns, const View& game, const SeatNames& names,
                        std::string_view placeholder) {
    const ui::Modal modal{"graphs", "Graphs", {980, 640}};
    if (turns.empty()) {
        draw_placeholder(placeholder);
        return !modal.finished();
    }
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        const float taken = ImGui::GetItemRectMax().x - ImGui::GetCursorScreenPos().x;
        if (seat > 0 && taken + ui::text_size(names[seat], ui::Font::label).x + 40 < ui::room()) ui::same_line(18);
        ui::seat_label(static_cast<SeatId>(seat), names[seat], ui::Font::label);
    }
    ui::gap(4);
    draw(turns, game, names, ImGui::GetContentRegionAvail().y);
    return !modal.finished();
}

}  // namespace brawl::client
