#include "shared/wire/parsing.hpp"

#include <google/protobuf/arena.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/message_lite.h>
#include <google/protobuf/stubs/logging.h>

namespace brawl::wire {
namespace {

namespace protobuf = google::protobuf;

/// Protobuf has no limit on memory, so this hands it the bytes in small pieces, and no more once the arena is full.
class RationedInput : public protobuf::io::ZeroCopyInputStream {
public:
    RationedInput(std::string_view bytes, const protobuf::Arena& arena, std::size_t max_memory)
        : input_(bytes.data(), static_cast<int>(bytes.size()), piece_bytes), arena_(arena), max_memory_(max_memory) {}

    bool is_spent() const { return arena_.SpaceAllocated() > max_memory_; }

    bool Next(const void** data, int* size) override { return !is_spent() && input_.Next(data, size); }
    void BackUp(int count) override { input_.BackUp(count); }
    bool Skip(int count) override { return input_.Skip(count); }
    std::int64_t ByteCount() const override { return input_.ByteCount(); }

private:
    static constexpr int piece_bytes = 4096;

    protobuf::io::ArrayInputStream input_;
    const protobuf::Arena& arena_;
    std::size_t max_memory_;
};

}  // namespace

bool parse_message(std::string_view bytes, protobuf::MessageLite& message) {
    const protobuf::LogSilencer quiet;
    return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

Result<std::shared_ptr<protobuf::MessageLite>> parse_like(const protobuf::MessageLite& pattern, std::string_view bytes,
                                                          std::size_t max_memory) {
    // Protobuf would otherwise let any stranger write to the log.
    const protobuf::LogSilencer quiet;
    const auto arena = std::make_shared<protobuf::Arena>();
    protobuf::MessageLite* message = pattern.New(arena.get());
    RationedInput input(bytes, *arena, max_memory);
    // Told the size, it sets no room aside for a text that claims to be longer than that.
    const bool sound = message->ParseFromBoundedZeroCopyStream(&input, static_cast<int>(bytes.size()));
    if (input.is_spent()) return std::unexpected("too large");
    if (!sound) return std::unexpected("damaged");
    return std::shared_ptr<protobuf::MessageLite>(arena, message);
}

}  // namespace brawl::wire
