#include "client/profile/profile.hpp"
#include "shared/game/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::client {
namespace {

TEST_CASE("a linked settings file stays a link, whether its target is sound, faulty or missing") {
    const test::TempFolder folder;
    const Profile profile{folder.path(), folder.path()};
    const std::string text = GENERATE("muted = true", "muted = ", "");
    if (!text.empty()) folder.write("dotfile.toml", text);
    std::filesystem::create_symlink("dotfile.toml", profile.settings_file());
    REQUIRE(save_settings(profile, load_settings(profile).settings, {.name = "Zoe"}));
    CHECK(std::filesystem::is_symlink(profile.settings_file()));
    CHECK_THAT(read_file(folder.path() / "dotfile.toml", 1000).value(), test::mentions("Zoe"));
}

}  // namespace
}  // namespace brawl::client
