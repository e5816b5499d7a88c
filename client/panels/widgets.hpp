#pragma once

#include "client/panels/game_screen.hpp"
#include "client/ui/controls.hpp"

// The controls that the game screen's panels are made of.
namespace brawl::client {

using ui::Font;
namespace ink = ui::ink;
namespace anchor = ui::anchor;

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
bool order_button(GameScreen& game, std::string_view label, float width, std::string_view tip,
                  const Draft::Change& change, ui::Look look = ui::Look::normal);
/// A muted name, with a control of `width` to follow at the right of the line.
void control_name(std::string_view name, float width, std::string_view tip, float indent = 0);
/// `ui::figure` with a tooltip.
void explained(std::string_view name, std::string_view value, std::string_view tip, Ink colour = ink::text);
/// A caption with a little more room above it.
void section(std::string_view heading);
/// One line for each type: its glyph, its name and how many.
void list_ships(const View& view, std::optional<SeatId> owner, const Ships& ships);
/// "3 attack and 2 defence dice, 2 hits. Costs 640 and 1 ton."
std::string ship_figures(const ShipType& type);
/// The width that keeps these words clear of the two buttons of a stepper of this size or wider.
float stepper_width(std::string_view widest, Vec least);
/// A stepper for each type in `pool`.
bool ship_steppers(const GameScreen& game, Ships& chosen, const Ships& pool);
/// All, Half and Enough. Gives the one that is pressed.
std::optional<Amount::Mode> amount_buttons(const GameScreen& game, std::optional<Amount::Mode> chosen);
/// The wait before launch and, where fleets can retreat, the losses that make them.
bool launch_steppers(const GameScreen& game, int& delay, int& retreat_percent);

/// A chance in large figures beside a heading, over a bar.
void chance_meter(std::string_view heading, std::optional<double> chance);

}  // namespace brawl::client
