#include "tests/fuzz/targets/targets.hpp"

#include "tests/support/catch.hpp"
#include "tests/visitor/mutation.hpp"

namespace brawl::test {

TEST_CASE("Each fuzz target accepts a seed, and survives a few changes to them") {
    for (const fuzz::Target& target : fuzz::all_targets()) {
        CAPTURE(target.name);
        const fuzz::Seeds seeds = target.seeds();
        CHECK(std::ranges::count_if(seeds, target.run) > 0);
        Dice dice(1);
        for (std::size_t round = 0; round < 20; ++round)
            CHECK_NOTHROW(target.run(mutated(seeds[round % seeds.size()], dice)));
    }
}

}  // namespace brawl::test
