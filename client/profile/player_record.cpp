#include "client/profile/player_record.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "client/profile/profile.hpp"
#include "shared/game/text.hpp"
#include "shared/game/toml_reader.hpp"

namespace brawl::client {
namespace {

constexpr int played_game_version = 1;
constexpr std::size_t max_played_game_bytes = 4096;
constexpr std::size_t max_recorded_word = 200;
constexpr int max_recorded_number = 1'000'000;
constexpr std::array<std::string_view, 3> result_words{"lost", "drawn", "won"};

void each_recorded_word(auto visit) {
    visit("ruleset", &PlayedGame::ruleset);
    visit("people", &PlayedGame::people);
    visit("level", &PlayedGame::level);
    visit("challenge", &PlayedGame::challenge);
}

void each_recorded_number(auto visit) {
    visit("turns", &PlayedGame::turns);
    visit("seats", &PlayedGame::seats);
    visit("friends", &PlayedGame::friends);
    visit("stars", &PlayedGame::stars);
}

PlayedGame read_played_game(const TomlReader& file) {
    int version = played_game_version;
    if (file.has("version")) file.number("version", version, 1, max_recorded_number);
    file.require(version == played_game_version, "version", "is of a newer release; update the game");
    PlayedGame game;
    file.text("key", game.key, max_recorded_word);
    file.choice("result", game.result, result_words);
    const std::int64_t ended = file.has("ended") ? file.find("ended")->value_or(std::int64_t{-1}) : -1;
    constexpr std::int64_t far_future = 32'000'000'000;
    file.require(ended >= 0 && ended < far_future, "ended", "must be a date, in seconds since 1970");
    game.ended = std::chrono::sys_seconds{std::chrono::seconds{ended}};
    each_recorded_word([&](std::string_view key, auto member) {
        if (file.has(key)) file.text(key, game.*member, max_recorded_word);
    });
    each_recorded_number([&](std::string_view key, auto member) {
        if (file.has(key)) file.number(key, game.*member, 0, max_recorded_number);
    });
    game.level = keyword(game.level);
    return game;
}

Result<PlayedGame> load_played_game(const std::filesystem::path& file) {
    const auto text = read_file(file, max_played_game_bytes);
    if (!text) return std::unexpected{text.error()};
    return parse_played_game(*text, file.filename().string());
}

}  // namespace

Result<PlayedGame> parse_played_game(std::string_view text, std::string_view source) {
    try {
        TomlDocument document{text, source, max_played_game_bytes};
        return read_played_game(document.root());
    } catch (const TomlError& error) {
        return std::unexpected{error.what()};
    }
}

std::string to_toml(const PlayedGame& game) {
    toml::table file{{"version", played_game_version},
                     {"key", game.key},
                     {"ended", std::int64_t{game.ended.time_since_epoch().count()}},
                     {"result", result_words[index(game.result)]}};
    each_recorded_word([&](const char* key, auto member) {
        if (!(game.*member).empty()) file.insert(key, game.*member);
    });
    each_recorded_number([&](const char* key, auto member) { file.insert(key, game.*member); });
    std::ostringstream text;
    text << file << '\n';
    return text.str();
}

void PlayerRecord::refresh() {
    std::map<std::filesystem::path, Result<PlayedGame>> found;
    for (const std::filesystem::path& file : files_in(folder_, ".toml")) {
        const auto known = files_.find(file);
        found.emplace(file, known != files_.end() && known->second ? known->second : load_played_game(file));
    }
    files_ = std::move(found);
    games_.clear();
    // A copy of a file is not another game.
    std::set<std::string> keys;
    for (const auto& [file, game] : files_) {
        if (game && keys.insert(game->key).second) games_.push_back(*game);
    }
    std::ranges::stable_sort(games_, {}, &PlayedGame::ended);
}

Result<> PlayerRecord::add(const PlayedGame& game) {
    refresh();
    if (std::ranges::count(games_, game.key, &PlayedGame::key) > 0) return {};
    constexpr std::size_t digits_in_name = 24;
    auto saved = save_file(folder_ / (file_name_for(game.key.substr(0, digits_in_name)) + ".toml"), to_toml(game));
    refresh();
    return saved;
}

std::vector<std::string> PlayerRecord::faults() const {
    std::vector<std::string> causes;
    for (const auto& [file, game] : files_) {
        if (!game) causes.push_back(game.error());
    }
    return causes;
}

const PlayedGame* best_of_challenge(std::span<const PlayedGame> games, std::string_view challenge) {
    const PlayedGame* best = nullptr;
    for (const PlayedGame& game : games) {
        if (game.challenge != challenge || game.result != GameResult::won) continue;
        if (best == nullptr || game.turns < best->turns) best = &game;
    }
    return best;
}

}  // namespace brawl::client
