#pragma once

#include <functional>

#include "client/ui/controls.hpp"
#include "client/ui/fonts.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/imgui_versions.hpp"
#include "client/ui/typing.hpp"

namespace brawl::client::ui {

/// Runs the toolkit with no window.
class Offscreen {
public:
    explicit Offscreen(std::function<void()> contents, bool navigates = true)
        : contents_{std::move(contents)}, navigates_{navigates} {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {1000, 600};
        set_up_imgui_keys();
        apply_theme();
        press(FocusKey::none);
    }
    ~Offscreen() {
        stop_typing();
        frame_clock() = {};
        press_judge() = {};
        ImGui::DestroyContext();
    }

    void press(FocusKey key) {
        do {
            refresh_fonts(1);
            ImGui::NewFrame();
            begin_focus(std::exchange(key, FocusKey::none), navigates_);
            {
                const Panel panel{"test", {.size = {400, 400}}};
                contents_();
            }
            end_focus();
            ImGui::EndFrame();
        } while (focus_settling());
    }

    void click(Vec place) {
        ImGui::GetIO().MousePos = place;
        for (const bool down : {false, true, false}) {
            ImGui::GetIO().MouseDown[0] = down;
            press(FocusKey::none);
        }
    }

private:
    std::function<void()> contents_;
    bool navigates_;
};

}  // namespace brawl::client::ui
