#pragma once

#include <optional>
#include <span>

#include "client/input/commands.hpp"
#include "client/map/vectors.hpp"

namespace brawl::client {

/// Which part of the galaxy is on screen. The galaxy is measured in squares and the screen in points.
class Camera {
public:
    /// Call each frame. `extent` is the far corner of all that there is to see. `window` is the part of the screen that
    /// panels leave free, and the camera's centre is its middle.
    void update(Point extent, Rect window);

    Vec to_screen(Vec squares) const;
    Vec to_screen(Point place) const { return to_screen(in_squares(place)); }
    Vec to_squares(Vec on_screen) const { return centre_ + (on_screen - window_.centre()) * (1 / zoom_); }
    /// Points to a square.
    float zoom() const { return zoom_; }
    /// The place that it is centred on or is gliding to, were it not making way for a panel.
    Vec goal() const { return resting_.value_or(goal_centre_); }
    /// Where a place is on screen when the camera is at its `goal`.
    Vec at_goal(Vec squares) const { return window_.centre() + (squares - goal()) * goal_zoom_; }
    Rect window() const { return window_; }

    void pan(Vec points);
    /// What is under `fixed` stays there.
    void zoom_by(float factor, Vec fixed);
    /// These glide; `settle` ends the glide at once.
    void look_at(Vec squares, Vec offset_on_screen = {});
    void fit(Rect squares, float least_zoom = 0, float most_zoom = closest_fit);
    /// Into this part of the screen instead of the window.
    void fit_into(Rect squares, Rect room);
    /// Moves only as far as it must to bring the place into the window.
    void reveal(Vec squares);
    /// Slides the map up to bring these places from under a panel at the foot, but none out of the window's top.
    void make_way(Rect panel, std::span<const Vec> squares);
    /// Undoes that, unless the camera has been moved since.
    void slide_back();
    bool making_way() const { return resting_.has_value(); }
    void settle();

private:
    static constexpr float closest_fit = 30;

    Vec kept_inside(Vec squares) const;

    Rect window_{{0, 0}, {1, 1}};
    Vec galaxy_{60, 60};
    Vec centre_;
    Vec goal_centre_;
    float zoom_ = 20;
    float goal_zoom_ = 20;
    /// The place on screen that a zoom keeps still.
    std::optional<Vec> fixed_;
    /// Where it was before it made way.
    std::optional<Vec> resting_;
};

/// Wheel zoom at the pointer, the pan and zoom keys, and dragging with the middle or right button, or the left if
/// allowed.
void steer(Camera& camera, Commands& commands, bool left_button_pans);

/// Whether this button came up now over the map, close to where it went down.
bool clicked_map(ImGuiMouseButton button);

}  // namespace brawl::client
