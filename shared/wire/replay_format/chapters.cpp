#include "shared/wire/replay_format/chapters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/wire/compression.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/replay_format/body.hpp"

namespace brawl::wire {
namespace {

namespace turn_part {
enum : std::uint8_t {
    turn,
    orders,
    move,
    unfogged,
    seat,
    unfogged_rest,
    seat_rest,
    seat_view,
    star,
    sighting,
    fleet,
    empire,
    holding,
    report,
    event,
    battle,
    force,
    round,
    volley,
    count
};

constexpr std::array nestings = std::to_array<ColumnLayout::Nesting>({
    {turn, 1, orders},
    {orders, 1, move},
    {turn, 2, unfogged},
    {turn, 3, seat},
    {unfogged, 1, unfogged_rest},
    {unfogged_rest, 7, seat_view},
    {unfogged_rest, 8, star},
    {unfogged_rest, 9, fleet},
    {unfogged_rest, 11, report},
    {seat, 1, seat_rest},
    {seat_rest, 8, star},
    {seat_rest, 10, empire},
    {star, 5, sighting},
    {empire, 1, holding},
    {report, 1, battle},
    {report, 2, event},
    {battle, 4, force},
    {battle, 5, force},
    {battle, 7, round},
    {round, 1, volley},
    {round, 2, volley},
});
}  // namespace turn_part

constexpr ColumnLayout turn_layout{.parts = turn_part::count, .nestings = turn_part::nestings};
/// A chapter of huge turns ends early, to be no burden in memory.
constexpr std::size_t full_chapter_bytes = std::size_t{4} * 1024 * 1024;

/// A block starts with its content's size, its number of turns and a checksum of those and the content.
constexpr std::size_t block_word_bytes = 4;
constexpr std::size_t block_header_bytes = 3 * block_word_bytes;

std::string block_of(std::string_view content, Turn turns) {
    std::string words;
    for (const std::size_t word : {content.size(), static_cast<std::size_t>(turns)}) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) words += static_cast<char>(word >> shift);
    }
    return words + sha256(words + std::string(content)).substr(0, block_word_bytes) + std::string(content);
}

struct Block {
    std::string content;
    Turn turns = 0;
};

/// Moves `offset` past it.
Block read_block(const ReplayBytes& bytes, std::uint64_t& offset) {
    const auto read = [&](std::size_t count) {
        if (count > bytes.size - offset) throw BadReplay("cut short");
        return bytes.read(std::exchange(offset, offset + count), count);
    };
    const std::string header = read(block_header_bytes);
    std::array<std::uint32_t, 2> words{};
    for (std::size_t at = 0; at < 2 * block_word_bytes; ++at) {
        std::uint32_t& word = words[at / block_word_bytes];
        word = word << 8U | static_cast<unsigned char>(header[at]);
    }
    if (words[0] > max_replay_bytes) throw BadReplay("damaged");
    Block block{.content = read(words[0]), .turns = Bounds::number(words[1], replay_chapter_turns, "a chapter")};
    require(block_of(block.content, block.turns).starts_with(header), "a checksum");
    return block;
}

struct ChapterStart {
    Turn turn = 0;
    std::uint64_t offset = 0;
};

class ChapterReader {
public:
    ChapterReader(ReplayBytes bytes, ChapterStart start, RulesetPtr rules, int seats, Tracks tracks, Turn first)
        : bytes_(std::move(bytes)),
          rules_(std::move(rules)),
          seats_(seats),
          tracks_(std::move(tracks)),
          offset_(start.offset),
          to_skip_(first - start.turn) {}

    ReplayTurn next() {
        for (; to_skip_ > 0; --to_skip_) read_turn();
        return read_turn();
    }

private:
    void open_chapter() {
        const Block block = read_block(bytes_, offset_);
        turns_left_ = block.turns;
        plain_ = or_bad_replay(decompress(block.content, max_replay_bytes));
        columns_.emplace(turn_layout, plain_);
        changes_.emplace(rules_, seats_);
    }

