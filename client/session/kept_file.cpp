#include "client/session/kept_file.hpp"

#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::client {

KeptFile::KeptFile(const std::filesystem::path& file) {
    if (file.empty()) return;
    saver_ = std::make_unique<BackgroundSaver>(file);
    bytes_ = read_file(file, 2 * wire::max_client_frame_bytes).value_or("");
}

void KeptFile::save(std::string bytes) {
    if (bytes == bytes_) return;
    bytes_ = std::move(bytes);
    if (!saver_) return;
    if (bytes_.empty()) return saver_->remove();
    saver_->save(bytes_);
}

}  // namespace brawl::client
