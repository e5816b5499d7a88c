#pragma once

#include <fmt/format.h>

#include "client/panels/board.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/frame.hpp"

// The parts of the game screen that keep no state of their own, and the measures that they share.
namespace brawl::client {

using ui::Font;
namespace ink = ui::ink;
namespace anchor = ui::anchor;

inline constexpr float top_bar_height = 52;
inline constexpr float screen_margin = 14;
inline constexpr float left_column_width = 284;
inline constexpr float right_column_width = 268;
inline constexpr float column_top = top_bar_height + screen_margin;

/// Green for a safe bet, amber for a gamble, red for a poor one.
inline Ink chance_ink(std::optional<double> chance) {
    if (!chance) return ink::muted;
    return *chance >= 0.8 ? ink::good : *chance >= 0.5 ? ink::warning : ink::danger;
}

/// A compact button. A width of 0 fills the line.
inline bool small_button(std::string_view label, float width, std::string_view tip, bool enabled = true,
                         ui::Look look = ui::Look::normal) {
    return ui::button(label, {.look = look, .size = {width, 28}, .enabled = enabled, .font = Font::label, .tip = tip});
}

/// A button for an order. While the order would be refused, the button is off and its tooltip says why.
bool order_button(Board& board, std::string_view label, float width, std::string_view tip, const Draft::Change& change,
                  ui::Look look = ui::Look::normal);
/// A muted name, with a control of `width` to follow at the right of the line.
void control_name(std::string_view name, float width, std::string_view tip, const ShipType* glyph = nullptr,
                  Ink glyph_ink = 0);
/// `ui::figure` with a tooltip.
void explained(std::string_view name, std::string_view value, std::string_view tip, Ink colour = ink::text);
/// A caption with a little more room above it.
void section(std::string_view heading);
/// One line for each type: its glyph, its name and how many.
void list_ships(const Ruleset& rules, const Ships& ships, Ink colour);
/// A stepper for each type in `pool`.
bool ship_steppers(const Board& board, Ships& chosen, const Ships& pool);
/// The wait before launch and, where fleets can retreat, the losses that make them.
bool launch_steppers(const Board& board, int& delay, int& retreat_percent);
/// The sliders that divide a shipyard's output.
bool split_sliders(const Ruleset& rules, Split& split);
/// A chance in large figures beside a heading, over a bar.
void chance_meter(std::string_view heading, std::optional<double> chance);

void draw_top_bar(Board& board);
/// Whatever is selected. Gives the foot of its panel.
float draw_selection_panel(Board& board);
void draw_star_details(Board& board);
void draw_fleet_details(Board& board);
void draw_sentry_details(Board& board);
void draw_move_details(Board& board);
/// These act on all of `stars`, which are the seat's own, and show the first one's settings.
void draw_production_controls(Board& board, const std::vector<StarId>& stars);
void draw_rally_controls(Board& board, const std::vector<StarId>& stars);
void draw_development(Board& board, StarId star);
/// Whether any optional system gives a star something to develop.
bool has_development(const Ruleset& rules);
void set_splits(Board& board, const std::vector<StarId>& stars, Split split);

/// Gives the foot of its panel.
float draw_seats(Board& board);
void draw_order_list(Board& board);
/// The line to the star aimed at, and the card beside it.
void draw_aim_lines(Board& board, const Prospect& prospect);
void draw_aim_card(Board& board, const Prospect& prospect);
/// Orders, rally routes, threats, the selection and pings. Gives the labels that go with them.
MapNotes draw_plan_marks(Board& board);
/// Threatened stars and fresh pings, for the minimap.
std::vector<Point> alert_places(const Board& board);
/// The launch whose arrow passes this place.
std::optional<std::size_t> move_at(const Board& board, Vec place);

/// Says whether the player put the offer off.
bool draw_garrison_offer(Board& board);
std::string garrison_terms(const Board& board);
/// Says whether there was one to show.
bool draw_prompt(Board& board);

/// Research, market and pacts: those that the ruleset has.
std::vector<Dialog> council_pages(const Ruleset& rules);
void draw_council(Board& board);
void draw_research_page(Board& board);
void draw_market_page(Board& board);
void draw_pacts_page(Board& board);

}  // namespace brawl::client