    std::shared_ptr<const View> read_view(std::optional<SeatId> seat, const std::string& change) {
        auto view = changes_->read(seat, *parse_replay_part<v1::ViewChange>(change));
        if (memory_of(*view) > max_replay_part_memory) throw BadReplay("too large");
        return view;
    }

    ReplayTurn read_turn() {
        if (turns_left_ == 0) open_chapter();
        --turns_left_;
        ReplayTurn turn{.orders = columns_->take(turn_part::turn)};
        const auto message = parse_replay_part<v1::Replay::Turn>(turn.orders);
        require(message->seats_size() == seats_, "the number of seats");
        const auto unfogged = read_view(std::nullopt, message->unfogged());
        for (const auto seat : tracks_) {
            turn.views.push_back(seat ? read_view(seat, message->seats(static_cast<int>(*seat))) : unfogged);
        }
        return turn;
    }

    ReplayBytes bytes_;
    RulesetPtr rules_;
    int seats_;
    Tracks tracks_;
    std::uint64_t offset_;
    Turn to_skip_;
    Turn turns_left_ = 0;
    std::string plain_;
    std::optional<ColumnReader> columns_;
    std::optional<ViewChanges> changes_;
};

}  // namespace

std::string replay_opening(const v1::Replay& head) {
    return fmt::format("{}{}\n", replay_heading, replay_format) + block_of(compress(head.SerializeAsString()), 0);
}

std::string replay_closing() {
    return block_of({}, 0);
}

ChapterWriter::ChapterWriter(const RulesetPtr& rules, int seats)
    : rules_(rules), seats_(seats), changes_(rules, seats), columns_(turn_layout) {}

void ChapterWriter::add_turn(std::span<const Orders> orders, std::vector<View> views) {
    v1::Replay::Turn turn;
    for (const Orders& list : orders) encode(list, *turn.add_orders());
    for (View& view : views) {
        std::string& change = view.seat ? *turn.add_seats() : *turn.mutable_unfogged();
        change = changes_.write(std::move(view)).SerializeAsString();
    }
    const std::string bytes = turn.SerializeAsString();
    columns_.add(turn_part::turn, bytes);
    bytes_ += bytes.size();
    if (++turns_ == replay_chapter_turns || bytes_ >= full_chapter_bytes) end_chapter();
}

void ChapterWriter::end_chapter() {
    chapters_ += block_of(columns_.compressed(), std::exchange(turns_, 0));
    bytes_ = 0;
    columns_ = ColumnWriter(turn_layout);
    changes_ = ViewChanges(rules_, seats_);
}

std::string ChapterWriter::finish() {
    if (turns_ > 0) end_chapter();
    return std::exchange(chapters_, {});
}

ReplayBody open_format_2(const ReplayBytes& bytes, std::uint64_t offset) {
    const auto head = parse_replay_part<v1::Replay>(
        or_bad_replay(decompress(read_block(bytes, offset).content, max_replay_part_memory)));
    std::vector<ChapterStart> chapters;
    Turn turn = 1;
    for (;;) {
        const ChapterStart start{.turn = turn, .offset = offset};
        const Turn turns = read_block(bytes, offset).turns;
        if (turns == 0) break;
        chapters.push_back(start);
        turn = Bounds::turn(turn + turns);
    }
    require(offset == bytes.size && !chapters.empty(), "the end");
    return {.head = head,
            .last_turn = turn - 1,
            .read_from = [bytes, chapters, seats = head->seat_names_size()](const RulesetPtr& rules,
                                                                            const Tracks& tracks, Turn first) {
                const ChapterStart start = std::ranges::upper_bound(chapters, first, {}, &ChapterStart::turn)[-1];
                return [reader = std::make_shared<ChapterReader>(bytes, start, rules, seats, tracks, first)] {
                    return reader->next();
                };
            }};
}

}  // namespace brawl::wire
