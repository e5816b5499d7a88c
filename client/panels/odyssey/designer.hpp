#pragma once

#include <map>

#include "client/panels/game_screen.hpp"
#include "client/session/odyssey/workshop.hpp"

namespace brawl::client {

/// The dialog in which ships are designed. What is on its bench stays there when it closes, and is no order until
/// built.
class Designer {
public:
    void frame(GameScreen& game);
    /// All the work that is not ordered. A new design has a number that no design can have.
    std::vector<DesignOrder> begun(const Ruleset& rules) const;
    void go_on_with(const GameScreen& game, const std::vector<DesignOrder>& begun);

private:
    void take_up(GameScreen& game);
    /// Work that has not been ordered is put aside, and comes back when its design is next taken up.
    void put_on_bench(const GameScreen& game, DesignOrder design);
    /// For a design whose first ship was finished while the player was still changing it.
    void carry_on_if_built(GameScreen& game);
    /// In the designer, undo and redo work on the bench, and not on the orders behind it.
    void follow_undo(GameScreen& game);
    void draw_list(GameScreen& game);
    void draw_bench(GameScreen& game);
    void draw_slots(const GameScreen& game, bool fixed);
    void draw_modules(const GameScreen& game);
    void draw_trials(GameScreen& game) const;
    void draw_order_button(GameScreen& game);
    /// The bench's design, with its name tidied.
    DesignOrder wanted() const;
    /// The design that the bench's number has under the draft; null for a new one.
    const Design* original(const GameScreen& game) const;

    std::optional<DesignOrder> bench_;
    /// What the bench's design was before the player changed it, and its number unless it was a new one.
    Blueprint taken_up_as_;
    std::optional<std::size_t> taken_up_from_;
    std::map<std::optional<std::size_t>, Blueprint> unordered_;
    /// The bench's design after each change since it was taken up, and the place of the present one.
    std::vector<Blueprint> steps_;
    std::size_t step_ = 0;
    Displaced<std::vector<CardId>> modules_;
    /// The seat's designs when the bench was last filled.
    std::vector<Blueprint> known_;
};

}  // namespace brawl::client
