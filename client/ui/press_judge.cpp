#include "client/ui/press_judge.hpp"

#include <algorithm>
#include <utility>

#include "client/ui/frame.hpp"

namespace brawl::client::ui {
namespace {

/// Its first half may have opened a panel or closed a dialog, and so put another control under the second.
constexpr double seconds_of_a_slow_double_click = 0.55;

}  // namespace

PressJudge& press_judge() {
    static PressJudge judge;
    return judge;
}

bool stepping(bool pressed) {
    if (pressed) press_judge().spent = false;
    return pressed;
}

void ignore_presses_for(double seconds) {
    press_judge().presses_count_from_ = now() + seconds;
}

void ignore_enter_until_a_pause() {
    constexpr double seconds_of_a_pause = 0.9;
    press_judge().enter_counts_from_ = now() + seconds_of_a_pause;
}

void ignore_clicks_on_new_controls_for(double seconds) {
    press_judge().of_screen_ = {screen(), press_judge().drawn_before_, now() + seconds};
}

void PressJudge::begin_frame() {
    dropped = false;
    if (ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(ImGuiMouseButton_Left)) note_input();
}

void PressJudge::note_input() {
    input_at_ = now();
}

void PressJudge::end_frame(int top_layer) {
    constexpr double seconds_to_answer = 0.3;
    constexpr double seconds_to_notice = 0.6;
    std::erase_if(drawn_, [&](const Placed& control) { return control.layer != top_layer; });
    // What changes long after the player's last press is the doing of someone else.
    if (drawn_ != drawn_before_ && now() > input_at_ + seconds_to_answer && now() >= of_screen_.until) {
        ignore_clicks_on_new_controls_for(seconds_to_notice);
        request_frame();
    }
    drawn_before_ = std::exchange(drawn_, {});
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !std::exchange(click_judged_, false)) {
        remember_click(0, seconds_of_a_slow_double_click);
    }
}

void PressJudge::see_control(ImGuiID id, Rect box, int layer, bool steps) {
    constexpr double seconds_between_steps = 1;
    drawn_.push_back({id, box, layer});
    if (!ImGui::IsItemActivated()) return;
    click_judged_ = true;
    dropped = strayed_ = is_unforeseen(id, ImGui::GetMousePos());
    if (!strayed_) remember_click(id, steps ? seconds_between_steps : seconds_of_a_slow_double_click);
}

bool PressJudge::counts_press() {
    spent = true;
    dropped = input_time() < presses_count_from_;
    return !dropped;
}

bool PressJudge::counts_enter() {
    dropped = input_time() < enter_counts_from_;
    if (dropped) ignore_enter_until_a_pause();
    return !dropped;
}

void PressJudge::remember_click(ImGuiID id, double seconds) {
    constexpr float slip = 6;
    const Rect area = Rect{ImGui::GetMousePos(), ImGui::GetMousePos()}.grown(slip);
    of_last_click_ = {area, {{id, area}}, now() + seconds};
}

bool PressJudge::is_unforeseen(ImGuiID id, Vec place) const {
    const auto was_there = [&](const Placed& control) { return control.id == id && control.box.contains(place); };
    const auto objects = [&](const Memory& memory) {
        const double wait = memory.until - input_time();
        if (wait <= 0 || !memory.area.contains(place)) return false;
        request_frame_in(wait);
        return std::ranges::none_of(memory.controls, was_there);
    };
    return objects(of_last_click_) || objects(of_screen_);
}

}  // namespace brawl::client::ui
