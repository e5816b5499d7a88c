#include "client/scenes/review/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/scenes/parts/forms.hpp"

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

std::vector<Curve> curves_of(const Views& views, Measure measure) {
    const bool market = measure >= Measure::ore_price;
    std::vector<Curve> curves;
    for (std::size_t number = 0; number < (market ? 1 : views.back()->seats.size()); ++number) {
        const auto seat = static_cast<SeatId>(number);
        Curve curve{.seat = market ? std::nullopt : std::optional{seat}};
        for (const ViewPtr& view : views) curve.values.push_back(measure_of(*view, seat, measure));
        if (std::ranges::any_of(curve.values, [](const auto& value) { return value.has_value(); })) {
            curves.push_back(std::move(curve));
        }
    }
    return curves;
}

struct Plot {
    ui::Rect box;
    int turns = 0;
    int step = 1;
    double top = 1;

    ui::Vec place(int view, double value) const {
        return box.at({static_cast<float>(view) / static_cast<float>(std::max(1, turns - 1)),
                       static_cast<float>(1 - value / top)});
    }
};

Plot plot_for(ui::Rect area, const std::vector<Curve>& curves, int turns, double goal) {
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
    const int step = round_step(plot.turns, std::max(2, static_cast<int>(plot.box.size().x / 70)));
    for (int turn = step; turn <= plot.turns; turn += step) {
        ui::draw_text(canvas, plot.place(turn - 1, 0) + ui::Vec{0, 6},
                      turn == step ? fmt::format("turn {}", turn) : std::to_string(turn), ui::Font::small,
                      ui::ink::muted, ui::anchor::top);
    }
}

void draw_curve(const Plot& plot, const Curve& curve) {
    ui::Canvas& canvas = ui::canvas();
    for (int view = 0; view <= plot.turns; ++view) {
        if (view < plot.turns && curve.values[view]) {
            canvas.PathLineTo(plot.place(view, *curve.values[view]));
        } else {
            canvas.PathStroke(curve_ink(curve), 0, 2);
        }
    }
    if (!curve.seat) return;
    // Emblems along the line tell it from the others without colour. Each seat has its own places for them.
    const int spacing = std::max(1, plot.turns / 4);
    for (int view = 0; view < plot.turns; ++view) {
        const bool marked =
            view == plot.turns - 1 || view % spacing == static_cast<int>(index(*curve.seat) * 3 + 1) % spacing;
        if (marked && curve.values[view]) {
            ui::draw_emblem(canvas, plot.place(view, *curve.values[view]), 4.5F, *curve.seat, curve_ink(curve));
        }
    }
}

void draw_readout(const Plot& plot, std::vector<Curve> curves, const SeatNames& names, int view) {
    std::erase_if(curves, [&](const Curve& curve) { return !curve.values[view]; });
    std::ranges::stable_sort(curves, std::greater{}, [&](const Curve& curve) { return *curve.values[view]; });
    const float x = plot.place(view, 0).x;
    ui::canvas().AddLine({x, plot.box.min.y}, {x, plot.box.max.y}, ui::ink::muted);
    ui::Canvas& over = ui::foreground();
    const ui::Vec size{200, 36 + 20 * static_cast<float>(curves.size())};
    const ui::Vec corner{x > plot.box.centre().x ? x - size.x - 12 : x + 12, plot.box.min.y};
    ui::draw_box(over, {corner, corner + size}, ui::ink::raised, ui::ink::edge);
    ui::draw_text(over, corner + ui::Vec{12, 8}, fmt::format("Turn {}", view + 1), ui::Font::label);
    ui::Vec pen = corner + ui::Vec{12, 38};
    for (const Curve& curve : curves) {
        if (curve.seat) ui::draw_emblem(over, pen + ui::Vec{5, 0}, 5, *curve.seat, curve_ink(curve));
        ui::draw_text(over, pen + ui::Vec{curve.seat ? 16.0F : 0, 0},
                      curve.seat ? ui::fitted(names[index(*curve.seat)], ui::Font::small, 110) : "Adamantine",
                      ui::Font::small, curve_ink(curve), ui::anchor::left);
        ui::draw_text(over, pen + ui::Vec{176, 0}, grouped(std::llround(*curve.values[view])), ui::Font::label,
                      ui::ink::text, ui::anchor::right);
        pen.y += 20;
    }
}

}  // namespace

void Graph::draw(const Views& views, const SeatNames& names, float height) {
    const View& last = *views.back();
    std::vector<std::string> measures{"Stars", "Production", "Ships", "Level"};
    if (last.rules->market.enabled) measures.insert(measures.end(), {"Ore price", "Traded"});
    ui::tabs("measure", measure_, measures, ui::Font::label);
    const auto measure = static_cast<Measure>(measure_);
    const std::vector<Curve> curves = curves_of(views, measure);
    const int turns = static_cast<int>(views.size());

    const ui::Touch area = ui::touch("plot", {0, height - 35}, {.adjustable = true});
    const double goal = measure == Measure::stars ? stars_to_win(*last.rules, last.star_count) : 0;
    const Plot plot = plot_for(area.box, curves, turns, goal);
    draw_axes(plot, goal);
    for (const Curve& curve : curves) draw_curve(plot, curve);
    if (measure < Measure::level && curves.size() < last.seats.size()) {
        ui::draw_text(ui::canvas(), plot.box.min + ui::Vec{8, 4}, "Rivals’ figures are secret until the game ends.",
                      ui::Font::small, ui::ink::muted);
    }

    if (area.hovered) {
        cursor_ = static_cast<int>(
            std::lround((ImGui::GetMousePos().x - plot.box.min.x) / plot.box.size().x * static_cast<float>(turns - 1)));
    } else if (area.nudge != 0) {
        cursor_ = cursor_.value_or(turns) + area.nudge;
    } else if (!area.focused) {
        cursor_.reset();
    }
    if (!cursor_) return;
    cursor_ = std::clamp(*cursor_, 0, turns - 1);
    draw_readout(plot, curves, names, *cursor_);
}

bool Graph::draw_dialog(const Views* views, const SeatNames& names, std::string_view placeholder) {
    const ui::Modal modal{"graphs", "Graphs", {980, 640}};
    if (views == nullptr) {
        draw_placeholder(placeholder);
        return !modal.dismissed();
    }
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        const float taken = ImGui::GetItemRectMax().x - ImGui::GetCursorScreenPos().x;
        if (seat > 0 && taken + ui::text_size(names[seat], ui::Font::label).x + 40 < ui::room()) ui::same_line(18);
        ui::seat_label(static_cast<SeatId>(seat), names[seat], ui::Font::label);
    }
    ui::gap(4);
    draw(*views, names, ImGui::GetContentRegionAvail().y);
    return !modal.dismissed();
}

}  // namespace brawl::client
