#include "server/store/packing.hpp"

#include <zstd.h>

#include <memory>

#include "server/store/database.hpp"

namespace brawl::store {
namespace {

constexpr unsigned long long max_unpacked_bytes = 256ULL * 1024 * 1024;

}  // namespace

std::string pack(std::string_view bytes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

std::string unpack(std::string_view packed) {
    // Its error codes are huge numbers too.
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > max_unpacked_bytes) throw Damaged("a stored record is unreadable");
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) != size)
        throw Damaged("a stored record fails its checksum");
    return bytes;
}

}  // namespace brawl::store
