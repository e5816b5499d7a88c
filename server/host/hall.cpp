#include "server/host/hall.hpp"

#include "server/host/absence.hpp"
#include "server/host/admission.hpp"
#include "server/host/errands.hpp"
#include "server/host/listing.hpp"
#include "server/host/publish.hpp"
#include "server/host/requests.hpp"
#include "server/host/shelf.hpp"
#include "server/host/turns.hpp"
#include "server/host/visits.hpp"
#include "shared/game/text.hpp"

namespace brawl::host {
namespace {

constexpr Time list_interval = std::chrono::seconds(1);
/// While a timer runs the clock is saved this often, so that a crash adds at most this much to a turn.
constexpr Time clock_interval = std::chrono::minutes(10);

std::optional<Time> earlier(std::optional<Time> a, std::optional<Time> b) {
    return a && (!b || *a < *b) ? a : b;
}

Client* find_client(House& house, std::optional<ClientId> id) {
    const auto found = id ? house.clients.find(*id) : house.clients.end();
    return found == house.clients.end() ? nullptr : &found->second;
}

/// A connection's first event makes its client.
Client& client_with(House& house, ClientId id) {
    Client& client = house.clients[id];
    client.id = id;
    return client;
}

}  // namespace

Hall::Hall(Runtime& runtime, Network& network, const std::filesystem::path& database, Policy policy, Keys keys)
    : house_(std::make_unique<House>(runtime, network, database, std::move(policy), std::move(keys))),
      clock_saved_(house_->now()) {
    resume_games(*house_);
    settle();
}

Hall::~Hall() = default;

void Hall::received(ClientId id, std::string_view body) {
    if (closed_) return;
    Client& client = client_with(*house_, id);
    serve(id, [&] { (client.errand ? hold_frame : handle_frame)(*house_, client, body); });
}

void Hall::overstepped(ClientId id, const std::string& reason) {
    hang_up(*house_, client_with(*house_, id), v1::Goodbye::BAD_MESSAGE, reason);
    settle();
}

void Hall::timed_out(ClientId id) {
    if (Client* client = find_client(*house_, id)) {
        hang_up(*house_, *client, v1::Goodbye::TIMED_OUT, "The server has heard nothing from you for too long.");
    }
    settle();
}

void Hall::lost(ClientId id) {
    if (Client* client = find_client(*house_, id)) forget(*house_, *client);
    settle();
}

void Hall::wake() {
    wake_at_.reset();
    for (auto alarm = alarms_.begin(); alarm != alarms_.end() && alarm->first <= house_->now(); ++alarm) {
        house_->touched.insert(alarm->second);
    }
    if (!alarms_.empty() && house_->now() >= clock_saved_ + clock_interval) house_->batch.counters.emplace();
    settle();
}

void Hall::saved(const store::Progress& progress) {
    saved_ = std::max(saved_, progress.saved);
    if (progress.trouble.empty() == house_->stalled_at.has_value()) note_trouble(progress.trouble);
    house_->outbox.release(saved_);
    if (saved_ == submitted_) house_->fresh_players.clear();
    settle();
}

void Hall::finish(const std::function<void()>& job_result) {
    if (closed_) return;
    job_result();
    if (const auto id = std::exchange(house_->back_from_errand, std::nullopt)) return finish_errand(*id);
    settle();
}

void Hall::close() {
    house_->batch.counters.emplace();
    settle();
    closed_ = true;
}

void Hall::dismiss() {
    while (!house_->clients.empty()) {
        hang_up(*house_, house_->clients.begin()->second, v1::Goodbye::SHUTTING_DOWN,
                "The server has stopped. Your games are saved.");
    }
}

void Hall::serve(ClientId id, const std::function<void()>& handle) {
    try {
        handle();
    } catch (const std::exception& error) {
        house_->runtime.log("a request failed: " + printable(error.what(), 200));
        if (Client* asker = find_client(*house_, id)) {
            hang_up(*house_, *asker, v1::Goodbye::OTHER, "The server failed to handle your request. Its log says why.");
        }
    }
    settle(id);
}

void Hall::finish_errand(ClientId id) {
    Client& client = house_->clients.at(id);
    const auto errand = std::exchange(client.errand, nullptr);
    client.unanswered = errand->request;
    serve(id, [&] { conclude(*house_, client, errand->sequel(client)); });
    for (const std::string& body : errand->later_frames) {
        if (house_->clients.contains(id)) received(id, body);
    }
}

void Hall::note_trouble(const std::string& trouble) {
    House& house = *house_;
    if (trouble.empty()) {
        house.clock_offset = *std::exchange(house.stalled_at, std::nullopt) - house.runtime.now();
        house.storage_trouble.clear();
        house.runtime.log("Saving works again.");
        wake_at_.reset();
    } else {
        house.stalled_at = house.now();
        house.storage_trouble =
            fmt::format("The server cannot save ({}). Games wait until its disk has room.", trouble);
        house.runtime.log(house.storage_trouble);
    }
    for (const auto& [id, client] : house.clients) send_storage_status(house, client);
    if (house.stalled_at) return;
    for (auto& [id, game] : house.games) {
        ++game.info_version;
        house.touch(game);
    }
}

void Hall::settle(std::optional<ClientId> asker) {
    if (closed_) return;
    House& house = *house_;
    std::vector<Game*> tended;
    while (!house.touched.empty()) {
        Game& game = house.games.at(*house.touched.begin());
        tend(game);
        house.touched.erase(game.id());
        tended.push_back(&game);
    }
    if (Client* client = find_client(house, asker); client != nullptr && client->unanswered) {
        v1::ServerMessage done;
        done.mutable_done();
        house.outbox.answer(*client, std::move(done));
    }
    if (house.list_changed && house.now() >= next_list_) {
        house.list_changed = false;
        next_list_ = house.now() + list_interval;
        update_followers(house);
    }
    submit_batch();
    for (Game* game : tended) game->last_write = submitted_;
    house.outbox.seal(submitted_);
    house.outbox.release(saved_);
    shelve_idle_games();
    plan_wake();
}

void Hall::tend(Game& game) {
    House& house = *house_;
    std::optional<Time> alarm;
    if (!game.is_over() && !game.deleted && !game.damaged) {
        alarm = watch_absences(house, game);
        const std::uint32_t turn = game.saved.turn();
        if (game.is_running()) alarm = earlier(alarm, advance(house, game));
        // The turn may have put the host out, or a stand-in in their seat.
        if (game.saved.turn() != turn && !game.is_over()) watch_absences(house, game);
    }
    set_alarm(game, alarm);
    if (!game.damaged) save_record(house, game);
    publish(house, game);
    if (game.present.empty()) idle_.insert(game.id());
}

void Hall::set_alarm(Game& game, std::optional<Time> time) {
    if (game.alarm == time) return;
    if (game.alarm) alarms_.erase({*game.alarm, game.id()});
    if (time) alarms_.emplace(*time, game.id());
    game.alarm = time;
}

void Hall::submit_batch() {
    House& house = *house_;
    if (house.batch.empty()) return;
    clock_saved_ = house.now();
    house.batch.counters = {.clock = clock_saved_, .last_game = house.last_game};
    house.runtime.save(std::exchange(house.batch, {}));
    ++submitted_;
}

void Hall::shelve_idle_games() {
    std::erase_if(idle_, [&](GameId id) {
        Game& game = house_->games.at(id);
        // Whatever it waits for brings it back into the set.
        if (!game.present.empty() || game.jobs_running > 0) return true;
        if (game.last_write > saved_) return false;
        shelve(*house_, game);
        return true;
    });
}

void Hall::plan_wake() {
    const House& house = *house_;
    if (house.stalled_at) return;
    std::optional<Time> next;
    if (!alarms_.empty()) next = std::min(alarms_.begin()->first, clock_saved_ + clock_interval);
    if (house.list_changed && !house.followers.empty()) next = earlier(next, next_list_);
    if (!next || (wake_at_ && *wake_at_ <= *next)) return;
    wake_at_ = next;
    house.runtime.wake_in(*next - house.now());
}

}  // namespace brawl::host
