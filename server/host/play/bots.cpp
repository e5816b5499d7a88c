#include "server/host/play/bots.hpp"

#include "server/host/lobby/challenges.hpp"
#include "server/host/rivals/casting.hpp"
#include "server/host/rivals/talk.hpp"
#include "shared/game/concession.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/refusal.hpp"
#include "shared/game/text.hpp"

namespace brawl::host {
namespace {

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
    return {.seat = seat,
            .bot = bot_of(game.seat(seat)),
            .view = part.view,
            .seed = keyed_hash({.low = game.saved().bot_seed()}, {index(seat)}),
            .challenge = seat == challenger ? "" : game.contents->rules.challenge_toml(),
            .move = {.memory = memory_with_plea(game, seat)}};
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
            // Giving up, or taking that back, is for the player alone.
            if (game.seat(task.seat).stand_in() && !leading_side(*part.view).contains(task.seat))
                part.bot_move->orders.concede.reset();
            answer_plea(game, task.seat);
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

}  // namespace brawl::host
