#pragma once

#include <functional>
#include <optional>

#include "proto/session.pb.h"
#include "shared/game/view.hpp"

namespace brawl::test {

using Request = v1::ClientMessage;
using Settings = std::function<void(v1::ChangeSettings&)>;

/// A client for tests, which keeps what it has been told. What should not fail throws, with the server's reason.
class Visitor {
public:
    virtual ~Visitor() = default;

    /// Bytes as they are, framed or not.
    virtual void transmit(std::string_view bytes) = 0;

    /// Gives the request's number.
    std::uint32_t send(Request request);
    /// Throws if the connection ends first, or nothing more can come.
    void until(const std::function<bool()>& condition);
    v1::ServerMessage ask(Request request);
    /// Throws if it is refused.
    v1::ServerMessage carry_out(Request request);
    /// The reason for which it is refused; empty if it is not.
    std::string refusal_of(Request request);
    /// Takes in all that the server has sent so far.
    void catch_up();
    void await_turn(std::uint32_t turn);
    /// Waits for the connection to end, and gives the reason if there was one.
    std::string await_goodbye();

    /// `key` stands for an identity: the same text is the same player.
    v1::ServerMessage greet(const std::string& name, const std::string& key, const std::string& secret,
                            const std::string& manager_key = {});
    void end_turn(const Orders& orders = {});

    View view() const;
    Orders draft() const;
    const v1::SeatInfo& seat(int number) const { return info.seats(number); }
    /// Whether a line of chat holds this text.
    bool has_heard(std::string_view text) const;

    std::uint64_t id = 0;
    v1::GameInfo info;
    v1::GameRules rules;
    v1::GameList list;
    std::optional<v1::TurnView> turn;
    std::vector<v1::ChatLine> chat;
    std::vector<v1::MapPing> pings;
    std::optional<v1::Left> left;
    std::optional<v1::Goodbye> goodbye;
    std::string trouble;
    /// Why the last frame that the server could not read was refused.
    std::string unnumbered_refusal;
    /// By request.
    std::map<std::uint32_t, v1::ServerMessage> answers;
    bool hung_up = false;

protected:
    /// Waits for something to happen, and throws if nothing will.
    virtual void pump() = 0;
    void take(std::string_view body);

private:
    std::uint32_t requests_ = 0;
};

Request hello(const std::string& name, const std::string& key, const std::string& secret);
Request open_lobby(const Settings& settings = {});
/// With AI in the other seats.
Request start_alone(const Settings& settings = {});
Request watch_ai_game(const Settings& settings = {});
Request enter(std::uint64_t game, const std::string& password = {});
Request watch(std::uint64_t game);
Request leave();
Request change(const Settings& settings);
Request mark_ready();
Request start();
Request submit(std::uint32_t turn, const Orders& orders, bool ready);
Request say(const std::string& text, v1::Audience::Kind to = v1::Audience::EVERYONE, std::uint64_t player = 0);
Request take_seat(std::uint32_t seat);
Request grant(std::uint64_t player, std::optional<std::uint32_t> seat);
Request remove_player(std::uint64_t player);
Request history(std::uint32_t from_turn);
Request replay_from(std::uint64_t offset);
Request list_games(bool follow = false);

/// The first opens a game, the others join it, and all see its first turn.
void start_together(const std::vector<Visitor*>& players, const Settings& settings = {});

/// Legal orders that a later view gives away: the home star is to keep `tag` ships.
Orders tagged_orders(const View& view, int tag);
/// Rules under which a game ends after this many turns.
Settings short_game(int turns);

}  // namespace brawl::test
