#pragma once

#include <functional>
#include <memory>

#include "client/profile/file_watch.hpp"
#include "client/profile/player_record.hpp"
#include "client/profile/profile.hpp"
#include "client/scenes/reach/askers_panel.hpp"
#include "client/session/keyring.hpp"
#include "client/session/known_servers.hpp"
#include "client/session/own_servers.hpp"
#include "client/stage/scene.hpp"
#include "shared/game/ruleset.hpp"
#include "shared/wire/connection.hpp"

namespace brawl::client {

/// A scene that fills the window.
class Page : public Scene {
public:
    /// Called often, also between frames. Says whether there is news to draw.
    virtual bool poll() { return false; }
    /// The ruleset in play, for the help pages.
    virtual RulesetPtr rules() const { return nullptr; }
    /// What the player would lose if the window closed now, as a sentence; empty for nothing.
    virtual std::string cost_of_closing() const { return {}; }
    /// The hosted game that the page shows, for those who look for games on this network.
    virtual lan::Listing listing() const { return {}; }
};

/// A scene over a page, until it is `done`.
class Dialog {
public:
    virtual ~Dialog() = default;
    virtual void frame() = 0;

    bool done = false;
};

/// Draws the dialog, if there is one, and drops it when it is done.
void run_dialog(std::unique_ptr<Dialog>& dialog);

inline constexpr const char* cost_of_not_hosting =
    "Your friends cannot play until you host again, and are told that you have left. Every game is saved, and its "
    "clock stops.";

class Sky;

/// The whole client: what the pages share, the present page, and the settings and help that open over any of them.
class Shell final : public Scene {
public:
    Shell(Context& stage, Profile files, Keyring identities, StartServer start_server);
    ~Shell() override;

    Context& context;
    const Profile profile;
    Keyring keyring;
    KnownServers known_servers;
    OwnServers own_servers;
    PlayerRecord record;
    bool wants_to_quit = false;

    using PageMaker = std::function<std::unique_ptr<Page>(Shell&)>;
    /// The present page ends, after this frame, before the next is made.
    void go(PageMaker make);
    /// Over whichever page is showing.
    void show(std::unique_ptr<Dialog> dialog);

    /// Asks first if that would cost the player or their friends anything.
    void quit();

    std::string player_name() const;
    wire::ConnectionOptions options_for(const wire::Invite& invite, const std::string& manager_key = {}) const;
    /// The backdrop of the menus; see `Sky::draw`.
    void draw_sky(float brightness);

    bool poll();
    void frame() override;
    bool navigates() const override { return !page_ || page_->navigates(); }
    std::string title() const override { return page_ ? page_->title() : ""; }

private:
    /// Another window on this profile would send each letter to its server as a new name.
    bool is_in_mid_name();
    void save_changed_settings();
    /// Takes in what another window or an editor has saved, and says whether there was anything.
    bool follow_saved_settings();

    Settings saved_settings_;
    std::string name_seen_;
    double name_changed_at_ = 0;
    FileWatch settings_watch_;
    std::unique_ptr<Sky> sky_;
    PageMaker next_page_;
    std::unique_ptr<Page> page_;
    std::unique_ptr<Dialog> dialog_;
    std::unique_ptr<Dialog> quit_question_;
    AskersPanel askers_;
};

}  // namespace brawl::client
