#pragma once

#include <imgui.h>

// The differences between ImGui 1.86 and 1.90.
namespace brawl::client::ui {

#if IMGUI_VERSION_NUM >= 19000
inline constexpr int always_padded_child = ImGuiChildFlags_AlwaysUseWindowPadding;
inline constexpr int always_padded_window = 0;

inline void set_up_imgui_keys() {
    // The bridge already gives each change of a key or button a frame of its own.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
}
inline void feed_modifiers(bool control, bool shift, bool alt) {
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
}
#else
inline constexpr bool always_padded_child = false;
inline constexpr int always_padded_window = ImGuiWindowFlags_AlwaysUseWindowPadding;

inline void set_up_imgui_keys() {}
inline void feed_modifiers(bool control, bool shift, bool alt) {
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = control;
    io.KeyShift = shift;
    io.KeyAlt = alt;
}
#endif

}  // namespace brawl::client::ui
