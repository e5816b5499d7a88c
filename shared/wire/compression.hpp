#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "shared/game/units.hpp"

struct ZSTD_CCtx_s;

namespace brawl::wire {

/// Makes one Zstandard frame with a checksum, piece by piece.
class Compressor {
public:
    Compressor();

    void add(std::string_view bytes) { feed(bytes, false); }
    std::string finish();

private:
    void feed(std::string_view bytes, bool last);

    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> context_;
    std::string frame_;
};

/// The error completes "It is ...": cut short, damaged or too large.
Result<std::string> decompress(std::string_view frame, std::size_t max_bytes);

}  // namespace brawl::wire
