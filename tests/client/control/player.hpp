#pragma once

#include "client/control/controller.hpp"
#include "tests/client/session/small_galaxy.hpp"

namespace brawl::test {

/// The server's side of a match, worked by the test.
struct ScriptedMatch final : client::Match {
    explicit ScriptedMatch(const View& first) {
        now.seats.resize(first.seats.size(), {"AI", client::SeatStatus::ai});
        now.seats[0] = {"Ada", client::SeatStatus::planning};
        show(first);
    }

    const client::MatchState& state() const override { return now; }
    void send_orders(const Orders& orders, bool ready) override {
        now.draft = orders;
        now.planned = true;
        now.ready = ready;
        now.server_plays_on = false;
    }
    void play_on(const Orders& orders) override {
        send_orders(orders, true);
        now.server_plays_on = true;
    }
    void mark_chat_read() override {}
    void say(const client::ChatLine& line) override { said.push_back(line); }
    std::vector<DesignOrder> begun_designs() const override { return {}; }
    void keep_begun_designs(const std::vector<DesignOrder>&) override {}
    void fetch_history(Turn from, client::Reply<client::Views> reply) override {
        client::Views page;
        std::ranges::copy_if(history, std::back_inserter(page), [&](const auto& view) { return view->turn >= from; });
        reply(page);
    }

    /// A new turn.
    void show(const View& view) {
        now.view = history.emplace_back(std::make_shared<const View>(view));
        now.draft = {};
        now.planned = now.ready = false;
    }
    /// The same turn comes again.
    void reconnect() {
        now.connected = true;
        now.view = std::make_shared<const View>(*now.view);
    }

    client::MatchState now;
    client::Views history;
    std::vector<client::ChatLine> said;
};

/// Someone at the game screen, with a clock that moves only when told to.
struct Player {
    explicit Player(ScriptedMatch& their_match, client::ChatInput from_lobby = {}, client::Duties left_on = {})
        : match(their_match), chat(std::move(from_lobby)), control(match, chat) {
        control.leave_on(left_on);
        wait(0);
    }

    /// Runs one frame, this much later.
    void wait(double seconds) {
        frame.input_at = frame.now += seconds;
        control.update(frame);
    }
    void press(std::initializer_list<client::Command> commands) {
        for (const client::Command command : commands) control.run(command);
    }
    void point_at(StarId star) {
        control.pointer_used();
        control.point_at({.place = control.view().stars[star].position, .star = star, .nearest_star = star});
    }
    /// Leaves the button down.
    void drag(StarId from, StarId to) {
        point_at(from);
        control.press();
        point_at(to);
        control.move_pressed(50);
    }
    /// The words of the effects of this kind since the last look at any.
    template <class Kind>
    std::string told() {
        std::string words;
        for (const client::Effect& effect : control.take_effects()) {
            if (const auto* one = std::get_if<Kind>(&effect)) words += one->text;
        }
        return words;
    }

    ScriptedMatch& match;
    client::ChatInput chat;
    client::GameController control;
    client::GameController::Frame frame{.patience = std::chrono::minutes(5)};
};

/// The small galaxy on the game screen, against an AI. Change the view, then `sit_down`.
struct AtTheScreen : SmallGalaxy {
    explicit AtTheScreen(std::string_view ruleset = "blitz") : SmallGalaxy(ruleset) {}

    client::GameController& sit_down(client::ChatInput from_lobby = {}) {
        if (!match) match.emplace(view);
        return player.emplace(*match, std::move(from_lobby)).control;
    }
    /// The server resolves the turn if the player is ready, at once as it does against AI.
    void resolve_if_ready() {
        if (!match->now.ready) return;
        next_turn();
        match->show(view);
    }

    std::optional<ScriptedMatch> match;
    std::optional<Player> player;
};

struct AtAFrontierScreen : AtTheScreen {
    AtAFrontierScreen() : AtTheScreen("frontier") {}
};

}  // namespace brawl::test
