#include "server/host/host.hpp"

#include "server/host/clients/admission.hpp"
#include "server/host/clients/dispatch.hpp"
#include "server/host/clients/management.hpp"
#include "server/host/clients/publish.hpp"
#include "server/host/context.hpp"
#include "server/host/lobby/rematch.hpp"
#include "server/host/play/absence.hpp"
#include "server/host/play/play_out.hpp"
#include "server/host/play/stand_ins.hpp"
#include "server/host/play/turn_alerts.hpp"
#include "server/host/play/turn_clock.hpp"
#include "server/host/play/turns.hpp"

namespace brawl::host {
namespace {

/// While a timer runs the clock is saved this often, so that a crash adds at most this much to a turn.
constexpr Time clock_interval = std::chrono::minutes(10);

std::string trouble_notice(const std::string& trouble) {
    return trouble.empty() ? "" : fmt::format("The server cannot save: {}. Games wait meanwhile.", trouble);
}

}  // namespace

Host::Host(Runtime& runtime, Network& network, const std::filesystem::path& database, Policy policy, Keys keys)
    : context_(std::make_unique<Context>(runtime, network, database, std::move(policy), std::move(keys))),
      clock_saved_(context_->clock.now()) {
    for (auto& [id, game] : context_->games.all()) allow_for_restart(game);
    settle();
}

Host::~Host() = default;

void Host::received(ClientId id, std::string_view body) {
    if (closed_) return;
    check_for_sleep();
    Client& client = context_->clients.find_or_add(id);
    if (client.held_frames) {
        hold_frame(client, body);
    } else {
        handle_frame(*context_, client, body);
    }
    settle();
}

void Host::overstepped(ClientId id, const std::string& reason) {
    context_->clients.find_or_add(id).hang_up(v1::Goodbye::BAD_MESSAGE, reason);
    settle();
}

void Host::timed_out(ClientId id) {
    if (Client* client = context_->clients.find(id)) {
        client->hang_up(v1::Goodbye::TIMED_OUT, "The server has heard nothing from you for too long.");
    }
    settle();
}

void Host::lost(ClientId id) {
    if (Client* client = context_->clients.find(id)) {
        if (!client->manager) client->log("has disconnected");
        client->forget();
    }
    settle();
}

void Host::lost_stranger(const std::string& origin) {
    context_->log.write(Log::Topic::strangers,
                        fmt::format("A connection from {} ended without a word. If that was a friend, their invite "
                                    "may be for another server: send them this one's.",
                                    origin));
    settle();
}

void Host::review_games() {
    for (auto& [id, game] : context_->games.all()) game.mark_for_update();
    settle();
}

void Host::check_for_sleep() {
    if (!context_->clock.notice_sleep(wake_at_)) return;
    context_->log.write(Log::Topic::faults,
                        "The machine has slept, or its clock was set. No turn has lost time by it.");
    for (auto& [id, game] : context_->games.all()) allow_for_restart(game);
    wake_at_.reset();
}

void Host::wake() {
    check_for_sleep();
    wake_at_.reset();
    const Time now = context_->clock.now();
    for (auto alarm = alarms_.begin(); alarm != alarms_.end() && alarm->first <= now; ++alarm) {
        context_->games.all().at(alarm->second).mark_for_update();
    }
    if (!alarms_.empty() && now >= clock_saved_ + clock_interval) context_->changes.batch.counters.emplace();
    settle();
}

void Host::saved(const store::Progress& progress) {
    saved_ = std::max(saved_, progress.saved);
    if (progress.low_on_room != context_->services.low_on_room) note_room(progress.low_on_room);
    if (trouble_notice(progress.trouble) != context_->storage_trouble) note_trouble(progress.trouble);
    context_->clients.outbox.release(saved_);
    if (saved_ == submitted_) context_->players.note_all_on_disk();
    settle();
}

void Host::finish(const std::function<void()>& job_result) {
    if (closed_) return;
    job_result();
    settle();
    const Jobs::Released released = context_->jobs.take_released();
    for (const std::string& body : released.bodies) {
        if (context_->clients.find(released.client) != nullptr) received(released.client, body);
    }
}

void Host::close() {
    for (const auto& [id, client] : context_->clients.by_id) client->note_seen();
    context_->changes.batch.counters.emplace();
    settle();
    closed_ = true;
}

void Host::dismiss() {
    const auto& clients = context_->clients.by_id;
    while (!clients.empty()) {
        clients.begin()->second->hang_up(v1::Goodbye::SHUTTING_DOWN, context_->policy.farewell);
    }
}

void Host::note_trouble(const std::string& trouble) {
    Context& context = *context_;
    if (trouble.empty()) {
        context.clock.resume();
        context.storage_trouble.clear();
        context.log.write("Saving works again.");
        wake_at_.reset();
        for (auto& [id, game] : context.games.all()) game.mark_info_changed();
    } else {
        context.clock.stop();
        context.storage_trouble = trouble_notice(trouble);
        context.log.write(context.storage_trouble);
    }
    for (const auto& [id, client] : context.clients.by_id) send_storage_status(*client, context.storage_trouble);
}

void Host::note_room(bool low) {
    Context& context = *context_;
    context.services.low_on_room = low;
    context.log.write(low ? low_room_warning : "The disk has room again.");
    for (auto& [id, game] : context.games.all()) game.mark_for_update();
}

void Host::settle() {
    if (closed_) return;
    Context& context = *context_;
    for (const PlayerId player : std::exchange(context.clients.seen, {}))
        context.players.note_seen(player, context.clock.date());
    check_for_sleep();
    std::vector<Game*> updated;
    for (auto& marked = context.changes.games; !marked.empty();) {
        Game& game = context.games.all().at(*marked.begin());
        update(game);
        marked.erase(game.id());
        updated.push_back(&game);
    }
    const auto list_due = context.game_list.update_followers(context.clock);
    submit_batch();
    for (Game* game : updated) game->last_write = submitted_;
    post_saved_alerts();
    context.clients.outbox.seal(submitted_);
    context.clients.outbox.release(saved_);
    evict_idle_games();
    plan_wake(list_due);
}

void Host::update(Game& game) {
    Context& context = *context_;
    std::optional<Time> alarm;
    if (context.policy.timers_run && !game.is_over() && !game.deleted && !game.damaged) {
        game.contain_faults([&] { alarm = run_timers(game); });
    }
    if (context.policy.timers_run && context.runtime.has_webhook() && !game.deleted && !game.damaged) {
        alarm = earlier(alarm, raise_alerts(game, raised_));
    }
    if (game.save_record() || game.deleted || game.damaged) context.game_list.note_change(game);
    update_rematch_offers(context.games, game);
    game.contain_faults([&] { publish(game, context.games, context.clock); });
    set_alarm(game, alarm);
    if (game.present.empty()) idle_.insert(game.id());
}

std::optional<Time> Host::run_timers(Game& game) {
    const GameServices& services = context_->services;
    std::optional<Time> alarm = watch_absences(game, services.policy, services.clock.now());
    alarm = earlier(alarm, finish_if_deserted(game, services.policy, services.clock.now()));
    // With no timer, no turn need ever come to end them.
    if (game.is_running() && game.settings().turn_seconds() == 0) alarm = earlier(alarm, end_times_away(game));
    const std::uint32_t turn = game.saved().turn();
    if (game.is_running()) alarm = earlier(alarm, advance(services, game));
    // The turn may have put the host out, or a stand-in in their seat.
    if (game.saved().turn() != turn && !game.is_over()) watch_absences(game, services.policy, services.clock.now());
    // Or the last player, who need not be here.
    if (game.saved().turn() != turn && !has_player_left(game.saved())) alarm = services.clock.now();
    return game.is_over() ? std::nullopt : alarm;
}

void Host::set_alarm(Game& game, std::optional<Time> time) {
    if (game.alarm == time) return;
    if (game.alarm) alarms_.erase({*game.alarm, game.id()});
    if (time) alarms_.emplace(*time, game.id());
    game.alarm = time;
}

void Host::submit_batch() {
    store::Batch& batch = context_->changes.batch;
    if (batch.empty()) return;
    clock_saved_ = context_->clock.now();
    batch.counters = {.clock = clock_saved_, .last_game = context_->games.last_id()};
    context_->runtime.save(std::exchange(batch, {}));
    ++submitted_;
}

void Host::post_saved_alerts() {
    for (alerts::Alert& alert : std::exchange(raised_, {})) unsaved_alerts_.emplace_back(submitted_, std::move(alert));
    for (; !unsaved_alerts_.empty() && unsaved_alerts_.front().first <= saved_; unsaved_alerts_.pop_front()) {
        context_->runtime.post(std::move(unsaved_alerts_.front().second));
    }
}

void Host::evict_idle_games() {
    std::erase_if(idle_, [&](GameId id) {
        Game& game = context_->games.all().at(id);
        // Whatever it waits for brings it back into the set.
        if (!game.present.empty() || game.jobs_running > 0) return true;
        if (game.last_write > saved_) return false;
        context_->games.evict(game);
        return true;
    });
}

void Host::plan_wake(std::optional<Time> next) {
    const auto log_delay = context_->log.report_left_out();
    if (context_->clock.is_stopped()) return;
    if (log_delay) next = earlier(next, context_->clock.now() + *log_delay);
    if (!alarms_.empty()) next = earlier(next, std::min(alarms_.begin()->first, clock_saved_ + clock_interval));
    if (!next || (wake_at_ && *wake_at_ <= *next)) return;
    wake_at_ = next;
    context_->runtime.wake_in(*next - context_->clock.now());
}

}  // namespace brawl::host
