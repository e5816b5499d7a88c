#pragma once

#include "client/map/star_painter.hpp"
#include "client/session/map_draft.hpp"

namespace brawl::client {

/// What the editor's canvas and panels share.
struct Workbench {
    MapDraft draft;
    /// Reach and fairness are judged by these.
    RulesetPtr rules;
    /// What the pointer and the keys work on.
    enum class Layer : std::uint8_t { stars, nebulae } layer = Layer::stars;
    /// In that layer's list.
    std::optional<std::size_t> selected;
    /// Of new nebulae.
    Length nebula_radius = 5 * one_square;
    /// Of new stars.
    Colour colour = Colour::white;
    std::vector<MapFault> faults;
    Fairness fairness;
    StarPainter suns;

    const Map& map() const { return draft.map(); }
    bool on_nebulae() const { return layer == Layer::nebulae; }
    std::optional<std::size_t> selected_star() const { return on_nebulae() ? std::nullopt : selected; }

    /// As a step of undo of its own.
    void replace(Map other) {
        selected.reset();
        draft.begin_step();
        draft.replace(std::move(other));
    }

    // These act on the present layer.
    std::size_t count() const { return on_nebulae() ? map().nebulae.size() : map().stars.size(); }
    Point place_of(std::size_t item) const {
        return on_nebulae() ? map().nebulae[item].centre : map().stars[item].position;
    }
    void add(Point place) {
        selected = on_nebulae() ? draft.add_nebula({place, nebula_radius}) : draft.add(place, colour);
    }
    void move(std::size_t item, Point place) {
        on_nebulae() ? draft.move_nebula(item, place) : draft.move(item, place);
    }
    void remove(std::size_t item) {
        on_nebulae() ? draft.remove_nebula(item) : draft.remove(item);
        selected.reset();
    }
    void resize_nebula(Length radius) {
        draft.resize_nebula(*selected, radius);
        nebula_radius = map().nebulae[*selected].radius;
    }
};

}  // namespace brawl::client
