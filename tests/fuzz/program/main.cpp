// brawl-fuzz: with no arguments it lists the targets. Else: TARGET CORPUS_FOLDER_OR_INPUT [libFuzzer's flags]
#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "tests/fuzz/targets/targets.hpp"

extern "C" int LLVMFuzzerRunDriver(int* argc, char*** argv, int (*run)(const std::uint8_t* data, std::size_t size));

int main(int argc, char** argv) {
    using brawl::fuzz::Target;
    const std::vector<Target> targets = brawl::fuzz::all_targets();
    static const auto target = std::ranges::find(targets, std::string_view(argc > 2 ? argv[1] : ""), &Target::name);
    if (target == targets.end()) {
        for (const Target& each : targets) fmt::print("{}\n", each.name);
        return argc == 1 ? 0 : 1;
    }
    if (const std::filesystem::path corpus = argv[2]; is_directory(corpus)) {
        int number = 0;
        for (const std::string& seed : target->seeds()) {
            std::ofstream(corpus / fmt::format("seed-{}", ++number), std::ios::binary) << seed;
        }
    }
    argv[1] = argv[0];
    --argc;
    ++argv;
    return LLVMFuzzerRunDriver(&argc, &argv, [](const std::uint8_t* data, std::size_t size) {
        target->run({reinterpret_cast<const char*>(data), size});
        return 0;
    });
}
