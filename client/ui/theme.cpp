#include "client/ui/theme.hpp"

#include <algorithm>
#include <array>

namespace brawl::client::ui {

Ink faded(Ink ink, float opacity) {
    const auto alpha = static_cast<Ink>(static_cast<float>(ink >> IM_COL32_A_SHIFT) * std::clamp(opacity, 0.0F, 1.0F));
    return (ink & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

Ink mixed(Ink from, Ink to, float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    Ink result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const auto a = static_cast<float>(from >> shift & 255);
        const auto b = static_cast<float>(to >> shift & 255);
        result |= static_cast<Ink>(a + (b - a) * share) << shift;
    }
    return result;
}

Ink seat_ink(std::optional<SeatId> seat) {
    // Without red or green sight only lightness and blue against yellow are left, so the first six differ in those.
    static constexpr std::array<Ink, max_seats> inks{rgb(0x4fc3f7), rgb(0xfc951c), rgb(0xe94a98), rgb(0x7df5bc),
                                                     rgb(0xfff352), rgb(0x8f74ff), rgb(0xff6b5e), rgb(0xe6ebf5),
                                                     rgb(0x9ccc3c), rgb(0x5b8cff), rgb(0xd2a679), rgb(0x21b8b8),
                                                     rgb(0xffb8c6), rgb(0xc85cf5), rgb(0x3fb56f), rgb(0xc9a91e)};
    return seat ? inks[index(*seat) % inks.size()] : ink::neutral;
}

Ink star_ink(Colour colour) {
    static constexpr std::array inks{rgb(0xeef3ff), rgb(0xff8a80), rgb(0xb98cff), rgb(0xff9a62), rgb(0xffe26b)};
    return inks[index(colour)];
}

void apply_theme() {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {16, 14};
    style.WindowRounding = style.PopupRounding = 10;
    style.WindowMinSize = {8, 8};
    style.FramePadding = {10, 8};
    style.FrameRounding = 7;
    style.ItemSpacing = {8, 8};
    style.CellPadding = {6, 4};
    style.ScrollbarSize = 10;
    style.ScrollbarRounding = 5;
    // The renderer snaps textured corners to pixels, which suits glyphs but not lines.
    style.AntiAliasedLinesUseTex = false;
    style.CircleTessellationMaxError = 0.15F;

    const auto set = [&](ImGuiCol part, Ink colour) { style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour); };
    for (ImGuiCol part = 0; part < ImGuiCol_COUNT; ++part) set(part, 0);
    set(ImGuiCol_WindowBg, ink::panel);
    set(ImGuiCol_PopupBg, rgb(0x151e32));
    set(ImGuiCol_Border, ink::edge);
    set(ImGuiCol_ScrollbarGrab, rgb(0x34435f));
    set(ImGuiCol_ScrollbarGrabHovered, ink::faint);
    set(ImGuiCol_ScrollbarGrabActive, ink::muted);
    set(ImGuiCol_TableBorderLight, ink::edge);
    set(ImGuiCol_TableRowBgAlt, faded(ink::white, 0.025F));
}

}  // namespace brawl::client::ui
