#include "server/store/packing.hpp"

#include <zstd.h>

#include <memory>

#include "server/store/database.hpp"
#include "shared/wire/compression.hpp"

namespace brawl::store {
namespace {

constexpr std::size_t max_unpacked_bytes = std::size_t{256} * 1024 * 1024;
constexpr int tight_level = 9;
/// A piece this long ends a block, so that the next is coded with tables fitted to itself.
constexpr std::size_t own_tables_from = 256;
constexpr std::size_t block_header_bytes = 3;

using Packing = std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)>;

}  // namespace

std::string pack(std::string_view bytes) {
    // Every turn comes through here, so the context is kept and the level is the quickest.
    thread_local const Packing context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

std::string pack_tightly(std::span<const std::string> pieces) {
    std::size_t total = 0;
    for (const std::string& piece : pieces) total += piece.size();
    const Packing context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, tight_level);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), total);
    std::string packed(ZSTD_compressBound(total) + total / own_tables_from * block_header_bytes, '\0');
    ZSTD_outBuffer out{packed.data(), packed.size(), 0};
    const auto feed = [&](std::string_view bytes, ZSTD_EndDirective then) {
        ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
        const std::size_t left = ZSTD_compressStream2(context.get(), &out, &in, then);
        if (ZSTD_isError(left) != 0) throw std::runtime_error(ZSTD_getErrorName(left));
    };
    for (const std::string& piece : pieces) {
        if (!piece.empty()) feed(piece, piece.size() >= own_tables_from ? ZSTD_e_flush : ZSTD_e_continue);
    }
    feed({}, ZSTD_e_end);
    packed.resize(out.pos);
    return packed;
}

std::string unpack(std::string_view packed) {
    auto bytes = wire::decompress(packed, max_unpacked_bytes);
    if (!bytes) throw Damaged("a stored record is " + bytes.error());
    return std::move(*bytes);
}

}  // namespace brawl::store
