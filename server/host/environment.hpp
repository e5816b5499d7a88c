#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <string>
#include <string_view>

#include "server/alerts/alert.hpp"
#include "server/engine/turn.hpp"
#include "server/store/batch.hpp"
#include "shared/ai/bot.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/schedule.hpp"

// All that the host needs from outside. It has no sockets, threads or clock of its own.
namespace brawl::host {

using store::GameId;
using store::PlayerId;
/// One connection. Ids are never used twice.
enum class ClientId : std::uint64_t {};
using Time = std::chrono::milliseconds;

/// None of these calls back into the host before it returns, and each ignores a client that has gone.
class Network {
public:
    virtual ~Network() = default;

    virtual void write(ClientId client, std::string_view frame) = 0;
    /// The address of a client that has not been welcomed yet, for the log.
    virtual std::string origin_of(ClientId client) const = 0;
    /// The client has been welcomed, so the limits for strangers no longer apply.
    virtual void admit(ClientId client) = 0;
    /// Hangs up after what has been written. The host is not told again.
    virtual void close(ClientId client) = 0;
};

/// Work for another thread. What it gives back is then called on the host's.
using Job = std::function<std::function<void()>(const std::stop_token&)>;
/// Each has threads of its own, so that no ordinary game waits behind a huge battle or a replay.
enum class WorkQueue : std::uint8_t { light, heavy, history };

/// Whom a job is for, so that workers can be shared fairly. A game's jobs in one queue run one at a time.
struct JobLabel {
    WorkQueue queue{};
    /// 0 for none.
    GameId game = 0;
    PlayerId player = 0;
};

class Runtime {
public:
    virtual ~Runtime() = default;

    /// Steady, from any starting point.
    virtual Time now() const = 0;
    virtual wire::Date date() const = 0;
    /// Calls `Host::wake` once after this long, in place of any earlier wish.
    virtual void wake_in(Time delay) = 0;
    virtual void run(const JobLabel& label, Job job) = 0;
    /// Answered through `Host::saved`. Marks count the batches from 1.
    virtual void save(store::Batch batch) = 0;
    /// One line, in which users' text has been cleaned.
    virtual void log(const std::string& line) = 0;
    virtual bool has_webhook() const = 0;
    /// Returns at once, however slow the webhook is.
    virtual void post(alerts::Alert alert) = 0;
    /// Stores a new secret and gives the invite that holds it.
    virtual Result<std::string> replace_secret(const std::string& secret) = 0;
};

using TurnResolver = std::function<void(engine::GameState&, std::span<const Orders>)>;

struct Policy {
    /// How long a live game waits for an absent player before an AI stands in.
    std::chrono::seconds grace{60};
    /// The deadlines in a row that a player may miss in a game over days before an AI stands in.
    unsigned missed_deadlines = 2;
    /// Unfinished ones.
    std::size_t max_games = 5000;
    std::size_t max_games_per_host = 100;
    std::size_t max_clients = 10'000;
    /// False for a server that only lists games, which their players cannot reach: no clock runs and no turn resolves.
    bool timers_run = true;
    /// What players are told when the server stops.
    std::string farewell = "The server has stopped. Your games are saved.";
    std::function<Orders(const ai::BotSpec&, const View&, std::uint64_t, std::string&)> think = ai::think;
    TurnResolver resolve = engine::resolve_turn;
    /// Where a new game's map, dice and bots get their seeds. Any thread may call it.
    std::function<std::uint64_t()> random = wire::random_number;
};

struct Keys {
    std::string secret;
    std::string manager_key;
};

}  // namespace brawl::host
