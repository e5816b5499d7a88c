// What lies behind a checksum or a compressor. Each target packs the bytes itself, so that changes reach the reader.
#include "proto/record.pb.h"
#include "proto/saved.pb.h"
#include "server/engine/views.hpp"
#include "server/record/replay_writer.hpp"
#include "server/record/state_codec.hpp"
#include "server/record/verify.hpp"
#include "server/store/columns.hpp"
#include "server/store/database.hpp"
#include "shared/ai/bot.hpp"
#include "shared/game/order_check.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/compression.hpp"
#include "shared/wire/crypto.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/parsing.hpp"
#include "shared/wire/replay_format/chapters.hpp"
#include "tests/fuzz/targets/sample_game.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace brawl::fuzz {
namespace {

constexpr std::size_t most_unpacked = std::size_t{1} << 24U;

/// As the window and `verify` read it.
bool reads_whole(std::string file) {
    const auto replay = wire::Replay::open(std::move(file));
    if (!replay) return false;
    record::verify(*replay);
    return replay->read({SeatId{1}}, replay->last_turn(), [](const wire::ReplayTurn&) { return true; }).has_value();
}

/// A replay of the sample game's first turns, cut at its only chapter.
struct ShortReplay {
    static constexpr int turns = 6;

    ShortReplay() {
        const SampleGame& game = sample_game();
        record::ReplayWriter writer(game.states.front(), "Friday", std::vector<std::string>{"A", "B", "C"});
        for (int turn = 1; turn < turns; ++turn) writer.add_turn(game.orders[turn], game.states[turn]);
        const std::string file = writer.finish();
        opening = wire::replay_opening(wire::Replay::open(file).value().head());
        // The closing block is a header alone.
        const std::size_t header = wire::replay_closing().size();
        chapter = file.substr(opening.size() + header, file.size() - opening.size() - 2 * header);
    }

    std::string opening;
    std::string chapter;
};

bool try_replay_chapter(std::string_view bytes) {
    static const ShortReplay replay;
    const std::string content = wire::compress(bytes);
    std::string words;
    for (const std::size_t word : {content.size(), std::size_t{ShortReplay::turns}}) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) words += static_cast<char>(word >> shift);
    }
    return reads_whole(replay.opening + words + wire::sha256(words + content).substr(0, 4) + content +
                       wire::replay_closing());
}

Seeds replay_chapter_seeds() {
    return {wire::decompress(ShortReplay().chapter, most_unpacked).value()};
}

constexpr std::string_view format_1_line = "Interstellar Brawl replay 1\n";

/// The record of a replay from release 0.1.0, with its tracks unpacked.
bool try_replay_format_1(std::string_view bytes) {
    v1::Replay record;
    if (!wire::parse_message(bytes, record) || record.tracks_size() > 2 * max_seats) return false;
    for (std::string& track : *record.mutable_tracks()) track = wire::compress(track);
    return reads_whole(std::string(format_1_line) + wire::compress(record.SerializeAsString()));
}

Seeds replay_format_1_seeds() {
    constexpr int turns = 3;
    const std::string file =
        read_file(BRAWL_SOURCE_DIR "/tests/end_to_end/server/stored/0.1.0/finished.brawl-replay", most_unpacked)
            .value();
    v1::Replay record;
    record.ParseFromString(wire::decompress(file.substr(format_1_line.size()), most_unpacked).value());
    record.mutable_turns()->DeleteSubrange(turns - 1, record.turns_size() - (turns - 1));
    for (std::string& packed : *record.mutable_tracks()) {
        v1::Track track;
        track.ParseFromString(wire::decompress(packed, most_unpacked).value());
        track.mutable_views()->DeleteSubrange(turns, track.views_size() - turns);
        packed = track.SerializeAsString();
    }
    return {record.SerializeAsString()};
}

/// The bytes as a block of turns, and as the rows that are packed into one.
bool try_packed_turns(std::string_view bytes) {
    const auto is_readable = [](const auto& step) {
        try {
            step();
            return true;
        } catch (const store::Damaged&) {
            return false;
        }
    };
    const std::vector<store::TurnRow> rows{{.state = std::string(bytes)}, {.cause = std::string(bytes)}};
    const bool as_block = is_readable([&] { store::unpack_turns(bytes); });
    const bool as_rows = is_readable(
        [&] { expect(store::unpack_turns(store::pack_turns(rows)) == rows, "turns change when they are packed"); });
    return as_block || as_rows;
}

Seeds packed_turn_seeds() {
    const engine::GameState& game = sample_game().midway();
    v1::SavedTurn cause;
    for (const Orders& orders : sample_game().orders[game.turn]) wire::encode(orders, *cause.add_orders());
    const std::vector<store::TurnRow> rows{{.state = record::encode_state(game), .cause = cause.SerializeAsString()}};
    return {rows.front().state, rows.front().cause, store::pack_turns(rows)};
}

/// What a bot left for its next turn, which is stored with the game.
Orders think_with(std::string& memory, const View& view) {
    return ai::think({.level = "classic"}, view, 1, memory);
}

bool try_bot_memory(std::string_view bytes) {
    static const View view = view_for(sample_game().midway(), SeatId{0});
    std::string memory(bytes);
    expect(check_orders(view, think_with(memory, view)).has_value(), "a bot's memory makes it break the rules");
    return true;
}

Seeds bot_memory_seeds() {
    std::string memory;
    think_with(memory, view_for(sample_game().midway(), SeatId{0}));
    return {memory};
}

}  // namespace

std::vector<Target> packed_targets() {
    return {{"replay_chapter", try_replay_chapter, replay_chapter_seeds},
            {"replay_format_1", try_replay_format_1, replay_format_1_seeds},
            {"packed_turns", try_packed_turns, packed_turn_seeds},
            {"bot_memory", try_bot_memory, bot_memory_seeds}};
}

}  // namespace brawl::fuzz
