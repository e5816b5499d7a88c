#pragma once

#include <fmt/format.h>

#include "client/map/line_thinner.hpp"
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

void draw_top_bar(GameScreen& game);
/// Whatever is selected, reaching at most to `bottom`. Gives the foot of its panel.
float draw_selection_panel(GameScreen& game, float left, float bottom);
void draw_star_details(GameScreen& game);
void draw_fleet_details(GameScreen& game);
void draw_sentry_details(GameScreen& game);
void draw_move_details(GameScreen& game);
/// These act on all of `stars`, which are the seat's own, and show settings that differ as mixed.
void draw_production_controls(GameScreen& game, const std::vector<StarId>& stars);
void draw_rally_controls(GameScreen& game, const std::vector<StarId>& stars);
void draw_development(GameScreen& game, StarId star);
/// Whether any optional system gives a star something to develop.
bool has_development(const Ruleset& rules);

/// Gives the foot of its panel.
float draw_seats_panel(const GameScreen& game, float top);
/// The same list, in the open panel.
void draw_seat_rows(const GameScreen& game, bool roomy);
void draw_order_list(GameScreen& game);
/// The lines to the star aimed at, and the card beside it.
void draw_aim_lines(GameScreen& game, const Prospect& prospect);
/// `height` is the card's as last drawn, which decides where it fits.
void draw_aim_card(GameScreen& game, const Prospect& prospect, float& height);
/// Orders, rally routes, threats, the selection and pings. Gives the labels that go with them.
MapNotes draw_plan_marks(GameScreen& game);
/// Threatened stars and fresh pings, for the minimap.
std::vector<Point> alert_places(const GameScreen& game);
/// The launch whose arrow passes this place.
std::optional<std::size_t> move_at(const GameScreen& game, Vec place);

/// It stands on `foot`, as a prompt does.
void draw_garrison_offer(GameScreen& game, const GarrisonAdvice& advice, float foot);
std::string garrison_terms(const GameScreen& game);

struct Prompt {
    /// Its name in the settings file.
    const char* name;
    bool applies;
    bool obeyed;
    std::string words;
};
/// Says whether there was one to show.
bool draw_prompt(GameScreen& game, float foot);

// The Council's pages and parts.
void draw_research_page(GameScreen& game);
void draw_market_page(GameScreen& game);
void draw_pact_controls(GameScreen& game, SeatId other);

}  // namespace brawl::client
