#include "client/panels/chat_field.hpp"

#include "client/ui/controls.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {

bool chat_field(ChatInput& chat, std::string_view hint) {
    if (chat.wants_keyboard) ui::take_focus();
    const ui::Edit edit =
        ui::text_field("say", chat.text, {.hint = hint, .max_characters = wire::max_chat, .takes_more_lines = true});
    // A list that is closing takes the keyboard back in the first frame, so the field asks in the second too.
    const bool settled = std::exchange(chat.typing, edit.typing) && edit.typing;
    if (settled || edit.entered) chat.wants_keyboard = false;
    return edit.entered;
}

}  // namespace brawl::client
