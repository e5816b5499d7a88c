#include "client/scenes/review/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/map/fitted_name.hpp"
#include "client/map/portraits/portrait.hpp"
#include "client/panels/goal_panel.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/parts/scoreboard.hpp"
#include "client/scenes/review/debrief_rows.hpp"
#include "client/scenes/review/odyssey/final_lore.hpp"
#include "client/ui/columns.hpp"
#include "client/ui/control_list.hpp"

namespace brawl::client {
namespace {

constexpr float standing_height = 34;

using Cells = std::array<std::string, 5>;
/// Where each column of figures ends, from the table's right edge, and last where the first begins.
using Columns = std::array<float, 6>;

std::string winners_of(const View& view, const SeatNames& names) {
    std::vector<std::string> winners;
    for (std::size_t seat = 0; seat < names.size(); ++seat) {
        if (view.outcome->winners.contains(static_cast<SeatId>(seat))) winners.push_back(names[seat]);
    }
    return names_in_a_row(winners);
}

Cells cells_of(const Standing& standing, const Chronicle* chronicle) {
    Cells cells{grouped(standing.stars), points_text(standing.strength.production), grouped(standing.strength.ships),
                "…", "…"};
    if (standing.out) cells[0] = cells[1] = cells[2] = "";
    if (chronicle == nullptr) return cells;
    const SeatRecord& seat = chronicle->seats[index(standing.seat)];
    cells[3] = fmt::format("{} of {}", grouped(seat.battles_won), grouped(seat.battles));
    cells[4] = fmt::format("{:+.1f}", std::round((seat.battles_won - seat.expected_wins) * 10) / 10 + 0.0);
    return cells;
}

void draw_cells(ui::Rect row, const Columns& columns, const Cells& cells, ui::Font font, ui::Ink colour) {
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        ui::draw_text(ui::canvas(), row.at(ui::anchor::right) - ui::Vec{columns[cell], 0}, cells[cell], font, colour,
                      ui::anchor::right);
    }
}

void draw_standing(const GameResults& game, const Standing& standing, const Columns& columns, Cells cells) {
    const ui::Rect row = ui::reserve({0, standing_height});
    const std::string& name = game.names[index(standing.seat)];
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, row, standing.won ? ui::faded(ui::ink::warning, 0.1F) : ui::faded(ui::ink::white, 0.035F),
                 game.you == standing.seat ? ui::ink::faint : 0);
    const ui::Vec left = row.at(ui::anchor::left);
    const ui::Ink colour = ui::seat_ink(standing.seat);
    ui::draw_text(canvas, left + ui::Vec{18, 0}, standing.won ? "★" : std::to_string(standing.place), ui::Font::strong,
                  standing.won ? ui::ink::warning : ui::ink::muted, ui::anchor::centre);
    draw_face(canvas, {left + ui::Vec{32, -15}, left + ui::Vec{62, 15}}, standing.seat,
              face_of(game.last, standing.seat, name, standing.character.value_or(std::string(character_called(name)))),
              {.cheer = standing.won ? 1 : -1});
    ui::draw_emblem(canvas, left + ui::Vec{75, 0}, 6, standing.seat, colour);
    ui::draw_text(canvas, left + ui::Vec{87, 0},
                  fitted_name(name, ui::Font::strong, row.size().x - columns.back() - 87), ui::Font::strong, colour,
                  ui::anchor::left);
    // This runs on through the two empty cells before it.
    if (standing.out) cells[2] = standing.out_in_turn > 0 ? fmt::format("out in turn {}", standing.out_in_turn) : "out";
    draw_cells(row, columns, cells, ui::Font::body, standing.out ? ui::ink::muted : ui::ink::text);
    ui::list_control("standing", row, ui::Listed::text, fmt::format("{}: {}", name, fmt::join(cells, " | ")));
    if (game.chronicle != nullptr) {
        const SeatRecord& seat = game.chronicle->seats[index(standing.seat)];
        ui::tooltip(plural(seat.battles, "{1} won {2} of {0} battle. By the odds of each, {3:.1f} were to be expected.",
                           "{1} won {2} of {0} battles. By the odds of each, {3:.1f} were to be expected.", name,
                           seat.battles_won, seat.expected_wins));
    }
    ui::gap(-4);
}

