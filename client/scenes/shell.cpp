#include "client/scenes/shell.hpp"

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/parts/sky.hpp"
#include "client/ui/frame.hpp"
#include "client/ui/typing.hpp"
#include "shared/game/look_alikes.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {

void run_dialog(std::unique_ptr<Dialog>& dialog) {
    if (!dialog) return;
    dialog->frame();
    if (dialog->done) dialog.reset();
}

Shell::Shell(Context& stage, Profile files, Keyring identities, StartServer start_server)
    : context{stage},
      profile{std::move(files)},
      keyring{std::move(identities)},
      known_servers{profile.servers_file()},
      own_servers{profile.data, std::move(start_server)},
      record{profile.record()},
      saved_settings_{context.settings},
      settings_watch_{profile.settings_file()} {}

Shell::~Shell() {
    save_changed_settings();
}

void Shell::go(PageMaker make) {
    next_page_ = std::move(make);
    ui::request_frame();
}

void Shell::quit() {
    wants_to_quit = own_servers.hosting() == nullptr && page_->cost_of_closing().empty();
    if (wants_to_quit) return;
    const auto question = [this] {
        const std::string cost = page_->cost_of_closing();
        if (own_servers.hosting() == nullptr) return question_about("Quit now?", cost, "Quit");
        return Question{"Quit while hosting?", cost_of_not_hosting + (cost.empty() ? "" : " " + cost), "Quit"};
    };
    quit_question_ = confirm_dialog(question, [this] { wants_to_quit = true; });
}

void Shell::show(std::unique_ptr<Dialog> dialog) {
    dialog_ = std::move(dialog);
    ui::request_frame();
}

std::string Shell::player_name() const {
    return clean_name(context.settings.name, wire::max_player_name, "A name")
        .value_or(std::string(default_player_name));
}

wire::ConnectionOptions Shell::options_for(const wire::Invite& invite, const std::string& manager_key) const {
    return {.invite = invite,
            .identity = manager_key.empty() ? keyring.for_server(invite.fingerprint) : keyring.for_own_servers(),
            .name = player_name(),
            .manager_key = manager_key,
            .name_is_default = keyword(context.settings.name).empty(),
            .discord_id = parse_discord_id(context.settings.discord_id).value_or(0)};
}

void Shell::draw_sky(float brightness) {
    if (!sky_) sky_ = std::make_unique<Sky>();
    sky_->draw(brightness);
}

bool Shell::poll() {
    if (!page_) return false;
    const bool new_settings = follow_saved_settings();
    const bool news = page_->poll() || new_settings;
    OwnServer* hosted = own_servers.hosting();
    if (hosted == nullptr) return news;
    lan::Listing listing = page_->listing();
    listing.host_name = player_name();
    return hosted->poll(context.settings.public_host, listing) || news;
}

void Shell::frame() {
    while (next_page_) {
        page_.reset();
        page_ = std::exchange(next_page_, nullptr)(*this);
    }
    page_->frame();

    Overlay wanted = std::exchange(context.wanted_overlay, Overlay::none);
    if (!dialog_ && context.commands.pressed(Command::help)) wanted = Overlay::help;
    if (wanted == Overlay::settings) dialog_ = settings_dialog(*this);
    if (wanted == Overlay::help) dialog_ = help_dialog(context, page_->rules());
    run_dialog(dialog_);
    askers_.frame(context, own_servers.hosting());
    if (std::exchange(context.close_wanted, false)) quit();
    run_dialog(quit_question_);
    if (!ImGui::IsAnyItemActive() && !is_in_mid_name()) save_changed_settings();
}

bool Shell::is_in_mid_name() {
    constexpr double seconds_of_a_pause = 0.6;
    if (std::exchange(name_seen_, context.settings.name) != context.settings.name) name_changed_at_ = ui::now();
    const double wait = name_changed_at_ + seconds_of_a_pause - ui::now();
    if (wait <= 0 || !ui::is_being_typed(context.settings.name)) return false;
    ui::request_frame_in(wait);
    return true;
}

bool Shell::follow_saved_settings() {
    if (!settings_watch_.changed()) return false;
    auto [saved, faults] = load_settings(profile);
    // Each window keeps its own shape.
    saved.full_screen = saved_settings_.full_screen;
    // A file with faults may be half edited.
    if (!faults.empty() || saved == saved_settings_) return false;
    context.settings = with_changes(saved, saved_settings_, context.settings);
    context.commands.keymap = Keymap{context.settings.keys};
    saved_settings_ = std::move(saved);
    return true;
}

void Shell::save_changed_settings() {
    if (saved_settings_ == context.settings) return;
    const Settings before = std::exchange(saved_settings_, context.settings);
    if (const auto saved = save_settings(profile, before, saved_settings_); !saved) {
        context.complain(saved.error());
    }
}

}  // namespace brawl::client
