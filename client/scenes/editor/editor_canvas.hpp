#pragma once

#include "client/map/backdrop.hpp"
#include "client/map/label_placer.hpp"
#include "client/scenes/editor/workbench.hpp"
#include "client/stage/context.hpp"

namespace brawl::client {

/// The map being edited: draws it, and places, moves and removes stars by pointer and keys.
class EditorCanvas {
public:
    EditorCanvas(Context& context, Workbench& bench) : context_{context}, bench_{bench} {}

    /// `window` is the part of the screen that the panels leave free.
    void frame(Rect window);
    void select(std::size_t star);

private:
    std::optional<std::size_t> star_under_pointer() const;
    void follow_pointer();
    void follow_keys();
    void add_star(Vec squares);
    void remove_star(std::size_t star);
    void draw_guides() const;
    void draw_links() const;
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
};

}  // namespace brawl::client
