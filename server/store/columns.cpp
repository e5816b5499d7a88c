#include "server/store/columns.hpp"

#include <algorithm>
#include <array>

#include "server/store/database.hpp"
#include "server/store/packing.hpp"

namespace brawl::store {
namespace {

/// The messages that are taken apart. Any other stays whole, as one value. This is stored, so it must never change.
enum class Part : std::uint8_t {
    state,
    cause,
    seat,
    empire,
    holding,
    sighting,
    fleet,
    report,
    battle,
    round,
    orders,
    move
};
constexpr std::size_t part_count = 12;

struct Nesting {
    Part outer;
    std::uint64_t field;
    Part inner;
};
constexpr std::array nestings{
    Nesting{Part::state, 3, Part::seat},     Nesting{Part::seat, 7, Part::empire},
    Nesting{Part::empire, 1, Part::holding}, Nesting{Part::seat, 9, Part::sighting},
    Nesting{Part::state, 4, Part::fleet},    Nesting{Part::state, 5, Part::report},
    Nesting{Part::report, 1, Part::battle},  Nesting{Part::battle, 7, Part::round},
    Nesting{Part::cause, 1, Part::orders},   Nesting{Part::orders, 1, Part::move},
};

/// A part's first column holds its tags, with a 0 after each message. Fields from the last one up share a column.
constexpr std::size_t columns_a_part = 16;
constexpr std::size_t column_count = part_count * columns_a_part;
/// So that a few damaged bytes cannot ask for millions of rows.
constexpr std::size_t max_rows = 1024;

enum WireType : std::uint8_t { varint = 0, fixed64 = 1, sized = 2, fixed32 = 5 };

[[noreturn]] void fail_columns() {
    throw Damaged("a block of turns is unreadable");
}

std::size_t column_of(Part part, std::uint64_t tag = 0) {
    return index(part) * columns_a_part + std::min<std::uint64_t>(tag >> 3U, columns_a_part - 1);
}

std::optional<Part> inner_part(Part outer, std::uint64_t tag) {
    if ((tag & 7U) != sized) return std::nullopt;
    for (const Nesting& nesting : nestings) {
        if (nesting.outer == outer && nesting.field == tag >> 3U) return nesting.inner;
    }
    return std::nullopt;
}

void put_varint(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
    bytes += static_cast<char>(number);
}

std::string_view take_bytes(std::string_view& bytes, std::uint64_t count) {
    if (count > bytes.size()) fail_columns();
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

std::uint64_t take_varint(std::string_view& bytes) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(take_bytes(bytes, 1).front());
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) return number;
    }
    fail_columns();
}

void move_value(std::uint64_t tag, std::string_view& from, std::string& to) {
    const std::uint64_t type = tag & 7U;
    if (type == fixed64 || type == fixed32) {
        to += take_bytes(from, type == fixed64 ? 8 : 4);
        return;
    }
    const std::uint64_t number = take_varint(from);
    put_varint(to, number);
    if (type == sized) to += take_bytes(from, number);
}

void split(Part part, std::string_view message, std::span<std::string> columns) {
    while (!message.empty()) {
        const std::uint64_t tag = take_varint(message);
        put_varint(columns[column_of(part)], tag);
        if (const auto inner = inner_part(part, tag)) {
            const std::uint64_t size = take_varint(message);
            split(*inner, take_bytes(message, size), columns);
        } else {
            move_value(tag, message, columns[column_of(part, tag)]);
        }
    }
    put_varint(columns[column_of(part)], 0);
}

std::string join(Part part, std::span<std::string_view> columns) {
    std::string message;
    while (const std::uint64_t tag = take_varint(columns[column_of(part)])) {
        put_varint(message, tag);
        if (const auto inner = inner_part(part, tag)) {
            const std::string nested = join(*inner, columns);
            put_varint(message, nested.size());
            message += nested;
        } else {
            move_value(tag, columns[column_of(part, tag)], message);
        }
    }
    return message;
}

}  // namespace

std::string pack_turns(std::span<const TurnRow> turns) {
    // The first piece gives the columns' sizes.
    std::vector<std::string> pieces(1 + column_count);
    const auto columns = std::span(pieces).subspan(1);
    for (const TurnRow& turn : turns) {
        split(Part::state, turn.state, columns);
        split(Part::cause, turn.cause, columns);
    }
    for (const std::string& column : columns) put_varint(pieces.front(), column.size());
    std::string packed = pack_tightly(pieces);
    // The rows are about to be deleted.
    if (!std::ranges::equal(unpack_turns(packed), turns)) fail_columns();
    return packed;
}

std::vector<TurnRow> unpack_turns(std::string_view packed) {
    const std::string plain = unpack(packed);
    std::string_view bytes = plain;
    std::array<std::uint64_t, column_count> sizes{};
    for (std::uint64_t& size : sizes) size = take_varint(bytes);
    std::array<std::string_view, column_count> columns;
    for (std::size_t at = 0; at < column_count; ++at) columns[at] = take_bytes(bytes, sizes[at]);

    std::vector<TurnRow> turns;
    while (!columns[column_of(Part::state)].empty()) {
        if (turns.size() == max_rows) fail_columns();
        turns.push_back({.state = join(Part::state, columns), .cause = join(Part::cause, columns)});
    }
    return turns;
}

}  // namespace brawl::store
