#include "client/scenes/parts/forms.hpp"
#include "client/scenes/reach/reach.hpp"
#include "client/session/words/wording.hpp"

namespace brawl::client {
namespace {

class HostDialog final : public Dialog {
public:
    HostDialog(Shell& shell, std::function<void()> then) : shell_{shell}, then_{std::move(then)} {}

    void frame() override {
        const ui::Modal modal{"host", "Where are your friends?", {600, 0}};
        const ui::Vec size{ui::share_of_room(2), 76};
        ui::default_focus();
        if (ui::button("On this network",
                       {.size = size, .font = ui::Font::heading, .detail = "The same Wi-Fi, cable or VPN"})) {
            host(false);
        }
        ui::same_line();
        if (ui::button("On the internet",
                       {.size = size, .font = ui::Font::heading, .detail = "Anywhere, this network too"})) {
            host(true);
        }
        ui::paragraph(
            "For the internet, the game asks your router to open a port, and closes it when you stop hosting. Either "
            "way, only those whom you invite or let in can join.",
            ui::Font::small);
        done = done || modal.dismissed();
    }

private:
    void host(bool on_internet) {
        done = true;
        const auto server = shell_.own_servers.open(Home::hosted);
        if (!server) return shell_.context.complain(capitalised(server.error()));
        (*server)->on_internet = on_internet;
        then_();
    }

    Shell& shell_;
    std::function<void()> then_;
};

}  // namespace

std::unique_ptr<Dialog> host_dialog(Shell& shell, std::function<void()> then) {
    return std::make_unique<HostDialog>(shell, std::move(then));
}

}  // namespace brawl::client
