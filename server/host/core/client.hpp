#pragma once

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "server/host/core/log.hpp"
#include "server/host/core/outbox.hpp"
#include "server/host/core/token_bucket.hpp"

namespace brawl::host {

class Game;
struct Clients;

enum class ClientState : std::uint8_t {
    /// Connected, and yet to be welcomed.
    greeting,
    /// In no game.
    browsing,
    in_game,
    /// Gone. What is still sent to it is dropped.
    closed
};

/// A client's stay in one game, and how much of that game it has been sent.
struct Presence {
    Game* game = nullptr;
    /// Tells this stay from the client's others, for answers that take a while.
    std::uint64_t number = 0;

    std::uint64_t rules_sent = 0;
    std::uint64_t info_sent = 0;
    GameId rematch_sent = 0;
    std::uint64_t chat_sent = 0;
    std::uint64_t last_old_chat = 0;
    std::uint32_t turn_sent = 0;
};

/// What a client has sent while a worker does part of an earlier request.
struct HeldFrames {
    std::vector<std::string> bodies;
    std::size_t bytes = 0;
};

/// One connection.
class Client : public std::enable_shared_from_this<Client> {
public:
    Client(ClientId connection, Clients& clients);

    ClientState state() const { return state_; }
    void welcome();
    /// Both without a word to the client. Its seat stays.
    void enter(Game& game);
    void leave();
    /// Says why and closes the connection. `request` is the one that this answers, if any.
    void hang_up(v1::Goodbye::Cause cause, const std::string& reason, std::uint32_t request = 0);
    void hang_up_on_flood(std::uint32_t request = 0);
    /// The connection has gone. This may destroy the client.
    void forget();
    /// A line about this client. `news` follows its name.
    void log(const std::string& news) const;
    /// Has the time at which its player was last seen saved.
    void note_seen();
    /// A frame has come.
    void note_heard(Time now);

    /// Once all that has been saved so far is on disk.
    void send(const v1::ServerMessage& message);
    /// Ahead of what waits for the disk, for messages that say nothing about a game.
    void send_now(const v1::ServerMessage& message);
    /// After all else that the present event sends.
    void send_last(const v1::ServerMessage& message);

    const ClientId id;
    PlayerId player = 0;
    std::string name;
    bool manager = false;
    std::uint64_t discord_id = 0;
    Presence presence;
    /// It is sent the game list whenever that changes, until it enters a game or goes.
    bool follows_list = false;

    std::optional<HeldFrames> held_frames;
    bool awaits_history = false;
    /// Bytes that wait for the disk.
    std::size_t unsent_bytes = 0;

    /// When its latest frame came, by the runtime's clock. Limits on rate go by this.
    Time last_heard{};
    TokenBucket messages{600, 200};
    /// Chat, pings and asking for a seat.
    TokenBucket talk{20, 2};

private:
    Clients& clients_;
    std::string origin_;
    Time seen_noted_{};
    ClientState state_ = ClientState::greeting;
    std::uint64_t games_entered_ = 0;
};

/// The open connections.
struct Clients {
    Clients(Network& own_network, Log& own_log) : network(own_network), log(own_log), outbox(own_network) {}

    Client* find(ClientId id) const;
    /// A connection's first event makes its client.
    Client& find_or_add(ClientId id);

    Network& network;
    Log& log;
    Outbox outbox;
    /// The players of whom the present event is to save that they were here.
    std::vector<PlayerId> seen;
    std::unordered_map<ClientId, std::shared_ptr<Client>> by_id;
};

}  // namespace brawl::host
