#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>

#include "server/host/environment.hpp"
#include "server/store/writer.hpp"

namespace brawl::host {

class Game;
struct Context;

/// The host's one door. Each call is an event: it changes games, saves the changes as one batch, and queues what
/// clients are to be told once that batch is on disk. Use it from one thread.
class Host {
public:
    /// Resumes the games in the database, which the runtime's writer must have opened. Throws if it cannot be read.
    Host(Runtime& runtime, Network& network, const std::filesystem::path& database, Policy policy, Keys keys);
    ~Host();

    void received(ClientId client, std::string_view body);
    /// The client has announced a frame that is too large.
    void overstepped(ClientId client, const std::string& reason);
    /// The client has been silent for too long.
    void timed_out(ClientId client);
    void lost(ClientId client);
    /// A connection from this address has ended before its first message.
    void lost_stranger(const std::string& origin);

    void wake();
    /// Has every game looked at again, for when the runtime has gained a webhook.
    void review_games();
    void saved(const store::Progress& progress);
    /// Uses the result of a job.
    void finish(const std::function<void()>& job_result);

    /// Saves the clock. Once the writer has finished and `saved` has been told, `dismiss` hangs up on everyone.
    void close();
    void dismiss();

private:
    /// After sleep, players get the time that a restart gives.
    void check_for_sleep();
    /// Ends an event.
    void settle();
    void update(Game& game);
    /// Does what is due in an unfinished game, and says when something next will be.
    std::optional<Time> run_timers(Game& game);
    void set_alarm(Game& game, std::optional<Time> time);
    void submit_batch();
    void post_saved_alerts();
    void evict_idle_games();
    void plan_wake(std::optional<Time> next);
    void note_trouble(const std::string& trouble);
    void note_room(bool low);

    std::unique_ptr<Context> context_;
    std::set<std::pair<Time, GameId>> alarms_;
    std::set<GameId> idle_;
    /// Those of the present event, and those that wait for their batch to reach the disk.
    std::vector<alerts::Alert> raised_;
    std::deque<std::pair<store::Mark, alerts::Alert>> unsaved_alerts_;
    store::Mark submitted_ = 0;
    store::Mark saved_ = 0;
    std::optional<Time> wake_at_;
    Time clock_saved_{};
    bool closed_ = false;
};

}  // namespace brawl::host
