#include "client/profile/profile.hpp"

#include "shared/game/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::client {
namespace {

TEST_CASE("settings read back as they were saved") {
    const test::TempFolder folder;
    const Profile profile{folder.path(), folder.path()};
    CHECK(load_settings(profile).settings == Settings{});
    const Settings settings{
        .name = "星 \"Ada\"", .interface_scale = 150, .muted = true, .prompts_done = {"send"}, .keys = {{"undo", "U"}}};
    REQUIRE(save_file(profile.settings_file(), to_toml(settings)));
    CHECK(load_settings(profile).settings == settings);
    REQUIRE(save_settings(profile, settings, {}));
    CHECK(load_settings(profile).settings == Settings{});
    CHECK(load_settings(profile).faults.empty());
}

TEST_CASE("settings edited by hand are kept within range") {
    const auto [settings, faults] =
        parse_settings("\xEF\xBB\xBFvolume = 900\r\n\r\n  interface_scale = 3\r\nfrom_a_later_release = 1", "s");
    CHECK(faults.empty());
    CHECK(settings.volume == 100);
    CHECK(settings.interface_scale == min_interface_scale);
}

TEST_CASE("settings mean the same however they are spelt") {
    const std::string text = GENERATE("name = 'Zoe'\nvolume = 35\nmuted = true\nquick_rules = 'frontier'",
                                      "name =\u00a0 'Zoe'\rvolume = 35\rmuted = true\rquick_rules = 'frontier'",
                                      "name = 'Zoe'\nvolume = \"35\"\nmuted = 'True'\nquick_rules = 'frontier'",
                                      "NAME = 'Zoe'\nVolume = 35.0\nmuted = true\nquick_rules = ' FRONTIER '");
    const auto [settings, faults] = parse_settings(text, "s");
    CHECK(faults.empty());
    CHECK(settings == Settings{.name = "Zoe", .volume = 35, .muted = true, .quick_rules = "frontier"});
}

TEST_CASE("one bad line costs only its own setting, and is named") {
    const std::string line = GENERATE("volume = 'loud'", "volume = loud", "volume =", "quick_rules = 'fronteer'",
                                      "quick_ai = 7", "prompts = 'maybe'", "public_host = 'open", "muted = false");
    const test::TempFolder folder;
    const std::string text = "muted = true\n" + line + "\nname = 'Zoe'\n";
    folder.write("settings.toml", text);
    const auto [settings, faults] = load_settings({folder.path(), folder.path()});
    CHECK(settings == Settings{.name = "Zoe", .muted = true});
    REQUIRE(faults.size() == 1);
    CHECK_THAT(faults[0], test::mentions("settings.toml:2"));
    CHECK(read_file(folder.path() / "settings.toml.damaged", 100) == text);
}

TEST_CASE("two windows on one profile keep each other's changes") {
    const test::TempFolder folder;
    const Profile profile{folder.path(), folder.path()};
    const Settings start{.prompts_done = {"send"}, .keys = {{"undo", "U"}}};
    REQUIRE(save_settings(profile, {}, start));
    REQUIRE(save_settings(profile, start, {.name = "Zoe", .prompts_done = {"send", "zoom"}}));
    REQUIRE(save_settings(profile, start,
                          {.volume = 5, .prompts_done = {"aim", "send"}, .keys = {{"redo", "R"}, {"undo", "U"}}}));
    CHECK(load_settings(profile).settings ==
          Settings{.name = "Zoe", .volume = 5, .prompts_done = {"aim", "send", "zoom"}, .keys = {{"redo", "R"}}});
}

TEST_CASE("a save that fails says why and leaves nothing behind") {
    const test::TempFolder folder;
    std::filesystem::create_directories(folder.path() / "taken" / "inside");
    CHECK_THAT(save_file(folder.path() / "taken", "text").error(), test::mentions("taken"));
    CHECK_FALSE(std::filesystem::exists(folder.path() / "taken.new"));
}

TEST_CASE("no name leads out of its folder") {
    CHECK(file_name_for("../../a/b") == "-..-a-b");
    CHECK(file_name_for("..") == "untitled");
    CHECK(file_name_for("Три моста") == "Три моста");
    CHECK_FALSE(open_profile("../other"));
}

}  // namespace
}  // namespace brawl::client
