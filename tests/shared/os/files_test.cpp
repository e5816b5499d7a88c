#include "shared/os/files.hpp"

#include "shared/game/text.hpp"
#include "shared/os/folders.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/privacy.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::os {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(folder)) names.push_back(entry.path().filename().string());
    return names;
}

}  // namespace

TEST_CASE("a private file is written byte for byte, under a name in any script, and leaves no draft") {
    const test::TempFolder folder;
    const std::string name = "Zoë 日本 שלום";
    const std::string contents{"a\r\nb\n\0\x1a.", 8};
    REQUIRE(write_private_file(folder.path() / name, contents, IfPresent::keep));
    CHECK(read_file(folder.path() / name, 100) == contents);
    CHECK(test::is_private(folder.path() / name));
    CHECK(names_in(folder.path()) == std::vector{name});
    CHECK(fs::exists(folder.path() / u8"Zoë 日本 שלום"));
}

TEST_CASE("a file that is there is kept or replaced, as asked") {
    const test::TempFolder folder;
    const fs::path file = folder.write("file", "first");
    REQUIRE(write_private_file(file, "second", IfPresent::keep));
    CHECK(read_file(file, 100) == "first");
    REQUIRE(write_private_file(file, "third", IfPresent::replace));
    CHECK(read_file(file, 100) == "third");
    CHECK(test::is_private(file));
    CHECK(names_in(folder.path()).size() == 1);
}

TEST_CASE("a write that fails names the file and leaves nothing behind") {
    const test::TempFolder folder;
    fs::create_directories(folder.path() / "taken" / "inside");
    const char* name = GENERATE("taken", "missing/taken");
    const Result<> written = write_private_file(folder.path() / name, "text", IfPresent::replace);
    REQUIRE_FALSE(written);
    CHECK_THAT(written.error(), test::mentions("taken"));
    CHECK(names_in(folder.path()).size() == 1);
}

TEST_CASE("a private folder is made with those above it, but not over a file") {
    const test::TempFolder folder;
    const fs::path inner = folder.path() / "above" / GENERATE("Ωμέγα", "slash/");
    CHECK_FALSE(make_private_folder(inner));
    CHECK_FALSE(make_private_folder(inner));
    CHECK(test::is_private(inner));
    CHECK(can_write(inner));
    CHECK_FALSE(can_write(inner / "missing"));
    CHECK(make_private_folder(folder.write("file", "")));
}

TEST_CASE("a folder's lock has one holder at a time, and leaves no trace") {
    const test::TempFolder folder;
    auto first = FolderLock::take(folder.path()).value();
    REQUIRE(first);
    CHECK_FALSE(FolderLock::take(folder.path()).value());
    first.reset();
    CHECK(names_in(folder.path()).empty());
    CHECK(FolderLock::take(folder.path()).value());
    CHECK_FALSE(FolderLock::take(folder.path() / "missing"));
}

TEST_CASE("the program finds its own files from any working folder") {
    const fs::path before = fs::current_path();
    const fs::path resources = resource_folder();
    fs::current_path(fs::temp_directory_path());
    CHECK(resource_folder() == resources);
    CHECK(program_file().stem() == "test-os");
    CHECK(fs::is_regular_file(program_file()));
    fs::current_path(before);
}

}  // namespace brawl::os
