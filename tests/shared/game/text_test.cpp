#include "shared/game/text.hpp"

#include "tests/support/property.hpp"

namespace brawl::test {

TEST_CASE("a line is trimmed and composed, in any script") {
    CHECK(clean_line(" \u00a0Ze\u0301lie\r\n", 8, "A name") == "Z\u00e9lie");
    CHECK(clean_line("星 Зоря", 6, "A name") == "星 Зоря");
}

TEST_CASE("a line that could forge another is refused with the cause") {
    CHECK(clean_line("a\nb", 8, "A name").error() == "A name may not hold control characters");
    CHECK(clean_line("a\u2028b", 8, "A name").error() == "A name may not hold control characters");
    CHECK(clean_line(std::string("a\0b", 3), 8, "A name").error() == "A name may not hold control characters");
    CHECK(clean_line("\xff", 8, "A name").error() == "A name must be valid UTF-8");
    CHECK(clean_line(" \u200b ", 8, "A name").error() == "A name may not be empty");
    CHECK(clean_line("123456789", 8, "A name").error() == "A name may have at most 8 characters");
}

TEST_CASE("any bytes can be quoted on one clean line") {
    check_property(200, [](const std::string& bytes) {
        RC_ASSERT(clean_line("<" + printable(bytes) + ">", 90, "It").has_value());
    });
}

}  // namespace brawl::test