void draw_standings(const GameResults& game) {
    const Cells headings{"STARS", "OUTPUT", "SHIPS", "BATTLES WON", "LUCK"};
    std::vector<Cells> rows;
    rows.reserve(game.standings.size());
    for (const Standing& standing : game.standings) rows.push_back(cells_of(standing, game.chronicle));
    const Columns columns = ui::column_ends(headings, rows);
    const ui::Rect line = ui::reserve({0, 20});
    ui::draw_text(ui::canvas(), line.at(ui::anchor::left), "STANDINGS", ui::Font::caption, ui::ink::muted,
                  ui::anchor::left);
    draw_cells(line, columns, headings, ui::Font::caption, ui::ink::muted);
    ui::tooltip(
        "Stars, output and ships are as the last turn left them, after its battles and terraforming.\nLuck is the "
        "battles that a seat won, less those that the odds expected it to win.");
    for (std::size_t row = 0; row < rows.size(); ++row) draw_standing(game, game.standings[row], columns, rows[row]);
    if (game.info != nullptr) draw_scoreboard(*game.info);
    if (!game.par) return;
    ui::gap(12);
    ui::caption("Medals");
    draw_par_row(*game.par, game.medal);
}

bool battle_row(const DecisiveBattle& battle, const SeatNames& names) {
    const ui::Touch row = ui::touch("battle", {0, 50});
    const std::string_view attacker = without_rank(names[index(battle.attacker)]);
    const std::string_view defender = without_rank(names[index(battle.defender)]);
    const SeatId victor = battle.victor();
    const std::string story = battle.captured
                                  ? fmt::format("{} took {} from {}", attacker, battle.star_name, defender)
                                  : fmt::format("{} held {} against {}", defender, battle.star_name, attacker);
    ui::Canvas& canvas = ui::canvas();
    ui::draw_box(canvas, row.box, ui::faded(ui::ink::white, row.hovered ? 0.09F : 0.035F));
    ui::draw_emblem(canvas, row.box.at(ui::anchor::left) + ui::Vec{18, 0}, 6, victor, ui::seat_ink(victor));
    ui::draw_text(canvas, row.box.min + ui::Vec{36, 7}, ui::fitted(story, ui::Font::strong, row.box.size().x - 80),
                  ui::Font::strong);
    ui::draw_text(canvas, row.box.min + ui::Vec{36, 27},
                  plural(battle.ships_destroyed, "Turn {1} · {0} ship destroyed · the chance was {2}",
                         "Turn {1} · {0} ships destroyed · the chance was {2}", battle.turn,
                         chance_text(battle.captured ? battle.chance : 1 - battle.chance)),
                  ui::Font::small, ui::ink::muted);
    ui::draw_icon(canvas, row.box.at(ui::anchor::right) - ui::Vec{22, 0}, 6, ui::Icon::play,
                  row.hovered ? ui::ink::text : ui::ink::muted);
    ui::gap(-4);
    return row.pressed;
}

std::optional<DecisiveBattle> draw_decisive_battles(const GameResults& game) {
    const std::vector<DecisiveBattle>& battles = game.chronicle->decisive;
    const bool drawn = !game.last.outcome || game.last.outcome->winners.empty();
    ui::caption(drawn ? "Greatest battles" : "Decisive battles");
    if (battles.empty()) ui::paragraph(drawn ? "No two seats ever fought." : "No battle against a rival decided it.");
    std::optional<DecisiveBattle> chosen;
    for (const DecisiveBattle& battle : battles) {
        const ui::Scope scope(&battle - battles.data());
        if (battle_row(battle, game.names)) chosen = battle;
    }
    return chosen;
}

}  // namespace

std::string verdict_of(const View& view, const SeatNames& names, std::optional<SeatId> you) {
    const SeatSet winners = view.outcome->winners;
    if (winners.empty()) return "A draw";
    if (you) return winners.contains(*you) ? "Victory" : "Defeat";
    return winners_of(view, names) + (std::has_single_bit(winners.bits) ? " wins" : " win");
}

std::string ending_of(const View& view, const SeatNames& names) {
    const Outcome& outcome = *view.outcome;
    if (view.rules->goal.enabled) {
        return fmt::format("The challenge was {} in turn {}.", outcome.winners.contains(challenger) ? "won" : "lost",
                           outcome.turns);
    }
    if (outcome.winners.empty()) return fmt::format("No one was ahead after turn {}.", outcome.turns);
    static constexpr std::array stories{
        "{} conquered the galaxy in turn {}.", "{} outlasted all rivals in turn {}.",
        "{} led at the limit, after turn {}.", "{} held the beacons, and won in turn {}.",
        "{} met the goal in turn {}.",         "{} won by concession in turn {}."};
    return fmt::format(fmt::runtime(stories[index(outcome.ending)]), winners_of(view, names), outcome.turns);
}

