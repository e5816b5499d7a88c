#include "client/stage/notices.hpp"

#include "tests/support/catch.hpp"

namespace brawl::client {
namespace {

TEST_CASE("a notice that is followed at once by another can still be read") {
    Notices notices;
    const auto words_at = [&](double time) {
        std::string words;
        for (const Notices::Notice& notice : notices.showing(time)) words += notice.text;
        return words;
    };
    notices.add("a", ui::ink::danger, 0);
    notices.add("b", ui::ink::accent, 0);
    for (int again = 0; again < 5; ++again) notices.add("c", ui::ink::accent, 0);
    CHECK(words_at(1) == "abc");
    CHECK(words_at(2.2) == "ac");
    for (const char* words : {"d", "e", "f"}) notices.add(words, ui::ink::accent, 2.2);
    CHECK(words_at(2.2) == "aef");
    CHECK(words_at(9).empty());
}

}  // namespace
}  // namespace brawl::client
