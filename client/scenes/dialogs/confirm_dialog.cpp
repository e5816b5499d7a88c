#include "client/scenes/dialogs/dialogs.hpp"
#include "client/ui/controls.hpp"

namespace brawl::client {
namespace {

class ConfirmDialog final : public Dialog {
public:
    ConfirmDialog(std::string title, std::string words, std::string verb, std::function<void()> act)
        : title_{std::move(title)}, words_{std::move(words)}, verb_{std::move(verb)}, act_{std::move(act)} {}

    void frame() override {
        const ui::Modal modal{"confirm", title_, {420, 0}};
        ui::paragraph(words_);
        ui::gap(8);
        const ui::Vec size{ui::share_of_room(2), 38};
        ui::default_focus();
        done = ui::button("Cancel", {.size = size}) || modal.dismissed();
        ui::same_line();
        if (!ui::button(verb_, {.look = ui::Look::danger, .size = size})) return;
        act_();
        done = true;
    }

private:
    std::string title_;
    std::string words_;
    std::string verb_;
    std::function<void()> act_;
};

}  // namespace

std::unique_ptr<Dialog> confirm_dialog(std::string title, std::string words, std::string verb,
                                       std::function<void()> act) {
    return std::make_unique<ConfirmDialog>(std::move(title), std::move(words), std::move(verb), std::move(act));
}

}  // namespace brawl::client
