#pragma once

#include <map>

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
    std::optional<int> stars_that_fit(const Ruleset& rules, int seats);
    SettingsChange with_seats(int seats);
    Result<> send_map(const Map& map);
    /// With the layout or shape that was last chosen for rules of their kind.
    void change_rules(SettingsChange change, const Ruleset& rules);
    int seat_count() const;
    void draw_password();

    ServerContext& server_;
    Session& session_;
    /// Choices that another one has put out of use. They come back if the host thinks better of that one.
    std::map<int, GameSeat> removed_seats_;
    Displaced<int> seats_before_map_;
    Displaced<int> stars_before_limit_;
    std::optional<std::string> last_layout_;
    std::optional<std::string> last_shape_;
    RemoteField name_;
    RemoteField password_field_;
    /// The server never tells it, so this is what was last set here.
    std::shared_ptr<std::string> password_ = std::make_shared<std::string>();
};

}  // namespace brawl::client
