#include <fmt/format.h>

#include <cmath>
#include <deque>

#include "server/tools/bot/commands.hpp"
#include "server/tools/bot/player.hpp"
#include "shared/game/refusal.hpp"
#include "shared/os/network.hpp"

namespace brawl::bot {
namespace {

using Clock = std::chrono::steady_clock;

/// Few enough that no handshake waits long behind the others.
constexpr int games_opening_at_once = 16;
constexpr std::chrono::seconds progress_interval{5};

struct Table {
    Table(wire::Loop& loop, int own_number) : number(own_number), timer(loop) {}

    int number;
    std::deque<Player> players;
    /// By player: the turn of the latest view.
    std::vector<std::uint32_t> seen;
    /// The latest turn that all have seen.
    std::uint32_t turn = 0;
    /// When the last orders were sent, if the turn waited for any.
    std::optional<Clock::time_point> readied;
    wire::Timer timer;
    bool done = false;
};

class Swarm {
public:
    Swarm(wire::Invite invite, ai::BotSpec bot, v1::ChangeSettings settings, int players, SwarmOptions options)
        : invite_(std::move(invite)),
          bot_(std::move(bot)),
          settings_(std::move(settings)),
          players_(players),
          options_(options) {}

    Result<> run(bool json) {
        open_tables();
        show_progress();
        loop_.run();
        print_figures(json);
        if (errors_ > 0) return refuse("{} of {} games failed. The first: {}", errors_, options_.games, first_error_);
        return {};
    }

private:
    std::chrono::seconds longest_stall() const { return std::chrono::seconds(options_.stall_seconds); }

    void open_tables() {
        while (std::ssize(tables_) < std::min(options_.games, opened_ + games_opening_at_once)) {
            Table& table = tables_.emplace_back(loop_, static_cast<int>(tables_.size()));
            table.seen.resize(players_);
            add_player(table).create(settings_, players_);
            expect_views(table);
        }
        if (opened_ < options_.games) return;
        began_ = Clock::now();
        for (Table& table : tables_) {
            if (!table.done) schedule(table);
        }
    }

    Player& add_player(Table& table) {
        const std::size_t place = table.players.size();
        const auto fail = [this, &table](const std::string& reason) {
            if (!reason.empty()) finish(table, reason);
        };
        const auto entered = [this, &table](std::uint64_t game) {
            while (std::ssize(table.players) < players_) add_player(table).enter(game);
        };
        return table.players.emplace_back(
            loop_,
            wire::ConnectionOptions{.invite = invite_,
                                    .identity = wire::Identity::random(),
                                    .name = fmt::format("Bot {}.{}", table.number + 1, place + 1),
                                    .patience = longest_stall()},
            bot_, rulesets_,
            Player::Events{.entered = entered,
                           .viewed = [this, &table, place](const v1::TurnView& view) { note_view(table, place, view); },
                           .interrupted = fail,
                           .failed = fail});
    }

    void note_view(Table& table, std::size_t place, const v1::TurnView& view) {
        table.seen[place] = view.turn();
        if (table.done || std::ranges::min(table.seen) == table.turn) return;
        table.turn = std::ranges::min(table.seen);
        table.timer.cancel();
        if (table.turn == 1) {
            ++opened_;
            return open_tables();
        }
        ++turns_;
        if (const auto readied = std::exchange(table.readied, std::nullopt)) {
            latencies_ms_.push_back(std::chrono::duration<double, std::milli>(Clock::now() - *readied).count());
        }
        if (view.over() || std::cmp_greater(table.turn, options_.turns)) return finish(table, "");
        schedule(table);
    }

    void schedule(Table& table) {
        const std::chrono::microseconds think = std::chrono::milliseconds(options_.think_ms);
        const auto due = began_ + think * (table.turn - 1) + think * table.number / options_.games;
        table.timer.set(due - Clock::now(), [this, &table] { play(table); });
    }

    /// All think before any sends, so that thinking is no part of the figure.
    void play(Table& table) {
        std::vector<std::optional<v1::ClientMessage>> orders;
        orders.reserve(table.players.size());
        for (Player& player : table.players) orders.push_back(player.plan());
        for (std::size_t place = 0; place < orders.size(); ++place) {
            if (!orders[place]) continue;
            table.players[place].send(std::move(*orders[place]));
            table.readied = Clock::now();
        }
        expect_views(table);
    }

    void expect_views(Table& table) {
        table.timer.set(longest_stall(), [this, &table] { finish(table, "The server sent no view."); });
    }

    void finish(Table& table, const std::string& error) {
        if (std::exchange(table.done, true)) return;
        table.timer.cancel();
        if (!error.empty() && errors_++ == 0) first_error_ = error;
        for (Player& player : table.players) player.close([] {});
        if (++finished_ == options_.games) loop_.stop();
        if (table.turn > 0) return;
        ++opened_;
        open_tables();
    }

    void show_progress() {
        progress_.set(progress_interval, [this] {
            fmt::print(stderr, "{} of {} games opened, {} turns, {} errors\n", opened_, options_.games, turns_,
                       errors_);
            show_progress();
        });
    }

    void print_figures(bool json) {
        std::ranges::sort(latencies_ms_);
        const auto percentile = [&](double share) {
            if (latencies_ms_.empty()) return 0.0;
            return latencies_ms_[static_cast<std::size_t>(std::ceil(share * latencies_ms_.size())) - 1];
        };
        const char* form =
            json ? R"({{"games":{},"turns":{},"errors":{},"p50_ms":{:.3f},"p99_ms":{:.3f},"max_ms":{:.3f}}})"
                 : "{} games, {} turns, {} errors; last ready to last view: p50 {:.2f} ms, p99 {:.2f} ms, "
                   "at most {:.2f} ms";
        fmt::print("{}\n", fmt::format(fmt::runtime(form), options_.games, turns_, errors_, percentile(0.5),
                                       percentile(0.99), percentile(1)));
    }

    wire::Invite invite_;
    ai::BotSpec bot_;
    v1::ChangeSettings settings_;
    int players_;
    SwarmOptions options_;
    wire::Loop loop_;
    wire::Timer progress_{loop_};
    RulesetCache rulesets_;
    std::deque<Table> tables_;
    /// Started, or failed to.
    int opened_ = 0;
    int finished_ = 0;
    Clock::time_point began_;
    std::int64_t turns_ = 0;
    int errors_ = 0;
    std::string first_error_;
    std::vector<double> latencies_ms_;
};

}  // namespace

Result<> play_swarm(const wire::Invite& invite, const ai::BotSpec& bot, const TableOptions& table,
                    const SwarmOptions& options) {
    const auto settings = game_settings(table.rules, table.seats);
    if (!settings) return std::unexpected(settings.error());
    os::prepare_process_for_serving();
    return Swarm(invite, bot, *settings, table.players, options).run(table.json);
}

}  // namespace brawl::bot
