#include "server/host/house.hpp"

namespace brawl::host {

House::House(Runtime& surrounding_runtime, Network& surrounding_network, const std::filesystem::path& file,
             Policy own_policy, Keys own_keys)
    : runtime(surrounding_runtime),
      network(surrounding_network),
      database_file(file),
      database(file, store::Database::Access::read),
      policy(std::move(own_policy)),
      keys(std::move(own_keys)) {
    const store::Counters counters = database.counters();
    clock_offset = counters.clock - runtime.now();
    last_game = counters.last_game;
}

void House::log(const Game& game, const std::string& line) {
    runtime.log(fmt::format("game {}: {}", game.id(), line));
}

void House::run_for(Game& game, Lane lane, Job job) {
    ++game.jobs_running;
    runtime.run(lane, [this, &game, job = std::move(job)](const std::stop_token& stop) {
        return [this, &game, finish = job(stop)] {
            --game.jobs_running;
            touch(game);
            finish();
        };
    });
}

std::int64_t seconds_since_1970() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::seconds>(now).count();
}

}  // namespace brawl::host