void Results::draw_debrief_part(const GameResults& game, std::optional<Highlight>& chosen) {
    ui::caption("Debrief");
    if (!game.note.empty()) ui::paragraph(game.note, ui::Font::strong, ui::ink::good);
    if (game.debrief != nullptr) {
        if (auto moment = draw_debrief(*game.debrief, game.you.has_value())) chosen = std::move(*moment);
    } else if (!game.debrief_waiting.empty()) {
        ui::paragraph(game.debrief_waiting, ui::Font::small);
    } else if (ui::button("Work out the debrief", {.tip = "It needs the replay, which is large for this game"})) {
        debrief_asked_for_ = true;
    }
}

void Results::draw_story(const GameResults& game, std::optional<Highlight>& chosen) {
    const std::size_t battles =
        game.chronicle != nullptr ? std::max<std::size_t>(1, game.chronicle->decisive.size()) : 0;
    const float below = 66 + 54 * static_cast<float>(battles);
    const float height = std::max(180.0F, ImGui::GetContentRegionAvail().y - below);
    if (game.chronicle != nullptr) {
        graph_.draw(game.chronicle->turns, game.last, game.names, height);
        if (auto battle = draw_decisive_battles(game)) chosen = std::move(*battle);
    } else {
        const ui::Region region{"no graph", {0, height}};
        draw_placeholder(game.waiting);
    }
    draw_dice_key(game);
}

/// It has the room that the rest leaves, if that is enough.
void Results::draw_last_map(const GameResults& game) {
    if (ImGui::GetContentRegionAvail().y < 160) return;
    ui::gap(10);
    ui::caption("The galaxy at the end");
    if (!last_map_) last_map_.emplace(sketch_of(game.last, sky_named(game.dice_commitment)));
    const Rect box = ui::reserve({0, std::floor(ImGui::GetContentRegionAvail().y) - 2});
    last_map_->draw(ui::canvas(), box);
    ui::draw_box(ui::canvas(), box, 0, ui::ink::edge, 2);
}

void Results::draw_dice_key(const GameResults& game) {
    const float link_width = ui::text_size("Check the dice", ui::Font::small).x + 10;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ui::room() - link_width);
    if (ui::button("Check the dice", {.look = ui::Look::quiet, .size = {link_width, 22}, .font = ui::Font::small})) {
        shows_dice_key_ = true;
    }
    if (!shows_dice_key_) return;
    const ui::Modal modal{"dice", "Check the dice", {460, 0}};
    ui::paragraph(
        fmt::format("Every roll followed from this key. Its hash, {}…, was published at the start, so it "
                    "cannot have changed. “brawl-sim verify” checks a saved replay against it.",
                    game.dice_commitment.substr(0, 12)));
    ui::default_focus();
    if (ui::button(game.dice_key,
                   {.size = {0, 34}, .font = ui::Font::small, .tip = "Click to copy", .id = "dice key"})) {
        ui::copy_to_clipboard(game.dice_key);
    }
    shows_dice_key_ = !modal.dismissed();
}

std::optional<Highlight> Results::draw(const GameResults& game, float spare) {
    // Under a long table it would be out of sight, and it matters most after a loss.
    const bool lost = game.you && game.last.outcome && !game.last.outcome->winners.contains(*game.you);
    const bool debrief_first = game.standings.size() > (lost ? 4U : 6U);
    std::optional<Highlight> chosen;
    {
        const ui::Region region{"standings", {ui::cramped() ? 0 : std::max(580.0F, ui::room() * 0.5F), -spare}};
        if (!debrief_first) {
            draw_standings(game);
            ui::gap(16);
        }
        draw_debrief_part(game, chosen);
        if (debrief_first) {
            ui::gap(16);
            draw_standings(game);
        }
        draw_final_lore(game);
        if (ui::cramped()) {
            ui::gap(16);
            draw_story(game, chosen);
            return chosen;
        }
        draw_last_map(game);
    }
    ui::same_line(24);
    const ui::Region region{"graph", {0, -spare}};
    draw_story(game, chosen);
    return chosen;
}

}  // namespace brawl::client
