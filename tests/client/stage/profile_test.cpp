#include "client/profile/profile.hpp"

#include "shared/game/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::client {
namespace {

TEST_CASE("settings read back as they were saved") {
    const test::TempFolder folder;
    const Profile profile{folder.path(), folder.path()};
    CHECK(load_settings(profile) == Settings{});
    const Settings settings{
        .name = "星 \"Ada\"", .interface_scale = 150, .muted = true, .prompts_done = {"send"}, .keys = {{"undo", "U"}}};
    REQUIRE(save_file(profile.settings_file(), to_toml(settings)));
    CHECK(load_settings(profile) == settings);
}

TEST_CASE("settings edited by hand are kept within range, and a fault names its line") {
    const auto settings =
        parse_settings("\xEF\xBB\xBFvolume = 900\r\n\r\n  interface_scale = 3\r\nfrom_a_later_release = 1", "s");
    REQUIRE(settings);
    CHECK(settings->volume == 100);
    CHECK(settings->interface_scale == min_interface_scale);
    CHECK_THAT(parse_settings("muted = true\nvolume = 'loud'", "s").error(), test::mentions("s:2: volume"));
}

TEST_CASE("a damaged settings file is set aside, not destroyed") {
    const test::TempFolder folder;
    folder.write("settings.toml", "name = ");
    CHECK_THAT(load_settings({folder.path(), folder.path()}).error(), test::mentions("settings.toml:1"));
    CHECK(read_file(folder.path() / "settings.toml.damaged", 100) == "name = ");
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

TEST_CASE("a path is taken as people paste it") {
    CHECK(typed_path("  '/maps/my map.toml' \r\n") == "/maps/my map.toml");
    CHECK(typed_path("file:///maps/my%20map.toml") == "/maps/my map.toml");
    CHECK(typed_path("/maps/100%20.toml") == "/maps/100%20.toml");
    CHECK(typed_path("  ").empty());
}

}  // namespace
}  // namespace brawl::client
