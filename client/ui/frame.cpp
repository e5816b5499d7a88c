#include "client/ui/frame.hpp"

#include <algorithm>

namespace brawl::client::ui {

FrameClock& frame_clock() {
    static FrameClock clock;
    return clock;
}

Rect screen() {
    return {{0, 0}, ImGui::GetIO().DisplaySize};
}

bool cramped() {
    return screen().max.x < 960 || screen().max.y < 540;
}

float scale() {
    return ImGui::GetIO().DisplayFramebufferScale.x;
}

double now() {
    return frame_clock().now;
}

double input_time() {
    return frame_clock().input_at;
}

float frame_seconds() {
    return frame_clock().step;
}

void request_frame() {
    request_frame_in(0);
}

void request_frame_in(double seconds) {
    FrameClock& clock = frame_clock();
    clock.due = std::min(clock.due, clock.now + seconds);
}

bool window_lost_focus() {
    return frame_clock().lost_focus;
}

bool reduced_motion() {
    return frame_clock().reduced_motion;
}

double ambient_time() {
    if (frame_clock().ambient_runs) request_frame_in(1.0 / 30);
    return frame_clock().ambient;
}

}  // namespace brawl::client::ui
