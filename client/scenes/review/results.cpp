#include "client/scenes/review/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/scenes/parts/forms.hpp"

namespace brawl::client {
namespace {

constexpr float standing_height = 34;
/// Where each column of figures ends, from the table's right edge.
constexpr std::array<float, 5> standing_columns{322, 252, 196, 72, 10};

std::string winners_of(const View& view, const SeatNames& names) {
    std::vector<std::string> winners;
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        if (view.outcome->winners.contains(static_cast<SeatId>(seat))) winners.push_back(names[seat]);
    }
    if (winners.size() < 2) return winners.empty() ? "" : winners[0];
    return fmt::format("{} and {}", fmt::join(winners.begin(), winners.end() - 1, ", "), winners.back());
}

void draw_cells(ui::Rect row, const std::array<std::string, 5>& cells, ui::Font font, ui::Ink colour) {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        ui::draw_text(ui::canvas(), row.at(ui::anchor::right) - ui::Vec{standing_columns[cell], 0}, cells[cell], font,
                      colour, ui::anchor::right);
    }
}

void draw_standing(const View& last, const Standing& standing, const std::string& name, const Luck* luck, bool yours) {
    const ui::Rect row = ui::reserve({0, standing_height});
    ui::Canvas& canvas = ui::canvas();
    const bool won = last.outcome && last.outcome->winners.contains(standing.seat);
    ui::draw_box(canvas, row, won ? ui::faded(ui::ink::warning, 0.1F) : ui::faded(ui::ink::white, 0.035F),
                 yours ? ui::ink::faint : 0);
    const ui::Vec left = row.at(ui::anchor::left);
    const ui::Ink colour = ui::seat_ink(standing.seat);
    ui::draw_text(canvas, left + ui::Vec{18, 0}, won ? "★" : std::to_string(standing.place), ui::Font::strong,
                  won ? ui::ink::warning : ui::ink::muted, ui::anchor::centre);
    ui::draw_emblem(canvas, left + ui::Vec{44, 0}, 6, standing.seat, colour);
    ui::draw_text(canvas, left + ui::Vec{58, 0},
                  ui::fitted(name, ui::Font::strong, row.size().x - standing_columns[0] - 86), ui::Font::strong, colour,
                  ui::anchor::left);

    const SeatView& seat = last[standing.seat];
    const Strength strength = seat.strength.value_or(Strength{});
    std::array<std::string, 5> cells{grouped(seat.stars), points_text(strength.production), grouped(strength.ships),
                                     "…", "…"};
    if (standing.out > 0) cells = {"", "", fmt::format("out in turn {}", standing.out), "…", "…"};
    if (luck != nullptr) {
        cells[3] = fmt::format("{} of {}", luck->won, luck->battles);
        cells[4] = fmt::format("{:+.1f}", std::round((luck->won - luck->expected) * 10) / 10 + 0.0);
        ui::tooltip(fmt::format("{} won {} of {}. By the odds of each, {:.1f} were to be expected.", name, luck->won,
                                counted(luck->battles, "battle"), luck->expected));
    }
    draw_cells(row, cells, ui::Font::body, standing.out > 0 ? ui::ink::muted : ui::ink::text);
    ui::gap(-4);
}

void draw_standings(const Views& views, const SeatNames& names, const Chronicle* chronicle, std::optional<SeatId> you) {
    const ui::Rect headings = ui::reserve({0, 20});
    ui::draw_text(ui::canvas(), headings.at(ui::anchor::left), "STANDINGS", ui::Font::caption, ui::ink::muted,
                  ui::anchor::left);
    draw_cells(headings, {"STARS", "OUTPUT", "SHIPS", "BATTLES WON", "LUCK"}, ui::Font::caption, ui::ink::muted);
    ui::tooltip("Luck is the battles that a seat won, less those that the odds expected it to win.");
    for (const Standing& standing : standings_of(views)) {
        const std::size_t seat = index(standing.seat);
        draw_standing(*views.back(), standing, names[seat], chronicle != nullptr ? &chronicle->luck[seat] : nullptr,
                      you == standing.seat);
    }
}

