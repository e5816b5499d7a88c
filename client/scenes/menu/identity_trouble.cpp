#include "client/scenes/menu/identity_trouble.hpp"

#include "client/scenes/dialogs/dialogs.hpp"
#include "client/scenes/parts/forms.hpp"
#include "client/scenes/parts/sky.hpp"

namespace brawl::client {
namespace {

class IdentityTrouble final : public Scene {
public:
    IdentityTrouble(Context& context, const Profile& profile, Result<Keyring>& keyring)
        : context_{context}, profile_{profile}, keyring_{keyring} {}

    void frame() override {
        if (keyring_) return;
        sky_.draw(0.4F);
        draw_choices();
        run_dialog(confirmation_);
    }

    std::string title() const override { return "Damaged identity"; }

private:
    void draw_choices() {
        const ui::Panel panel{
            "identity",
            {.at = ui::screen().centre(), .pivot = ui::anchor::centre, .size = {560, 0}, .padding = {24, 20}}};
        ui::text("Your identity cannot be read", ui::Font::heading);
        ui::paragraph(keyring_.error(), ui::Font::body, ui::ink::text);
        ui::paragraph(
            "If you have a player code, go on with a new identity and use the code under Settings, Player. Without "
            "one, a server’s host can hand your seats to the new identity.");
        ui::gap(8);
        const ui::Vec size{ui::share_of_room(3), 38};
        if (ui::button("Quit", {.size = size})) context_.close_wanted = true;
        ui::same_line();
        if (ui::button("New identity…", {.size = size})) {
            confirmation_ = confirm_dialog(
                "Go on with a new identity?",
                "It has no seat in your games so far. The damaged file is kept, with “.damaged” added to its name.",
                "Go on", [this] { start_anew(); });
        }
        ui::same_line();
        ui::default_focus();
        if (!ui::button("Try again", {.look = ui::Look::primary, .size = size})) return;
        keyring_ = Keyring::open(profile_);
        if (!keyring_) context_.complain("It still cannot be read.");
    }

    void start_anew() {
        if (const Result<> moved = Keyring::set_damaged_file_aside(profile_); !moved) context_.complain(moved.error());
        keyring_ = Keyring::open(profile_);
    }

    Context& context_;
    const Profile& profile_;
    Result<Keyring>& keyring_;
    Sky sky_;
    std::unique_ptr<Dialog> confirmation_;
};

}  // namespace

std::optional<Keyring> open_keyring(Window& window, const Profile& profile, const std::function<bool()>& stopping) {
    Result<Keyring> keyring = Keyring::open(profile);
    if (!keyring) {
        IdentityTrouble scene{window.context(), profile, keyring};
        window.run(scene, [&] {
            if (keyring || window.context().close_wanted || stopping()) window.close();
            return false;
        });
    }
    return keyring ? std::optional{std::move(*keyring)} : std::nullopt;
}

}  // namespace brawl::client
