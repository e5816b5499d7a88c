#include "shared/challenge/challenge.hpp"

#include <algorithm>

#include "shared/challenge/files.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"

namespace brawl::challenge {
namespace {

/// A file's name begins with a number, which sets its place in the story.
std::string_view id_of(const EmbeddedFile& file) {
    return file.name.substr(file.name.find('-') + 1);
}

ChallengePtr parse_built_in(const EmbeddedFile& file) {
    auto challenge = std::make_shared<Challenge>(*or_fail(parse_challenge(file.text, id_of(file))));
    challenge->id = id_of(file);
    return challenge;
}

}  // namespace

std::optional<Medal> medal_for(const Par& par, Turn turns) {
    const auto* met = std::ranges::lower_bound(par, turns);
    return met == par.end() ? std::nullopt : std::optional(static_cast<Medal>(met - par.begin()));
}

std::span<const ChallengePtr> built_in_challenges() {
    static const std::vector<ChallengePtr> all = [] {
        std::vector<ChallengePtr> parsed;
        parsed.reserve(challenge_files().size());
        for (const EmbeddedFile& file : challenge_files()) parsed.push_back(parse_built_in(file));
        return parsed;
    }();
    return all;
}

Result<ChallengePtr> built_in_challenge(std::string_view name) {
    for (const ChallengePtr& challenge : built_in_challenges()) {
        if (challenge->id == keyword(name) || keyword(challenge->name()) == keyword(name)) return challenge;
    }
    return refuse("No built-in challenge is called \"{}\"", printable(name));
}

Result<ChallengePtr> read_challenge_file(const std::filesystem::path& file) {
    const auto text = read_file(file, max_challenge_bytes);
    if (!text) return std::unexpected(text.error());
    return parse_challenge(*text, file.filename().string());
}

Result<ChallengePtr> load_challenge(const std::string& name_or_path) {
    const auto built_in = built_in_challenge(name_or_path);
    return built_in ? built_in : read_challenge_file(name_or_path);
}

}  // namespace brawl::challenge
