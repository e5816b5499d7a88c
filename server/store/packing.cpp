#include "server/store/packing.hpp"

#include <zstd.h>

#include <memory>

#include "server/store/database.hpp"
#include "shared/wire/compression.hpp"

namespace brawl::store {
namespace {

constexpr std::size_t max_unpacked_bytes = std::size_t{256} * 1024 * 1024;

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

std::string unpack(std::string_view packed) {
    auto bytes = wire::decompress(packed, max_unpacked_bytes);
    if (!bytes) throw Damaged("a stored record is " + bytes.error());
    return std::move(*bytes);
}

}  // namespace brawl::store
