#pragma once

#include "client/scenes/lobby/server_context.hpp"
#include "client/scenes/parts/forms.hpp"

namespace brawl::client {

/// A game's settings, in the open panel. Only its host can change them.
class SettingsForm {
public:
    explicit SettingsForm(ServerContext& server) : server_{server}, session_{server.session} {}

    /// What is fixed once the game starts. It may open a dialog to choose a file.
    void draw_galaxy(std::unique_ptr<Dialog>& dialog);
    /// These two can change at any time.
    void draw_pace();
    void draw_access();

    int stars_per_seat() const;

private:
    const GameSettings& settings() const { return session_.game().info.settings; }
    void draw_name();
    void draw_ruleset(std::unique_ptr<Dialog>& dialog);
    void draw_map(std::unique_ptr<Dialog>& dialog);
    void draw_size();
    /// Nothing if the present number does.
    std::optional<int> stars_that_fit(const Ruleset& rules, int seats) const;
    void ask_for_size(const SettingsChange& change);
    int seat_count() const;
    void draw_password();

    ServerContext& server_;
    Session& session_;
    /// The size last asked for. Each quick click steps on from it, though the server has not answered the one before.
    struct AskedSize {
        int unanswered = 0;
        int seats = 0;
        int stars_per_seat = 0;
    };
    std::shared_ptr<AskedSize> asked_ = std::make_shared<AskedSize>();
    RemoteField name_;
    RemoteField password_field_;
    /// The server never tells it, so this is what was last set here.
    std::shared_ptr<std::string> password_ = std::make_shared<std::string>();
};

}  // namespace brawl::client
