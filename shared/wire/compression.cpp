#include "shared/wire/compression.hpp"

#include <zstd.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace brawl::wire {

Compressor::Compressor() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
    // Enough to reach back one view of the largest game, and little enough memory for a stream for each seat.
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_windowLog, 19);
}

void Compressor::feed(std::string_view bytes, bool last) {
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    std::array<char, std::size_t{16} * 1024> buffer;
    for (std::size_t pending = 1; last ? pending != 0 : in.pos < in.size;) {
        ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
        pending = ZSTD_compressStream2(context_.get(), &out, &in, last ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(pending) != 0) throw std::runtime_error(ZSTD_getErrorName(pending));
        frame_.append(buffer.data(), out.pos);
    }
}

std::string Compressor::finish() {
    feed({}, true);
    return std::move(frame_);
}

Result<std::string> decompress(std::string_view frame, std::size_t max_bytes) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    // A frame could otherwise claim a window of 128 MiB, on top of what it unpacks to.
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, 23);
    ZSTD_inBuffer in{frame.data(), frame.size(), 0};
    std::vector<char> buffer(ZSTD_DStreamOutSize());
    std::string bytes;
    for (;;) {
        ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
        const std::size_t pending = ZSTD_decompressStream(context.get(), &out, &in);
        if (ZSTD_isError(pending) != 0) return std::unexpected("damaged");
        if (bytes.size() + out.pos > max_bytes) return std::unexpected("too large");
        bytes.append(buffer.data(), out.pos);
        if (pending == 0) return in.pos == in.size ? Result<std::string>(std::move(bytes)) : std::unexpected("damaged");
        if (in.pos == in.size && out.pos < out.size) return std::unexpected("cut short");
    }
}

}  // namespace brawl::wire
