#include "client/ui/control_list.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "client/ui/focus.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client::ui {
namespace {

struct ListEntry {
    std::string_view state;
    Vec place;
    std::string name;
    std::string words;
    /// Nothing for text, which a dialog dims but does not hide.
    std::optional<int> layer;
};

std::optional<std::vector<ListEntry>>& list_entries() {
    static std::optional<std::vector<ListEntry>> entries;
    return entries;
}

std::string as_cell(std::string words) {
    std::ranges::replace_if(words, [](unsigned char letter) { return letter < ' '; }, ' ');
    return words;
}

}  // namespace

void list_control(std::string_view name, Rect box, Listed kind, std::string_view words) {
    if (!list_entries()) return;
    const ImGuiWindow* panel = ImGui::GetCurrentWindowRead();
    if (panel->Hidden || !panel->ClipRect.Contains(box.centre())) return;
    const bool text = kind == Listed::text;
    const bool hovered = ImGui::GetCurrentContext()->HoveredWindow == panel && box.contains(ImGui::GetMousePos());
    const std::string_view state = text                       ? "text"
                                   : kind == Listed::disabled ? "disabled"
                                   : hovered                  ? "hovered"
                                                              : "enabled";
    list_entries()->push_back({state, box.centre(), std::string{name}, std::string{words},
                               text ? std::nullopt : std::optional{current_layer()}});
}

void list_banner(std::string_view words, Rect box) {
    if (list_entries()) list_entries()->push_back({"text", box.centre(), "banner", std::string{words}});
}

void start_control_list() {
    list_entries().emplace();
}

std::string take_control_list() {
    if (!list_entries()) return {};
    std::vector<ListEntry>& entries = *list_entries();
    if (ImGui::IsMousePosValid()) entries.push_back({"text", ImGui::GetMousePos(), "pointer"});
    std::string lines;
    for (const ListEntry& entry : entries) {
        if (entry.layer && *entry.layer != top_layer()) continue;
        lines += fmt::format("{}\t{:.0f}\t{:.0f}\t{}\t{}\n", entry.state, entry.place.x * scale(),
                             entry.place.y * scale(), as_cell(entry.name), as_cell(entry.words));
    }
    entries.clear();
    return lines;
}

}  // namespace brawl::client::ui