bool great_battle_row(const GreatBattle& great, const SeatNames& names) {
    const ui::Touch row = ui::touch("battle", {0, 50});
    const BattleReport& report = great.report;
    const bool captured = report.battle.result == BattleResult::captured;
    const std::string& attacker = names[index(report.attacker)];
    const std::string& defender = names[index(*report.defender)];
    const SeatId victor = captured ? report.attacker : *report.defender;
    const std::string story = captured ? fmt::format("{} took {} from {}", attacker, great.star, defender)
                                       : fmt::format("{} held {} against {}", defender, great.star, attacker);
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, row.box, ui::faded(ui::ink::white, row.hovered ? 0.09F : 0.035F));
    ui::draw_emblem(canvas, row.box.at(ui::anchor::left) + ui::Vec{18, 0}, 6, victor, ui::seat_ink(victor));
    ui::draw_text(canvas, row.box.min + ui::Vec{36, 7}, ui::fitted(story, ui::Font::strong, row.box.size().x - 80),
                  ui::Font::strong);
    ui::draw_text(
        canvas, row.box.min + ui::Vec{36, 27},
        fmt::format("Turn {} · {} destroyed · the chance was {}", great.turn, counted(great.ships_lost, "ship"),
                    chance_text(captured ? great.chance : 1 - great.chance)),
        ui::Font::small, ui::ink::muted);
    ui::draw_icon(canvas, row.box.at(ui::anchor::right) - ui::Vec{22, 0}, 6, ui::Icon::play,
                  row.hovered ? ui::ink::text : ui::ink::muted);
    ui::gap(-4);
    return row.pressed;
}

const GreatBattle* draw_great_battles(const Chronicle& chronicle, const SeatNames& names) {
    ui::gap(16);
    ui::caption("Decisive battles");
    if (chronicle.battles.empty()) ui::paragraph("No two seats ever fought.");
    const GreatBattle* chosen = nullptr;
    for (const GreatBattle& great : chronicle.battles) {
        const ui::Scope scope(&great - chronicle.battles.data());
        if (great_battle_row(great, names)) chosen = &great;
    }
    return chosen;
}

void draw_dice_key(const wire::Replay& replay) {
    ui::caption("Dice key");
    if (ui::button(replay.dice_key(),
                   {.size = {0, 28}, .font = ui::Font::small, .tip = "Click to copy", .id = "dice key"})) {
        ui::copy_to_clipboard(replay.dice_key());
    }
    ui::paragraph(fmt::format("Its hash, {}…, was published at the start. “brawl-sim verify” checks every roll of a "
                              "saved replay against it.",
                              replay.dice_commitment().substr(0, 12)),
                  ui::Font::small);
}

}  // namespace

std::string verdict_of(const View& view, const SeatNames& names) {
    const SeatSet winners = view.outcome->winners;
    if (winners.empty()) return "A draw";
    if (view.seat) return winners.contains(*view.seat) ? "Victory" : "Defeat";
    return winners_of(view, names) + (std::has_single_bit(winners.bits) ? " wins" : " win");
}

std::string ending_of(const View& view, const SeatNames& names) {
    const Outcome& outcome = *view.outcome;
    if (outcome.winners.empty()) return fmt::format("No one was ahead after turn {}.", outcome.turns);
    static constexpr std::array deeds{"conquered the galaxy in", "outlasted all rivals in", "led at the limit of"};
    return fmt::format("{} {} {}.", winners_of(view, names), deeds[index(outcome.ending)],
                       counted(outcome.turns, "turn"));
}

const GreatBattle* Results::draw(Review& review, std::optional<SeatId> you, float spare) {
    const Result<Views>* views = review.views();
    const Chronicle* chronicle = review.chronicle();
    if (views == nullptr || (*views && chronicle == nullptr)) ui::request_frame_in(0.05);
    if (views == nullptr || !*views) {
        const ui::Region region{"no results", {0, -spare}};
        draw_placeholder(views == nullptr ? "Reading the record…" : views->error());
        return nullptr;
    }
    const auto draw_graph_and_key = [&] {
        graph_.draw(**views, review.names(), std::max(180.0F, ImGui::GetContentRegionAvail().y - 116));
        draw_dice_key(review.replay());
    };
    const GreatBattle* chosen = nullptr;
    {
        const ui::Region region{"standings", {ui::cramped() ? 0 : std::max(544.0F, ui::room() * 0.5F), -spare}};
        draw_standings(**views, review.names(), chronicle, you);
        if (chronicle != nullptr) chosen = draw_great_battles(*chronicle, review.names());
        if (ui::cramped()) {
            ui::gap(16);
            draw_graph_and_key();
            return chosen;
        }
    }
    ui::same_line(24);
    const ui::Region region{"graph", {0, -spare}};
    draw_graph_and_key();
    return chosen;
}

}  // namespace brawl::client
