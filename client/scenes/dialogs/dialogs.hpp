#pragma once

#include <vector>

#include "client/scenes/shell.hpp"
#include "shared/game/map.hpp"

namespace brawl::client {

std::unique_ptr<Dialog> settings_dialog(Shell& shell);
/// With no ruleset in play, the reader picks one.
std::unique_ptr<Dialog> help_dialog(Context& context, RulesetPtr rules);

/// Asks before something that cannot be undone. Enter declines.
std::unique_ptr<Dialog> confirm_dialog(std::string title, std::string words, std::string verb,
                                       std::function<void()> act);

struct Question {
    std::string title;
    std::string words;
    std::string verb;
};
/// The same for a question whose facts may change while it is open, so it is asked for in each frame.
std::unique_ptr<Dialog> confirm_dialog(std::function<Question()> question, std::function<void()> act);
/// About a cost that was there when the player was first asked, and that is empty once it has gone.
Question question_about(std::string title, std::string cost, std::string verb);

struct FileChoice {
    struct BuiltIn {
        std::string name;
        std::string note;
        std::function<Result<>()> open;
    };

    std::string title;
    std::filesystem::path folder;
    /// Such as ".toml".
    std::string ending;
    /// Shown while the folder has no such file.
    std::string when_empty;
    /// An error is shown, and the dialog stays open.
    std::function<Result<>(const std::filesystem::path&)> open;
    /// Listed first.
    std::vector<BuiltIn> built_in;
};
std::unique_ptr<Dialog> file_dialog(FileChoice choice);

/// Offers the built-in maps and the player's own.
std::unique_ptr<Dialog> map_dialog(const Profile& profile, const std::function<Result<>(Map)>& take);

}  // namespace brawl::client
