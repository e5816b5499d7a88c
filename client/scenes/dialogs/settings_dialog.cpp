#include <fmt/format.h>

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/dialogs/player_settings.hpp"
#include "client/scenes/parts/forms.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {
namespace {

class SettingsDialog final : public Dialog {
public:
    explicit SettingsDialog(Shell& shell) : context_{shell.context}, player_{shell} {}

    void frame() override {
        draw_pages();
        run_dialog(player_.dialog);
        run_dialog(confirmation_);
        done = done || player_.adopted;
    }

private:
    void draw_pages() {
        // The key being bound must not also work the dialog.
        if (binding_) bind_next_key();
        const ui::Modal modal{"settings", "Settings", {620, 620}};
        static const std::vector<std::string> pages{"General", "Keys", "Player"};
        ui::default_focus();
        ui::tabs("pages", page_, pages);
        if (page_ == 0) {
            draw_general();
        } else if (page_ == 1) {
            draw_keys();
        } else {
            player_.draw();
        }
        if (binding_) context_.commands.await_chord();
        done = modal.finished();
    }

    void draw_general() {
        const ui::Region region{"general"};
        Settings& settings = context_.settings;
        form_label("Your name", {}, 130);
        ui::text_field("name", settings.name, {.hint = default_player_name, .max_characters = wire::max_player_name});
        draw_display(settings);

        section("Sound");
        form_label(fmt::format("Effects {}%", settings.volume), {}, 130);
        if (ui::slider("volume", settings.volume, {.step = 5}, 0, ui::ink::accent, ui::control_height)) {
            context_.play(Sound::select);
        }
        form_label(fmt::format("Music {}%", settings.music_volume), "It follows peace and war. 0 turns it off.", 130);
        ui::slider("music", settings.music_volume, {.step = 5}, 0, ui::ink::accent, ui::control_height);
        ui::checkbox("Mute", settings.muted);

        section("Play");
        ui::checkbox("Show battles when a turn resolves", settings.show_battles);
        ui::checkbox("Let the rivals banter", settings.banter);
        if (ui::checkbox("Teach the game with one-line prompts", settings.prompts)) settings.prompts_done.clear();
        ui::tooltip("Switching this on starts the prompts from the beginning.");
    }

    static void draw_display(Settings& settings) {
        section("Display");
        form_label("Interface scale", {}, 130);
        std::vector<int> scales{automatic_scale};
        std::vector<std::string> labels{"To suit the screen"};
        for (int scale = min_interface_scale; scale <= max_interface_scale; ++scale) {
            // The settings file may hold a figure between the steps.
            if (scale % 25 != 0 && scale != settings.interface_scale) continue;
            scales.push_back(scale);
            labels.push_back(fmt::format("{}%", scale));
        }
        int chosen = static_cast<int>(std::ranges::find(scales, settings.interface_scale) - scales.begin());
        if (ui::dropdown("scale", chosen, labels)) settings.interface_scale = scales[chosen];
        if (const long shown = std::lround(ui::scale() * 100); shown < settings.interface_scale) {
            ui::paragraph(fmt::format("This window has room for {}%. A larger one gets the full scale.", shown),
                          ui::Font::small);
        }
        ui::checkbox("Full screen", settings.full_screen);
        ui::checkbox("Reduced motion", settings.reduced_motion);
    }

    static void section(std::string_view name) {
        ui::gap(10);
        ui::caption(name);
    }

    void draw_keys() {
        static constexpr std::array groups{"Everywhere",           "The map",   "Orders", "The game",
                                           "Replays and AI games", "Map editor"};
        {
            const ui::Region region{"keys", {0, -44}};
            for (std::size_t group = 0; group < groups.size(); ++group) {
                section(groups[group]);
                for (const CommandInfo& info : command_table) {
                    if (index(info.group) == group) draw_key(info);
                }
            }
        }
        if (ui::button("Restore the defaults", {.enabled = !context_.settings.keys.empty()})) {
            confirmation_ =
                confirm_dialog("Restore every key?", "The keys that you have chosen will be gone.", "Restore", [this] {
                    context_.commands.keymap = Keymap{};
                    context_.settings.keys.clear();
                });
        }
    }

    void draw_key(const CommandInfo& info) {
        const ui::Rect line = ui::reserve({-198, 28});
        ui::draw_text(ui::canvas(), line.at(ui::anchor::left), info.label, ui::Font::body, ui::ink::text,
                      ui::anchor::left);
        ui::same_line();
        const std::string keys = context_.commands.keymap.describe(info.command);
        const bool waiting = binding_ == info.command;
        const ui::Look look = waiting ? ui::Look::chosen : keys.empty() ? ui::Look::danger : ui::Look::normal;
        if (ui::button(waiting        ? "Press a key, or Esc"
                       : keys.empty() ? "No key"
                                      : keys,
                       {.look = look, .size = {186, 28}, .font = ui::Font::label, .id = info.name})) {
            binding_ = info.command;
        }
    }

    void bind_next_key() {
        const std::optional<Chord> chord = context_.commands.take_chord();
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) binding_.reset();
        if (!chord || !binding_) return;
        ui::swallow_key();
        const Command command = *std::exchange(binding_, std::nullopt);
        if (chord->key == sf::Keyboard::Escape) return;
        for (const Command loser : context_.commands.keymap.bind(command, *chord)) {
            context_.notify(fmt::format("{} no longer does “{}”", name_of(*chord), command_table[index(loser)].label),
                            ui::ink::warning);
        }
        context_.settings.keys = context_.commands.keymap.changes();
    }

    Context& context_;
    PlayerSettings player_;
    std::unique_ptr<Dialog> confirmation_;
    int page_ = 0;
    std::optional<Command> binding_;
};

}  // namespace

std::unique_ptr<Dialog> settings_dialog(Shell& shell) {
    return std::make_unique<SettingsDialog>(shell);
}

}  // namespace brawl::client
