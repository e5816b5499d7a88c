#include "shared/wire/identity.hpp"

#include "shared/game/text.hpp"
#include "shared/wire/crypto.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/privacy.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::test {
namespace {

using wire::Identity;

TEST_CASE("An identity is made once, kept private, and gives each server another key") {
    const TempFolder folder;
    const auto file = folder.path() / "new" / "identity";
    const Identity identity = Identity::load_or_create(file).value();
    CHECK(test::is_private(file));
    CHECK(Identity::load_or_create(file)->key_for("one") == identity.key_for("one"));
    CHECK(identity.key_for("one") != identity.key_for("two"));
    CHECK(identity.key_for("one") != Identity::random().key_for("one"));
}

TEST_CASE("A stored identity gives the same key in every release, however an editor has saved it") {
    const TempFolder folder;
    const std::string secret(64, 'a');
    const std::string text = GENERATE_COPY("brawl-identity-1 " + secret + "\n",
                                           "\ufeff\r\nBRAWL-IDENTITY-1  " + std::string(64, 'A') + "\r\n\r\n");
    CHECK(wire::to_hex(Identity::load_or_create(folder.write("identity", text))->key_for("server")) ==
          "a50369295a46bffe833a2bb279c959248a18d34650d9acd55d82026afb9ff569");
}

TEST_CASE("A damaged identity file is refused and left as it is") {
    const TempFolder folder;
    const auto file = folder.write("identity", "brawl-identity-1 abc");
    CHECK_THAT(Identity::load_or_create(file).error(), mentions("damaged"));
    CHECK(read_file(file, 100) == "brawl-identity-1 abc");
}

TEST_CASE("An empty identity file is refused, not replaced") {
    const TempFolder folder;
    const auto file = folder.write("identity", "");
    CHECK_THAT(Identity::load_or_create(file).error(), mentions("is empty"));
    CHECK(std::filesystem::file_size(file) == 0);
}

}  // namespace
}  // namespace brawl::test
