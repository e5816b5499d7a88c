#pragma once

#include <fmt/format.h>

#include "client/panels/widgets.hpp"
#include "client/ui/frame.hpp"

// The parts of the game screen that keep no state of their own, and the measures that they share.
namespace brawl::client {

inline constexpr float top_bar_height = 52;
inline constexpr float screen_margin = 14;
inline constexpr float left_column_width = 284;
inline constexpr float column_top = top_bar_height + screen_margin;

/// On a cramped screen it holds the left column's panel too.
inline float right_column_width() {
    return ui::cramped() ? left_column_width : 268;
}

void draw_top_bar(Board& board);
/// Whatever is selected, reaching at most to `bottom`. Gives the foot of its panel.
float draw_selection_panel(Board& board, float left, float bottom);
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
float draw_seats_panel(const Board& board);
/// The same list, in the open panel.
void draw_seat_rows(const Board& board, bool roomy);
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
std::vector<BoardDialog> council_pages(const Ruleset& rules);
void draw_council(Board& board);
void draw_research_page(Board& board);
void draw_market_page(Board& board);
void draw_pacts_page(Board& board);

}  // namespace brawl::client
