#include "server/host/errands.hpp"

#include "server/host/visits.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::host {
namespace {

constexpr std::size_t max_later_frames = 600;
constexpr std::size_t max_later_bytes = 2 * wire::max_client_frame_bytes;

}  // namespace

void send_on_errand(House& house, Client& client, Lane lane, std::function<Sequel()> work) {
    client.errand = std::make_shared<Errand>(Errand{.request = *std::exchange(client.unanswered, std::nullopt)});
    house.runtime.run(lane, [&house, id = client.id, errand = std::weak_ptr(client.errand),
                             work = std::move(work)](const std::stop_token&) {
        return [&house, id, errand, sequel = errand.expired() ? Sequel{} : work()]() mutable {
            if (errand.expired()) return;
            errand.lock()->sequel = std::move(sequel);
            house.back_from_errand = id;
        };
    });
}

void hold_frame(House& house, Client& client, std::string_view body) {
    Errand& errand = *client.errand;
    errand.later_frames.emplace_back(body);
    errand.later_bytes += body.size();
    if (errand.later_frames.size() > max_later_frames || errand.later_bytes > max_later_bytes) {
        hang_up_on_flood(house, client);
    }
}

}  // namespace brawl::host
