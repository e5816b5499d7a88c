#pragma once

#include "client/map/backdrop.hpp"
#include "client/map/label_placer.hpp"
#include "client/scenes/editor/workbench.hpp"
#include "client/stage/context.hpp"

namespace brawl::client {

/// The map being edited: draws it, and places, moves and removes stars and nebulae by pointer and keys.
class EditorCanvas {
public:
    EditorCanvas(Context& context, Workbench& bench) : context_{context}, bench_{bench} {}

    /// `window` is the part of the screen that the panels leave free.
    void frame(Rect window);
    void select(std::size_t star);

private:
    /// In the present layer.
    std::optional<std::size_t> item_under_pointer() const;
    bool pointer_on_rim() const;
    void choose(std::size_t item);
    void follow_pointer();
    void follow_keys();
    void add_item(Vec squares);
    void remove_item(std::size_t item);
    void draw_guides() const;
    void draw_links() const;
    void draw_nebulae() const;
    void draw_stars();
    void draw_ghosts() const;

    Context& context_;
    Workbench& bench_;
    Camera camera_;
    Backdrop backdrop_;
    LabelPlacer labels_;
    /// The outline that the camera was last fitted to.
    std::optional<Outline> fitted_;
    bool dragging_ = false;
    /// The drag is on a nebula's rim.
    bool sizing_ = false;
    /// From the pointer to the middle of what it drags, in squares.
    Vec grip_;
};

}  // namespace brawl::client
