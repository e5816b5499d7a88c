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

Compressor::Compressor() : context_(checksumming_context()) {
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, 9);
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_windowLog, 19);
}

void Compressor::feed(std::string_view bytes, bool last) {
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    std::array<char, zstd_step_bytes> buffer;
    const auto then = last ? ZSTD_e_end : bytes.size() >= own_tables_from ? ZSTD_e_flush : ZSTD_e_continue;
    for (std::size_t pending = 1; then == ZSTD_e_continue ? in.pos < in.size : pending != 0;) {
        ZSTD_outBuffer out{buffer.data(), buffer.size(), 0};
        pending = or_throw(ZSTD_compressStream2(context_.get(), &out, &in, then));
        frame_.append(buffer.data(), out.pos);
    }
}

std::string Compressor::finish() {
    feed({}, true);
    return std::move(frame_);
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
