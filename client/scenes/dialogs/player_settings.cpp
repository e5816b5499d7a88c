#include "client/scenes/dialogs/player_settings.hpp"

#include <fmt/format.h>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/pages.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/session/words/wording.hpp"
#include "shared/game/text.hpp"
#include "shared/os/folders.hpp"

namespace brawl::client {

void PlayerSettings::draw() {
    const ui::Region region{"player"};
    draw_discord_id();
    draw_giving();
    draw_taking();
    if (!offered_ || dialog) return;
    const PlayerCode code = *std::exchange(offered_, std::nullopt);
    dialog = confirm_dialog(code.name.empty() ? "Become this player here?" : fmt::format("Become {} here?", code.name),
                            plural(std::ssize(code.servers),
                                   "The code brings your seats on {} server. They take the place of any that this "
                                   "computer has there. Your other games stay.",
                                   "The code brings your seats on {} servers. They take the place of any that this "
                                   "computer has there. Your other games stay."),
                            "Use the code", [this, code] { adopt(code); });
}

void PlayerSettings::draw_discord_id() {
    ui::caption("Turn alerts");
    form_label("Discord id", {}, 130);
    ui::text_field("discord id", settings_.discord_id, {.hint = "None", .max_characters = 32});
    if (settings_.discord_id.empty() || parse_discord_id(settings_.discord_id)) {
        ui::paragraph(
            "If your host has set up alerts, they mention you from the next time that you join their server. In "
            "Discord, switch on Developer Mode, right-click your name and choose Copy User ID.",
            ui::Font::small);
    } else {
        ui::paragraph("That is not used: a Discord id is a number of 17 to 20 digits, not your user name.",
                      ui::Font::small, ui::ink::danger);
    }
}

std::string PlayerSettings::code_text() const {
    const OwnServer* hosted = shell_.own_servers.hosting();
    PlayerCode code = shell_.keyring.code(shell_.known_servers.invites(),
                                          hosted != nullptr ? std::optional{hosted->status.invite} : std::nullopt);
    code.name = settings_.name;
    code.discord_id = settings_.discord_id;
    return to_text(code);
}

void PlayerSettings::draw_giving() {
    ui::gap(10);
    ui::caption("Play on another computer too");
    ui::paragraph(
        "Your player code holds your identity, name and servers. Treat it as a password: whoever has it can "
        "play your seats, and it cannot be taken back.",
        ui::Font::small, ui::ink::warning);
    const ui::Vec size{ui::share_of_room(2), ui::control_height};
    if (ui::button("Copy my code", {.size = size})) {
        ui::copy_to_clipboard(code_text());
        shell_.context.notify("Copied. Paste it under Settings on your other computer, and nowhere else.",
                              ui::ink::good);
    }
    ui::same_line();
    if (!ui::button("Save it as a file", {.size = size})) return;
    const auto file =
        os::home_folder() / fmt::format("Interstellar Brawl player {}.txt", file_name_for(shell_.player_name()));
    const auto saved = save_file(
        file, fmt::format("Open this under Settings, Player. Keep it as secret as a password.\n\n{}\n", code_text()));
    if (!saved) return shell_.context.complain(saved.error());
    shell_.context.notify("Saved as " + file.string(), ui::ink::good);
}

void PlayerSettings::draw_taking() {
    ui::gap(10);
    ui::caption("Bring your games from another computer");
    const ui::Edit edit = ui::text_field(
        "player code", typed_,
        {.hint = "Paste its code", .width = -220, .max_characters = max_player_code_bytes, .secret = true});
    if (edit.changed) fault_.clear();
    ui::same_line();
    if (ui::button("Use it", {.size = {80, ui::control_height}, .enabled = !typed_.empty()}) || edit.entered) {
        const Result<> read = read_code(typed_);
        fault_ = read ? "" : read.error();
    }
    ui::same_line();
    if (ui::button("Open a file…", {.size = {0, ui::control_height}})) {
        dialog = file_dialog({.title = "Open a player’s file",
                              .folder = os::home_folder(),
                              .ending = ".txt",
                              .when_empty = "No text files here. Save one under Settings on your other computer.",
                              .open = [this](const std::filesystem::path& file) {
                                  const auto text = read_file(file, max_player_code_bytes);
                                  return text ? read_code(*text) : std::unexpected{text.error()};
                              }});
    }
    if (!fault_.empty()) ui::paragraph(fault_, ui::Font::small, ui::ink::danger);
}

Result<> PlayerSettings::read_code(std::string_view text) {
    auto code = parse_player_code(text);
    if (!code) return std::unexpected{code.error()};
    offered_ = std::move(*code);
    ui::request_frame();
    return {};
}

void PlayerSettings::adopt(const PlayerCode& code) {
    Result<> saved = shell_.keyring.adopt(code, shell_.known_servers.invites());
    for (auto server = code.servers.rbegin(); saved && server != code.servers.rend(); ++server) {
        saved = shell_.known_servers.remember(server->invite);
    }
    if (!saved) return shell_.context.complain(saved.error());
    if (!code.name.empty()) settings_.name = code.name;
    if (!code.discord_id.empty()) settings_.discord_id = code.discord_id;
    adopted = true;
    go_to_continue(shell_);
}

}  // namespace brawl::client
