#include "client/profile/background_saver.hpp"

#include <functional>

#include "client/profile/profile.hpp"

namespace brawl::client {

BackgroundSaver::BackgroundSaver(std::filesystem::path file)
    : file_{std::move(file)}, thread_{std::bind_front(&BackgroundSaver::run, this)} {}

std::string BackgroundSaver::error() const {
    const std::scoped_lock lock{mutex_};
    return error_;
}

void BackgroundSaver::want(Contents contents) {
    const std::scoped_lock lock{mutex_};
    wanted_ = std::move(contents);
    behind_ = true;
    changed_.notify_one();
}

void BackgroundSaver::run(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (changed_.wait(lock, stop, [this] { return behind_; })) {
        const Contents contents = std::exchange(wanted_, std::nullopt);
        behind_ = false;
        lock.unlock();
        std::error_code stays_unread;
        if (!contents) std::filesystem::remove(file_, stays_unread);
        const Result<> saved = contents ? save_file(file_, *contents) : Result<>{};
        lock.lock();
        error_ = saved ? "" : saved.error();
    }
}

}  // namespace brawl::client
