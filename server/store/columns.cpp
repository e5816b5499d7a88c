#include "server/store/columns.hpp"

#include <algorithm>
#include <array>

#include "server/store/database.hpp"
#include "server/store/packing.hpp"
#include "shared/wire/bounds.hpp"
#include "shared/wire/columns.hpp"

namespace brawl::store {
namespace {

namespace row_part {
enum : std::uint8_t {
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
    move,
    count
};

constexpr auto nestings = std::to_array<wire::ColumnLayout::Nesting>({
    {state, 3, seat},
    {seat, 7, empire},
    {empire, 1, holding},
    {seat, 9, sighting},
    {state, 4, fleet},
    {state, 5, report},
    {report, 1, battle},
    {battle, 7, round},
    {cause, 1, orders},
    {orders, 1, move},
});
}  // namespace row_part

constexpr wire::ColumnLayout row_layout{.parts = row_part::count, .nestings = row_part::nestings};
/// So that a few damaged bytes cannot ask for millions of rows.
constexpr std::size_t max_rows = 1024;

[[noreturn]] void fail_columns() {
    throw Damaged("a block of turns is unreadable");
}

}  // namespace

std::string pack_turns(std::span<const TurnRow> turns) try {
    wire::ColumnWriter columns(row_layout);
    for (const TurnRow& turn : turns) {
        columns.add(row_part::state, turn.state);
        columns.add(row_part::cause, turn.cause);
    }
    std::string packed = columns.compressed();
    // The rows are about to be deleted.
    if (!std::ranges::equal(unpack_turns(packed), turns)) fail_columns();
    return packed;
} catch (const wire::BadMessage&) {
    fail_columns();
}

std::vector<TurnRow> unpack_turns(std::string_view packed) try {
    const std::string plain = unpack(packed);
    std::vector<TurnRow> turns;
    for (wire::ColumnReader columns(row_layout, plain); columns.has_more(row_part::state);) {
        if (turns.size() == max_rows) fail_columns();
        turns.push_back({.state = columns.take(row_part::state), .cause = columns.take(row_part::cause)});
    }
    return turns;
} catch (const wire::BadMessage&) {
    fail_columns();
}

}  // namespace brawl::store
