#pragma once

#include "client/map/battle_overlay.hpp"
#include "client/session/planning/aim.hpp"
#include "client/session/planning/planner.hpp"

namespace brawl::client {

/// At most one kind of thing is selected. Several stars are all the seat's own.
struct Selection {
    std::vector<StarId> stars;
    /// As last seen, so that its panel can say what became of it.
    std::optional<FleetView> fleet;
    std::optional<SentryId> sentry;
    /// A place in `Planner::moves`.
    std::optional<std::size_t> move;
    /// Stars are being added by keyboard, so the cursor moves without taking the selection along.
    bool gathering = false;

    bool empty() const { return stars.empty() && !fleet && !sentry && !move; }
};

/// What the next click on the map, or the confirm key, does.
enum class Tool : std::uint8_t { select, send, rally, sentry, ping };

enum class BoardDialog : std::uint8_t { none, empire, research, market, pacts };

/// What the map and all the panels of the game scene share.
struct Board {
    Board(Context& stage, Match& game);

    const View& view() const { return planner.view(); }
    const Ruleset& rules() const { return *view().rules; }
    const Orders& orders() const { return planner.orders(); }
    bool owns(StarId star) const { return planner.can_order() && view().empire.holdings.contains(star); }
    /// The selected stars, if the seat can give them orders.
    std::vector<StarId> sources() const;
    std::string name_of(std::optional<SeatId> seat) const { return seat_label(view(), names, seat); }
    /// The command's first key, and words with that key after them.
    std::string key(Command command) const { return context.commands.keymap.hint(command); }
    std::string with_key(std::string_view words, Command command) const;

    /// Changes the draft, or tells the player why not. Changes that name a gesture undo as one, and are silent.
    bool order(const Draft::Change& change, std::string_view gesture = {});
    void undo();
    void redo();
    /// Sends the selected stars' ships there, as soon as their number is settled.
    void send_to(StarId target);
    void rally_at(StarId target);
    /// Makes this the empire's rally point, or clears it if it is.
    void toggle_empire_rally(StarId star);
    void place_sentry(Point place);
    void ping(Point place);
    /// Adds or takes away ships, in the proportions of those that are free.
    void change_amount(int ships);

    void select(Selection wanted);
    void select_star(StarId star) { select({.stars = {star}}); }
    /// Adds one of the seat's stars to the selection, or takes it out.
    void toggle_star(StarId star);
    /// Selects a star and brings it into sight.
    void go_to(StarId star);
    void take_tool(Tool wanted);

    Context& context;
    Match& match;
    Planner planner;
    OddsCache odds_cache;
    StarMap map;
    BattleOverlay battles;
    SeatNames names;

    Selection selection;
    Tool tool = Tool::select;
    BoardDialog dialog = BoardDialog::none;
    /// Whether Tab, the arrows, Enter and Space work the panels.
    bool in_panels = false;
    /// The star that the arrow keys are on, and the place where they have put a sentry.
    std::optional<StarId> cursor;
    Vec cursor_place;
    /// Whether the keys moved more lately than the pointer.
    bool by_keys = false;

    Sending sending;
    /// What sending to the star aimed at would do, in this frame.
    std::optional<Prospect> prospect;
    /// As last drawn, which decides where the card fits.
    float aim_card_height = 180;
    /// A target that waits for "enough" to be worked out.
    std::optional<StarId> pending_target;
    /// Who hears chat and sees pings.
    ChatLine addressee;
};

}  // namespace brawl::client
