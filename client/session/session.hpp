#pragma once

#include <functional>
#include <map>

#include "client/session/match.hpp"
#include "proto/session.pb.h"
#include "shared/game/map.hpp"
#include "shared/wire/connection.hpp"

namespace brawl::client {

/// The game that a session has entered, from its lobby to its end.
struct EnteredGame {
    std::uint64_t id = 0;
    /// Has no seats until the server has told them.
    v1::GameInfo info;
    RulesetPtr rules;
    /// The host's own map, in the lobby.
    std::optional<Map> map;
    /// Its view is null until the game starts.
    MatchState match;
    std::uint64_t last_chat_number = 0;
};

/// One server as this client knows it. All of it changes in `poll` alone.
class Session final : public Match {
public:
    explicit Session(wire::ConnectionOptions options);
    ~Session() override;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Takes in what has come, and says whether anything has.
    bool poll();

    const wire::ConnectionStatus& status() const { return status_; }
    /// Why the server cannot save; empty when it can.
    const std::string& storage_trouble() const { return storage_trouble_; }
    std::uint64_t player() const { return player_; }
    /// Empty until the first list has come.
    const std::optional<v1::GameList>& games() const { return games_; }
    /// Its id is 0 outside a game.
    const EnteredGame& game() const { return game_; }
    bool is_host() const { return game_.id != 0 && game_.info.host() == player_; }
    /// Refusals and other bad news since the last call.
    std::vector<std::string> take_complaints() { return std::exchange(complaints_, {}); }

    using Answer = std::function<void(const v1::ServerMessage&)>;
    /// Without `on_answer`, a refusal becomes a complaint. If the connection breaks first, the answer is a refusal.
    void request(v1::ClientMessage message, Answer on_answer = {});
    /// The same for a message that `fill` writes.
    void ask(const std::function<void(v1::ClientMessage&)>& fill, Answer on_answer = {});
    void change(const std::function<void(v1::ChangeSettings&)>& fill);
    /// Keeps `games` up to date whenever the session is in no game.
    void follow_games();

    const MatchState& state() const override { return game_.match; }
    void send_orders(const Orders& orders, bool ready) override;
    void say(const ChatLine& line) override;
    void resign();

private:
    void receive(const v1::ServerMessage& message);
    void receive_view(const v1::TurnView& message);
    void receive_rules(const v1::GameRules& message);
    void receive_orders_answer(const v1::ServerMessage& message);
    void enter(std::uint64_t game);
    bool follow_status();
    void flush_orders();

    wire::Connection connection_;
    wire::ConnectionStatus status_;
    std::map<std::uint32_t, Answer> waiting_;
    std::vector<std::string> complaints_;
    std::string storage_trouble_;
    std::uint64_t player_ = 0;
    std::optional<v1::GameList> games_;
    bool following_ = false;
    EnteredGame game_;

    bool orders_unsent_ = false;
    std::uint32_t orders_request_ = 0;
    Instant orders_sent_;
};

}  // namespace brawl::client
