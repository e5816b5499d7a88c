#include "client/ui/press_judge.hpp"

#include <algorithm>
#include <array>

#include "client/ui/frame.hpp"

namespace brawl::client::ui {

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
    press_judge().of_page_ = press_judge().memory_of(screen(), 0, seconds);
}

void PressJudge::begin_frame() {
    drawn_before_.swap(drawn_);
    drawn_.clear();
    dropped = false;
    // A click on the map may open a panel under the rest of a double click.
    constexpr double seconds_of_a_double_click = 0.45;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::GetIO().WantCaptureMouse) {
        remember_pointer(0, seconds_of_a_double_click);
    }
}

void PressJudge::see_control(ImGuiID id, Rect box, int layer, bool steps) {
    constexpr double seconds_between_steps = 1;
    drawn_.push_back({id, box});
    if (!ImGui::IsItemActivated()) return;
    dropped = strayed_ = is_unforeseen(id, ImGui::GetMousePos(), layer);
    if (!strayed_) remember_pointer(layer, steps ? seconds_between_steps : 0);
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

PressJudge::Memory PressJudge::memory_of(Rect area, int layer, double seconds) const {
    return {area, layer, drawn_before_, now() + seconds};
}

void PressJudge::remember_pointer(int layer, double seconds) {
    constexpr float slip = 6;
    const Vec place = ImGui::GetMousePos();
    of_last_click_ = seconds > 0 ? memory_of(Rect{place, place}.grown(slip), layer, seconds) : Memory{};
}

bool PressJudge::is_unforeseen(ImGuiID id, Vec place, int layer) const {
    const auto was_there = [&](const Placed& control) { return control.id == id && control.box.contains(place); };
    return std::ranges::any_of(std::array{&of_page_, &of_last_click_}, [&](const Memory* memory) {
        const double wait = memory->until - input_time();
        if (wait <= 0 || layer != memory->layer || !memory->area.contains(place)) return false;
        request_frame_in(wait);
        return std::ranges::none_of(memory->controls, was_there);
    });
}

}  // namespace brawl::client::ui
