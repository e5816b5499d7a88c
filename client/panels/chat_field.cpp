#include "client/panels/chat_field.hpp"

#include <utility>

#include "client/ui/controls.hpp"
#include "client/ui/frame.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {

bool chat_field(ChatInput& chat, std::string_view hint) {
    using enum ChatInput::Keyboard;
    // A list that is closing in this frame would take the keyboard straight back, and a held button would lose its
    // click.
    const bool may_take = ui::top_layer() == ui::current_layer() && !ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (chat.keyboard == wanted && may_take) ui::take_focus();
    const ui::Edit edit =
        ui::text_field("say", chat.text, {.hint = hint, .max_characters = wire::max_chat, .takes_more_lines = true});
    if (edit.typing || edit.entered || chat.keyboard == held) chat.keyboard = edit.typing ? held : elsewhere;
    return edit.entered;
}

void draw_chat_refusal(ChatInput& chat, const ChatLine& line) {
    if (line.refusal.empty()) return;
    const ui::Scope scope{std::to_string(line.token)};
    ui::paragraph("Not sent. " + line.refusal, ui::Font::small, ui::ink::danger);
    if (ui::button("Write it again", {.size = {ui::snug, 26}, .font = ui::Font::label})) chat.take_back(line);
}

void ChatFoot::draw(const MatchState& match, ChatInput& chat) {
    const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                         ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (clicked && chat.has_keyboard()) chat.want_keyboard();
    for (const ChatLine& line : match.unsent_chat) ui::quotation(line.text, ui::Font::small, ui::ink::faint);
    if (!match.unsent_chat.empty() && !match.connected) {
        ui::paragraph("This is sent when the connection is back.", ui::Font::small, ui::ink::warning);
    }
    const std::size_t lines = match.chat_count + match.unsent_chat.size();
    const float scrolled = ImGui::GetScrollY();
    const bool at_end = scrolled >= ImGui::GetScrollMaxY() - 2;
    // Only the player scrolls back from the end.
    if (scrolled < std::exchange(scrolled_, scrolled) && !at_end) follows_ = false;
    const bool news = std::exchange(lines_, lines) != lines;
    if (news || at_end || ImGui::IsWindowAppearing()) follows_ = true;
    if (!follows_) return;
    ImGui::SetScrollY(ImGui::GetCursorPosY());
    // The list's new height is known only a frame late.
    if (news || !at_end) ui::request_frame();
}

}  // namespace brawl::client
