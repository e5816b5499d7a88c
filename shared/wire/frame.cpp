#include "shared/wire/frame.hpp"

#include <google/protobuf/message_lite.h>

#include "shared/game/refusal.hpp"

namespace brawl::wire {

std::string frame_of(const google::protobuf::MessageLite& message) {
    const std::size_t size = message.ByteSizeLong();
    std::string frame(frame_header_bytes + size, '\0');
    for (std::size_t byte = 0; byte < frame_header_bytes; ++byte) {
        frame[byte] = static_cast<char>(size >> 8 * (frame_header_bytes - 1 - byte));
    }
    message.SerializeWithCachedSizesToArray(reinterpret_cast<std::uint8_t*>(frame.data() + frame_header_bytes));
    return frame;
}

void FrameReader::feed(std::string_view bytes) {
    buffer_.erase(0, std::exchange(taken_, 0));
    buffer_ += bytes;
}

Result<std::optional<std::string_view>> FrameReader::next() {
    const std::string_view rest = std::string_view(buffer_).substr(taken_);
    if (rest.empty()) {
        // Thousands of quiet connections must not each keep room for their largest frame.
        std::string().swap(buffer_);
        taken_ = 0;
    }
    if (rest.size() < frame_header_bytes) return std::nullopt;
    std::size_t size = 0;
    for (const char byte : rest.substr(0, frame_header_bytes)) size = size << 8 | static_cast<unsigned char>(byte);
    if (size > max_bytes_) return refuse("A frame of {} bytes is over the limit of {}.", size, max_bytes_);
    if (rest.size() < frame_header_bytes + size) return std::nullopt;
    taken_ += frame_header_bytes + size;
    return rest.substr(frame_header_bytes, size);
}

}  // namespace brawl::wire
