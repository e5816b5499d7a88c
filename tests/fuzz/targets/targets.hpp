#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// One target for each parser of ours. It passes the bytes in, then uses the result as the programs would.
namespace brawl::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Says whether the bytes were accepted. Any exception is a finding.
    bool (*run)(std::string_view bytes);
    /// Sound inputs to start from.
    Seeds (*seeds)();
};

std::vector<Target> text_targets();
std::vector<Target> message_targets();
std::vector<Target> record_targets();
std::vector<Target> reach_targets();
std::vector<Target> packed_targets();
std::vector<Target> player_targets();
std::vector<Target> all_targets();

void expect(bool holds, const char* what);
/// For parsers that read files. Each call writes over the last.
std::filesystem::path file_holding(std::string_view bytes);

/// Calls `take` with each whole frame in the bytes, until it returns false. Says whether it never did.
bool for_each_frame(std::string_view bytes, const std::function<bool(std::string_view body)>& take);

}  // namespace brawl::fuzz
