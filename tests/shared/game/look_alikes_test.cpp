#include "shared/game/look_alikes.hpp"

#include "shared/game/text.hpp"
#include "tests/support/catch.hpp"

namespace brawl {
namespace {

bool look_alike(std::string_view one, std::string_view other) {
    return NameShape{one}.resembles(NameShape{other});
}

TEST_CASE("names that a reader could take for each other resemble each other") {
    for (const char* name : {"bob", "BOB", "B0b", "B\u200Bob", "Bob\u3164", "\u0412ob", "B\u03BFb", "Ｂｏｂ", "𝐁𝐨𝐛",
                             "B o b", "Bo\u00ADb", "Bob\uFE0F", "Bob\u2800"}) {
        INFO(name);
        CHECK(look_alike("Bob", name));
    }
    CHECK(look_alike("Bill", "BiII"));
    CHECK(look_alike("Ida", "ida"));
    CHECK(look_alike("Sam", "Sarn"));
    CHECK(look_alike("Zoé", "Zoe\u0301"));
    CHECK(look_alike("Борис", "БОРИС"));
}

TEST_CASE("names that differ to the eye do not") {
    const std::vector<std::string> names{"Bob", "Bob 2", "Bob 3", "Bobo", "Böb", "Боб", "שרה", "שירה", "علي",
                                         "عمر", "สมชาย", "राम",   "रमा",  "星",  "月",  "🚀",  "🛸"};
    for (const std::string& one : names) {
        for (const std::string& other : names) CHECK(look_alike(one, other) == (one == other));
    }
}

TEST_CASE("a name must have something that shows") {
    for (const char* name : {"\u3164", "\u2800", "\u115F\u1160", "\uFFA0 \u3164", "\uFE0F", "\u0301", "\u034F"}) {
        INFO(name);
        CHECK_THAT(clean_name(name, 20, "A name").error(), test::mentions("that shows"));
    }
    for (const char* name : {"x", "7", "?", "🚀", "שרה", "สมชาย"}) CHECK(clean_name(name, 20, "A name") == name);
}

TEST_CASE("cleaning a line keeps the joiners and tags that belong to its letters") {
    for (const char* line : {"می\u200Cخواهم", "👩\u200D🚀", "❤\uFE0F", "അവന്\u200D",
                             "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"}) {
        CHECK(clean_line(line, 20, "It") == line);
    }
    CHECK(clean_line("Bob\u200D\U000E0067", 20, "It") == "Bob");
}

}  // namespace
}  // namespace brawl
