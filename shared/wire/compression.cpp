#include "shared/wire/compression.hpp"

#include <zstd.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace brawl::wire {
namespace {

constexpr std::size_t zstd_step_bytes = std::size_t{16} * 1024;
/// A piece this long ends a block, so that the next is coded with tables fitted to itself.
constexpr std::size_t own_tables_from = 256;
constexpr std::size_t zstd_block_header_bytes = 3;
constexpr int tight_level = 9;

std::size_t or_throw(std::size_t result) {
    if (ZSTD_isError(result) != 0) throw std::runtime_error(ZSTD_getErrorName(result));
    return result;
}

auto checksumming_context() {
    std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    return context;
}

}  // namespace

std::string compress_tightly(std::span<const std::string> pieces) {
    std::size_t total = 0;
    for (const std::string& piece : pieces) total += piece.size();
    const auto context = checksumming_context();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, tight_level);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), total);
    std::string frame(ZSTD_compressBound(total) + total / own_tables_from * zstd_block_header_bytes, '\0');
    ZSTD_outBuffer out{frame.data(), frame.size(), 0};
    const auto feed = [&](std::string_view bytes, ZSTD_EndDirective then) {
        ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
        or_throw(ZSTD_compressStream2(context.get(), &out, &in, then));
    };
    for (const std::string& piece : pieces) {
        if (!piece.empty()) feed(piece, piece.size() >= own_tables_from ? ZSTD_e_flush : ZSTD_e_continue);
    }
    feed({}, ZSTD_e_end);
    frame.resize(out.pos);
    return frame;
}

Decompressor::Decompressor(std::string_view frame, std::string_view prefix)
    : context_(ZSTD_createDCtx(), ZSTD_freeDCtx), rest_(frame) {
    // A frame could otherwise claim a window of 128 MiB, on top of what it unpacks to.
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, 23);
    ZSTD_DCtx_refPrefix(context_.get(), prefix.data(), prefix.size());
}

Result<std::string> Decompressor::read(std::size_t size) {
    std::string bytes;
    std::array<char, zstd_step_bytes> buffer;
    while (!ended_ && bytes.size() < size) {
        ZSTD_inBuffer in{rest_.data(), rest_.size(), 0};
        ZSTD_outBuffer out{buffer.data(), std::min(buffer.size(), size - bytes.size()), 0};
        const std::size_t pending = ZSTD_decompressStream(context_.get(), &out, &in);
        rest_.remove_prefix(in.pos);
        ended_ = pending == 0;
        if (ZSTD_isError(pending) != 0 || (ended_ && !rest_.empty())) return std::unexpected("damaged");
        if (!ended_ && rest_.empty() && out.pos < out.size) return std::unexpected("cut short");
        bytes.append(buffer.data(), out.pos);
    }
    return bytes;
}

std::string compress(std::string_view bytes, std::string_view prefix) {
    const auto context = checksumming_context();
    ZSTD_CCtx_refPrefix(context.get(), prefix.data(), prefix.size());
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(or_throw(ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size())));
    return frame;
}

Result<std::string> decompress(std::string_view frame, std::size_t max_bytes, std::string_view prefix) {
    auto bytes = Decompressor(frame, prefix).read(max_bytes + 1);
    if (bytes && bytes->size() > max_bytes) return std::unexpected("too large");
    return bytes;
}

}  // namespace brawl::wire
