#include "shared/wire/columns.hpp"

#include <algorithm>

#include "shared/wire/bounds.hpp"
#include "shared/wire/compression.hpp"

namespace brawl::wire {
namespace {

/// A part's first column holds its tags, with a 0 after each message. Fields from the last one up share a column.
constexpr std::size_t columns_a_part = 16;

enum class WireType : std::uint8_t { varint = 0, fixed64 = 1, sized = 2, fixed32 = 5 };

WireType type_of(std::uint64_t tag) {
    return static_cast<WireType>(tag & 7U);
}

std::size_t column_of(std::uint8_t part, std::uint64_t tag = 0) {
    return part * columns_a_part + std::min<std::uint64_t>(tag >> 3U, columns_a_part - 1);
}

std::optional<std::uint8_t> inner_part(const ColumnLayout& layout, std::uint8_t outer, std::uint64_t tag) {
    if (type_of(tag) != WireType::sized) return std::nullopt;
    for (const ColumnLayout::Nesting& nesting : layout.nestings) {
        if (nesting.outer == outer && nesting.field == tag >> 3U) return nesting.inner;
    }
    return std::nullopt;
}

void put_varint(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
    bytes += static_cast<char>(number);
}

std::string_view take_bytes(std::string_view& bytes, std::uint64_t count) {
    require(count <= bytes.size(), "a length");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

std::uint64_t take_varint(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        require(shift < 64, "a number");
        const auto byte = static_cast<unsigned char>(take_bytes(bytes, 1).front());
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) return number;
    }
}

void move_value(std::uint64_t tag, std::string_view& from, std::string& to) {
    const WireType type = type_of(tag);
    if (type == WireType::fixed64 || type == WireType::fixed32) {
        to += take_bytes(from, type == WireType::fixed64 ? 8 : 4);
        return;
    }
    const std::uint64_t number = take_varint(from);
    put_varint(to, number);
    if (type == WireType::sized) to += take_bytes(from, number);
}

}  // namespace

ColumnWriter::ColumnWriter(ColumnLayout layout) : layout_(layout), columns_(layout.parts * columns_a_part) {}

void ColumnWriter::add(std::uint8_t part, std::string_view message) {
    while (!message.empty()) {
        const std::uint64_t tag = take_varint(message);
        put_varint(columns_[column_of(part)], tag);
        if (const auto inner = inner_part(layout_, part, tag)) {
            const std::uint64_t size = take_varint(message);
            add(*inner, take_bytes(message, size));
        } else {
            move_value(tag, message, columns_[column_of(part, tag)]);
        }
    }
    put_varint(columns_[column_of(part)], 0);
}

std::string ColumnWriter::compressed() const {
    std::vector<std::string> pieces(1);
    for (const std::string& column : columns_) put_varint(pieces.front(), column.size());
    pieces.insert(pieces.end(), columns_.begin(), columns_.end());
    return compress_tightly(pieces);
}

ColumnReader::ColumnReader(ColumnLayout layout, std::string_view bytes) : layout_(layout) {
    std::vector<std::uint64_t> sizes(layout.parts * columns_a_part);
    for (std::uint64_t& size : sizes) size = take_varint(bytes);
    for (const std::uint64_t size : sizes) columns_.push_back(take_bytes(bytes, size));
}

bool ColumnReader::has_more(std::uint8_t part) const {
    return !columns_[column_of(part)].empty();
}

std::string ColumnReader::take(std::uint8_t part) {
    std::string message;
    while (const std::uint64_t tag = take_varint(columns_[column_of(part)])) {
        put_varint(message, tag);
        if (const auto inner = inner_part(layout_, part, tag)) {
            const std::string nested = take(*inner);
            put_varint(message, nested.size());
            message += nested;
        } else {
            move_value(tag, columns_[column_of(part, tag)], message);
        }
    }
    return message;
}

}  // namespace brawl::wire
