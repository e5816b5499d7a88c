#pragma once

#include "client/control/controller.hpp"
#include "client/map/battle_overlay.hpp"

namespace brawl::client {

/// What each panel of the game screen is given: the controller, which it draws and calls, and the window's own parts.
struct GameScreen {
    Context& context;
    GameController control;
    StarMap map;
    BattleOverlay battles;
    /// That of the star last selected.
    std::optional<Planet> world;

    const MatchState& state() const { return control.state(); }
    const Planner& planner() const { return control.planner(); }
    const View& view() const { return control.view(); }
    const Ruleset& rules() const { return *view().rules; }
    const Orders& orders() const { return control.orders(); }
    const Selection& selection() const { return control.selection(); }
    const SeatNames& names() const { return control.names(); }
    std::string name_of(std::optional<SeatId> seat) const { return state().name_of(seat); }
    /// False for banter that the player has muted.
    bool hears(const ChatLine& line) const { return line.remark != Remark::banter || context.settings.banter; }
    /// The command's first key, and words with that key after them.
    std::string key(Command command) const { return context.commands.keymap.hint(command); }
    std::string with_key(std::string_view words, Command command) const {
        return key(command).empty() ? std::string(words) : std::string(words) + " (" + key(command) + ")";
    }
};

}  // namespace brawl::client
