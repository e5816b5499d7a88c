#include "server/host/play/bots.hpp"

#include <cctype>

#include "server/host/lobby/challenges.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"

namespace brawl::host {
namespace {

constexpr std::array<std::string_view, max_seats> bot_surnames{"Ash",  "Brook", "Cinder", "Drift", "Ember",   "Flint",
                                                               "Gale", "Halo",  "Ion",    "Jet",   "Kestrel", "Lumen",
                                                               "Moth", "Nova",  "Onyx",   "Pike"};

struct BotTask {
    SeatId seat{};
    ai::BotSpec bot;
    std::shared_ptr<const View> view;
    std::uint64_t seed = 0;
    /// The text of the challenge whose rival this is, if any.
    std::string challenge;
    BotMove move;
    std::string failure;
};

BotTask task_for(const Game& game, SeatId seat) {
    const SeatTurn& part = game.current().seats[index(seat)];
    const v1::SeatInfo& info = game.seat(seat);
    const ai::BotSpec usual{.level = std::string(default_ai)};
    return {.seat = seat,
            .bot = info.stand_in() ? usual : ai::parse_bot(info.ai()).value_or(usual),
            .view = part.view,
            .seed = keyed_hash({.low = game.saved().bot_seed()}, {index(seat)}),
            .challenge = seat == challenger ? "" : game.contents->rules.challenge_toml(),
            .move = {.memory = part.bot_memory}};
}

Orders orders_of(const Policy& policy, BotTask& task) {
    if (task.challenge.empty()) return policy.think(task.bot, *task.view, task.seed, task.move.memory);
    const challenge::ChallengePtr set = or_fail(challenge_in(task.challenge));
    return challenge::follow(set->seats.at(index(task.seat)).plan, *task.view, task.seed, task.move.memory).orders;
}

/// A bot that throws or breaks the rules passes its turn.
void think_safely(const Policy& policy, BotTask& task) {
    try {
        task.move.orders = orders_of(policy, task);
        const auto legal = check_orders(*task.view, task.move.orders);
        if (legal) return;
        task.failure = legal.error();
    } catch (const std::exception& error) {
        task.failure = error.what();
    }
    task.move = {};
}

void take_moves(Game& game, std::vector<BotTask> tasks) {
    for (BotTask& task : tasks) {
        if (!task.failure.empty()) {
            game.log(fmt::format("the bot in seat {} passes: {}", index(task.seat), printable(task.failure, 200)));
        }
        // If a player has come back and ended the turn meanwhile, the move is for a view that is gone.
        if (SeatTurn& part = game.current().seats[index(task.seat)]; part.view == task.view) {
            part.bot_move = std::move(task.move);
        }
    }
}

}  // namespace

bool ask_bots(Jobs& jobs, const Policy& policy, Game& game) {
    bool finished = true;
    std::vector<BotTask> tasks;
    for (const SeatId seat : game.seat_ids()) {
        SeatTurn& part = game.current().seats[index(seat)];
        if (game.seat(seat).out() || is_played_by_hand(game.seat(seat)) || part.bot_move) continue;
        finished = false;
        if (!std::exchange(part.bot_asked, true)) tasks.push_back(task_for(game, seat));
    }
    if (tasks.empty()) return finished;
    jobs.run(
        game, queue_for(game.saved()),
        [&policy, tasks = std::move(tasks)](const std::stop_token& stop) mutable {
            for (BotTask& task : tasks) {
                if (!stop.stop_requested()) think_safely(policy, task);
            }
            return std::move(tasks);
        },
        [&game](std::vector<BotTask> done) { take_moves(game, std::move(done)); });
    return false;
}

std::string bot_name(const std::string& ai, SeatId seat) {
    std::string rank = ai.substr(0, ai.find(':'));
    rank[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(rank[0])));
    return fmt::format("{} {}", rank, bot_surnames[index(seat)]);
}

}  // namespace brawl::host
