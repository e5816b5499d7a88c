#include "client/map/camera.hpp"

#include "client/ui/focus.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

constexpr float closest_zoom = 60;
/// A right click is often made in passing, and a slip must not turn its order into a pan.
float drag_threshold(ImGuiMouseButton button) {
    return button == ImGuiMouseButton_Right ? 24 : 5;
}
/// In points: room for a star's ring and its label.
constexpr float star_clearance = 45;

Vec whole_points(Vec place) {
    return {std::round(place.x), std::round(place.y)};
}

float fitting_zoom(Vec squares, Rect window) {
    const Vec room = window.grown(-star_clearance).size();
    return std::max(0.3F, std::min(room.x / std::max(squares.x, 1.0F), room.y / std::max(squares.y, 1.0F)));
}

}  // namespace

void Camera::update(Point extent, Rect window) {
    window_ = window;
    galaxy_ = in_squares(extent);
    const bool near = length_of(goal_centre_ - centre_) * zoom_ < 0.7F && std::abs(goal_zoom_ / zoom_ - 1) < 0.003F;
    if (near || ui::reduced_motion()) return settle();
    const float share = 1 - std::exp(-ui::frame_seconds() * (fixed_ ? 20.0F : 11.0F));
    // Blending the size of a point, not the zoom, keeps the fixed place exactly still.
    zoom_ = 1 / std::lerp(1 / zoom_, 1 / goal_zoom_, share);
    centre_ = between(centre_, goal_centre_, share);
    ui::request_frame();
}

Vec Camera::to_screen(Vec squares) const {
    // Text lies on whole points. Rounding the two parts apart keeps stars and labels in step while panning.
    return whole_points(window_.centre() - centre_ * zoom_) + whole_points(squares * zoom_);
}

void Camera::pan(Vec points) {
    const Vec moved = kept_inside(centre_ - points * (1 / zoom_));
    goal_centre_ = fixed_ ? goal_centre_ + moved - centre_ : moved;
    centre_ = moved;
    if (length_of(points) > 0) resting_.reset();
}

void Camera::zoom_by(float factor, Vec fixed) {
    const Vec held = to_squares(fixed);
    goal_zoom_ = std::clamp(goal_zoom_ * factor, std::min(fitting_zoom(galaxy_, window_) * 0.8F, 10.0F), closest_zoom);
    goal_centre_ = kept_inside(held - (fixed - window_.centre()) * (1 / goal_zoom_));
    fixed_ = fixed;
    resting_.reset();
}

void Camera::look_at(Vec squares, Vec offset_on_screen) {
    goal_centre_ = squares - offset_on_screen * (1 / goal_zoom_);
    fixed_.reset();
    resting_.reset();
}

void Camera::fit(Rect squares, float least_zoom, float most_zoom) {
    goal_zoom_ = std::clamp(fitting_zoom(squares.size(), window_), least_zoom, most_zoom);
    look_at(squares.centre());
}

void Camera::fit_into(Rect squares, Rect room) {
    goal_zoom_ = std::min(fitting_zoom(squares.size(), room), closest_fit);
    look_at(squares.centre(), room.centre() - window_.centre());
}

void Camera::reveal(Vec squares) {
    const Vec reach = window_.grown(-70).size() * (0.5F / goal_zoom_);
    const Vec wanted = clamped(goal_centre_, spanning(squares - reach, squares + reach));
    if (length_of(wanted - goal_centre_) > 0) look_at(wanted);
}

void Camera::make_way(Rect panel, std::span<const Vec> squares) {
    float depth = 0;
    float headroom = window_.size().y;
    for (const Vec place : squares) {
        const Vec at = at_goal(place);
        if (panel.grown(star_clearance).contains(at)) depth = std::max(depth, at.y - panel.min.y + star_clearance);
        if (window_.contains(at)) headroom = std::min(headroom, at.y - window_.min.y - star_clearance / 2);
    }
    const Vec rest = goal();
    look_at(rest, {0, -std::clamp(headroom, 0.0F, depth)});
    resting_ = rest;
    if (length_of(goal_centre_ - centre_) > 0) ui::request_frame();
}

void Camera::slide_back() {
    if (!resting_) return;
    look_at(*resting_);
    ui::request_frame();
}

void Camera::settle() {
    centre_ = goal_centre_;
    zoom_ = goal_zoom_;
    fixed_.reset();
}

Vec Camera::kept_inside(Vec squares) const {
    constexpr float slack = 12;
    return clamped(squares, Rect{{}, galaxy_}.grown(slack));
}

void steer(Camera& camera, Commands& commands, bool left_button_pans) {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ui::pointer_taken() && ImGui::IsMousePosValid()) {
        if (io.MouseWheel != 0) camera.zoom_by(std::pow(1.2F, io.MouseWheel), io.MousePos);
        const auto drags = [](ImGuiMouseButton button) {
            return ImGui::IsMouseDragging(button, drag_threshold(button));
        };
        const bool left = left_button_pans && drags(ImGuiMouseButton_Left);
        if (left || drags(ImGuiMouseButton_Middle) || drags(ImGuiMouseButton_Right)) camera.pan(io.MouseDelta);
    }
    if (commands.pressed(Command::zoom_in)) camera.zoom_by(1.3F, camera.window().centre());
    if (commands.pressed(Command::zoom_out)) camera.zoom_by(1 / 1.3F, camera.window().centre());
    const auto push = [&](Command command) { return commands.held(command) ? 1.0F : 0.0F; };
    const Vec way{push(Command::pan_left) - push(Command::pan_right), push(Command::pan_up) - push(Command::pan_down)};
    if (way.x == 0 && way.y == 0) return;
    camera.pan(way * (800 * ui::frame_seconds()));
    ui::request_frame();
}

bool clicked_map(ImGuiMouseButton button) {
    // A press that shut an open list was meant for that alone.
    return ImGui::IsMouseReleased(button) && ImGui::IsMousePosValid() && !ui::pointer_taken() &&
           !ImGui::GetIO().MouseDownOwned[button] &&
           ImGui::GetIO().MouseDragMaxDistanceSqr[button] < drag_threshold(button) * drag_threshold(button);
}

}  // namespace brawl::client
