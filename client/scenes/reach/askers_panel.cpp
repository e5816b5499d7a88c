#include "client/scenes/reach/askers_panel.hpp"

#include <span>

#include "client/scenes/parts/forms.hpp"
#include "client/scenes/reach/reach.hpp"

namespace brawl::client {
namespace {

constexpr std::size_t most_askers_shown = 3;

void draw_asker(lan::Hosting& controls, const lan::Asker& asker, bool readable) {
    const ui::Scope scope(asker.id);
    ui::text(ui::fitted(asker.name, ui::Font::strong, ui::room() - 200), ui::Font::strong);
    ui::same_line(4);
    ui::text(asker.admitted ? "has yet to confirm the code" : "asks to join", ui::Font::body, ui::ink::warning);
    ui::text(asker.code, ui::Font::title, ui::ink::accent);
    ui::align_right(208);
    const ui::Vec size{100, ui::control_height};
    if (ui::button("Refuse", {.size = size, .enabled = readable})) controls.answer(asker.id, false);
    ui::same_line();
    if (ui::button("Let in", {.look = ui::Look::primary, .size = size, .enabled = readable && !asker.admitted})) {
        controls.answer(asker.id, true);
    }
}

}  // namespace

void AskersPanel::frame(Context& context, const OwnServer* server) {
    if (server == nullptr || server->status.askers.empty()) return shown_.clear();
    const auto askers =
        std::span{server->status.askers}.first(std::min(server->status.askers.size(), most_askers_shown));
    std::vector<std::uint64_t> ids;
    for (const lan::Asker& asker : askers) ids.push_back(asker.id);
    if (ids != shown_) readable_at_ = ui::now() + seconds_to_read_code;
    if (shown_.empty() || ids.back() > shown_.back()) context.play(Sound::chat);
    shown_ = std::move(ids);
    const bool readable = ui::now() >= readable_at_;
    if (!readable) ui::request_frame_in(readable_at_ - ui::now());

    const ui::Panel panel{
        "askers",
        {.at = ui::screen().at(ui::anchor::bottom) - ui::Vec{0, 100}, .pivot = ui::anchor::bottom, .size = {420, 0}}};
    for (const lan::Asker& asker : askers) {
        draw_asker(*server->controls, asker, readable);
        ui::divider();
    }
    ui::paragraph("Let in only a friend whose screen shows the same code.", ui::Font::small);
}

}  // namespace brawl::client
