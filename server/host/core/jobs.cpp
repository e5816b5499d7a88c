#include "server/host/core/jobs.hpp"

#include "shared/wire/limits.hpp"

namespace brawl::host {
namespace {

constexpr std::size_t max_held_frames = 600;
constexpr std::size_t max_held_frame_bytes = 2 * wire::max_client_frame_bytes;

}  // namespace

void Jobs::start(const JobLabel& label, const std::vector<Game*>& games, Job job) {
    for (Game* game : games) ++game->jobs_running;
    runtime_.run(label, [games, job = std::move(job)](const std::stop_token& stop) {
        return [games, finish = job(stop)] {
            for (Game* game : games) {
                --game->jobs_running;
                game->mark_for_update();
            }
            finish();
        };
    });
}

void Jobs::resume(const std::weak_ptr<Client>& asker, std::uint32_t number, WorkQueue queue,
                  const std::function<Verdict(Request&)>& handle) {
    const auto client = asker.lock();
    if (!client || client->state() == ClientState::closed) return;
    if (queue != WorkQueue::history) {
        released_ = {.client = client->id, .bodies = std::exchange(client->held_frames, std::nullopt)->bodies};
    }
    Request request(*client, number);
    request.serve(log_, [&] { return handle(request); });
}

void hold_frame(Client& client, std::string_view body) {
    HeldFrames& held = *client.held_frames;
    held.bodies.emplace_back(body);
    held.bytes += body.size();
    if (held.bodies.size() > max_held_frames || held.bytes > max_held_frame_bytes) client.hang_up_on_flood();
}

}  // namespace brawl::host
