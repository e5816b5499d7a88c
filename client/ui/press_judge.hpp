#pragma once

#include <vector>

#include "client/ui/theme.hpp"

// Which presses were meant for what was on the screen a moment before, and so must do nothing.
namespace brawl::client::ui {

/// Passes on the press of a control such as Undo, for which both clicks of a double click count.
bool stepping(bool pressed);
/// For when the screen changes under the player's hand: no control that acts once can be pressed for this long.
void ignore_presses_for(double seconds);
/// For a dialog that opens while the player may be tapping Enter to pass turns.
void ignore_enter_until_a_pause();
/// For when controls may appear or move under a pointer that is about to click something else. It happens by itself
/// unless the player has only just pressed something.
void ignore_clicks_on_new_controls_for(double seconds);

/// The state behind these functions, for the toolkit and the frame loop alone.
class PressJudge {
public:
    void begin_frame();
    void end_frame(int top_layer);
    /// For a key or the wheel, after which the screen is expected to change.
    void note_input();
    /// Call for the last ImGui item. `steps` marks a stepper or a slider, whose click more are likely to follow.
    void see_control(ImGuiID id, Rect box, int layer, bool steps);
    /// Whether a click in the middle of the control would count now.
    bool takes_clicks(ImGuiID id, Rect box) const { return !is_unforeseen(id, box.centre()); }
    /// Whether the button is, or last was, down for a click that was meant for what lay there before.
    bool strayed() const { return strayed_; }
    /// For a control that acts once.
    bool counts_press();
    bool counts_enter();

    /// The last click, Enter or Space did something that acts once, so the rest of a double press must fall on nothing.
    bool spent = false;
    /// A press has not counted in this frame.
    bool dropped = false;

private:
    friend void ignore_presses_for(double seconds);
    friend void ignore_enter_until_a_pause();
    friend void ignore_clicks_on_new_controls_for(double seconds);

    struct Placed {
        ImGuiID id;
        Rect box;
        int layer = 0;

        bool operator==(const Placed& other) const { return id == other.id && box.contains(other.box.centre()); }
    };
    /// For a while, a click in this area counts only on a control that was already under it.
    struct Memory {
        Rect area;
        std::vector<Placed> controls;
        double until = 0;
    };

    /// The id is 0 for a click on no control: on the map, or beside a dialog.
    void remember_click(ImGuiID id, double seconds);
    bool is_unforeseen(ImGuiID id, Vec place) const;

    std::vector<Placed> drawn_;
    /// Those of the last frame that no dialog or list covered.
    std::vector<Placed> drawn_before_;
    Memory of_screen_;
    Memory of_last_click_;
    double input_at_ = 0;
    double presses_count_from_ = 0;
    double enter_counts_from_ = 0;
    bool strayed_ = false;
    bool click_judged_ = false;
};
PressJudge& press_judge();

}  // namespace brawl::client::ui
