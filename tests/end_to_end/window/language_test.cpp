#include "tests/client/session/table.hpp"
#include "tests/end_to_end/window/desktop.hpp"
#include "tests/support/catch.hpp"

namespace brawl::test {
namespace {

/// X's codes of the keys that have these names on a United States keyboard.
const std::string control_a = "37+38", control_c = "37+54", control_v = "37+55", key_a = "38", key_c = "54",
                  key_g = "42", key_semicolon = "47", shift_equals = "50+21";

void wait_for_name(const GameWindow& window, const std::string& name) {
    wait_until("the name " + name, [&] { return window.find("name").words == name; });
}

TEST_CASE("hotkeys work in any layout") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    for (const char* layout : {"gr", "il", "ara", "th", "bg", "rs", "ru"}) {
        INFO(layout);
        desktop.run_here({"setxkbmap", layout});
        window.settle();
        desktop.press({key_g});
        window.find("close");
        desktop.press({"Escape"});
        window.settle();
    }
    CHECK_THAT(window.title(), mentions("Turn 1"));
}

TEST_CASE("a pointer with no wheel zooms the map") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {"--quick-play"}};
    window.wait_for_title("Turn 1");
    window.settle();
    const auto before = desktop.stars_near(screen_middle);
    REQUIRE_FALSE(before.empty());
    window.click("zoom in");
    wait_until("the stars to move", [&] { return desktop.stars_near(screen_middle) != before; });
}

TEST_CASE("a field takes dead keys, the keypad, and copy and paste in any layout") {
    const Desktop desktop;
    const GameWindow window{desktop, "ada"};
    window.click("name");
    desktop.run_here({"setxkbmap", "cz"});
    desktop.press({control_a, shift_equals, key_c});
    wait_for_name(window, "č");
    desktop.run_here({"setxkbmap", "gr"});
    desktop.press({key_semicolon, key_a});
    wait_for_name(window, "čά");
    // The keypad's Home, Right and Delete.
    desktop.press({"79", "85", "91"});
    wait_for_name(window, "č");

    std::string name = "č";
    for (const char* layout : {"gr", "il", "ara", "th"}) {
        desktop.run_here({"setxkbmap", layout});
        desktop.press({control_a, control_c, control_v, control_v});
        name += name;
        wait_for_name(window, name);
    }
    CHECK(window.find("name").words == name);
}

TEST_CASE("pasted chat in any script reaches the others unchanged, and a pointer alone can type more") {
    const TempFolder data;
    const auto server = start_server(data.path());
    client::Session host{{server->local_invite(), wire::Identity::random(), "Host"}};
    create_short_game(host, 1);
    const Desktop desktop;
    const GameWindow window{desktop, "ada", {wire::to_text(server->local_invite())}};
    window.wait_for_title("Lobby");

    const std::string line = "שלום مرحبا สวัสดี नमस्ते გამარჯობა Բարև 👩\u200D🚀👍🏽";
    const auto file = data.path() / "line";
    client::save_file(file, line).value();
    const Process clipboard{{"xclip", "-quiet", "-selection", "clipboard", file.string()}, desktop.variables()};
    wait_until("the clipboard",
               [&] { return run({"xclip", "-out", "-selection", "clipboard"}, desktop.variables()).output == line; });
    for (const char* control :
         {"say", "screen keyboard", "Paste", "Space", "Shift", "G", "g", "Emoji", "🚀", "Enter"}) {
        window.click(control);
    }
    const auto from_ada = [&] { return std::ranges::find(host.state().chat, "ada", &client::ChatLine::name); };
    poll_until(host, "the chat", [&] { return from_ada() != host.state().chat.end(); });
    CHECK(from_ada()->text == line + " Gg🚀");
}

}  // namespace
}  // namespace brawl::test
