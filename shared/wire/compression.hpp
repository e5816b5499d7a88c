#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

struct ZSTD_DCtx_s;

// Zstandard frames with a checksum. An error completes "It is ...": cut short, damaged or too large.
namespace brawl::wire {

/// Reads a frame piece by piece. The frame and the prefix must outlive it.
class Decompressor {
public:
    explicit Decompressor(std::string_view frame, std::string_view prefix = {});

    /// The next `size` bytes, or fewer at the end.
    Result<std::string> read(std::size_t size);

private:
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> context_;
    std::string_view rest_;
    bool ended_ = false;
};

/// Quickly. What the bytes share with `prefix` costs next to nothing, and reading them needs the same prefix.
std::string compress(std::string_view bytes, std::string_view prefix = {});
/// The pieces in a row, slower and smaller. Each long one gets statistics of its own, so put like with like.
std::string compress_tightly(std::span<const std::string> pieces);
Result<std::string> decompress(std::string_view frame, std::size_t max_bytes, std::string_view prefix = {});

}  // namespace brawl::wire
