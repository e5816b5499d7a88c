#pragma once

#include "client/ui/theme.hpp"

// The frame being drawn, and when the next is due. Input and news from the server bring a frame by themselves.
namespace brawl::client::ui {

/// The window in points: at least `smallest_screen`.
Rect screen();
inline const Vec smallest_screen{680, 380};
/// Whether the window has too few points for the usual columns, as at a large scale on a small screen.
bool cramped();
/// Pixels to a point.
float scale();

/// Seconds since the program began, fixed for the frame.
double now();
/// Seconds since the frame before, at most a tenth, so that motion which begins after a rest does not jump.
float frame_seconds();

/// The earliest that this frame's input can have been made, on the clock of `now`. Events carry no time of their own.
double input_time();

/// Call in every frame of an animation.
void request_frame();
void request_frame_in(double seconds);

/// True for the one frame in which the window loses the keyboard. The buttons of the pointer come up in that frame
/// though the player has not let go, so a drag must be called off.
bool window_lost_focus();

bool reduced_motion();
/// The clock of ambient motion, such as marching dashes. It asks for frames while it runs, and stands still
/// with reduced motion, in an unfocused window, and after 10 s without input or news.
double ambient_time();

/// The state behind these functions. Only the program's frame loop and the bridge set it.
struct FrameClock {
    double now = 0;
    float step = 0;
    double input_at = 0;
    double ambient = 0;
    bool ambient_runs = false;
    bool reduced_motion = false;
    bool lost_focus = false;
    /// When the next frame is wanted.
    double due = 0;
};
FrameClock& frame_clock();

}  // namespace brawl::client::ui
