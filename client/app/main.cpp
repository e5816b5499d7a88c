#include "client/stage/window.hpp"
#include "client/ui/controls.hpp"
#include "client/ui/frame.hpp"

namespace brawl::client {
namespace {

struct Title : Scene {
    void frame() override {
        ui::draw_text(ui::background(), ui::screen().centre(), "INTERSTELLAR BRAWL", ui::Font::logo, ui::ink::text,
                      ui::anchor::centre);
    }
};

}  // namespace
}  // namespace brawl::client

int main() {
    brawl::client::Window window{{}};
    brawl::client::Title title;
    window.run(title, [] { return false; });
}
