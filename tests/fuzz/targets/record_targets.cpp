// Replays and stored records. Checksums stop nearly every change to a whole file, so each layer has its own target.
#include "client/session/kept_draft.hpp"
#include "proto/record.pb.h"
#include "server/engine/turn.hpp"
#include "server/engine/views.hpp"
#include "server/record/replay_writer.hpp"
#include "server/record/state_codec.hpp"
#include "server/record/verify.hpp"
#include "server/store/columns.hpp"
#include "server/store/database.hpp"
#include "server/store/packing.hpp"
#include "shared/game/chronicle.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/bounds.hpp"
#include "shared/wire/frame.hpp"
#include "tests/fuzz/targets/sample_game.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace brawl::fuzz {
namespace {

bool try_replay_file(std::string_view bytes) {
    const auto replay = wire::Replay::open(std::string(bytes));
    return replay && record::verify(*replay).fault.empty();
}

Seeds replay_file_seeds() {
    const SampleGame& game = sample_game();
    record::ReplayWriter writer(game.states.front(), "Friday", std::vector<std::string>{"A", "B", "C"});
    for (std::size_t turn = 1; turn < game.states.size(); ++turn) writer.add_turn(game.orders[turn], game.states[turn]);
    return {
        writer.finish(),
        read_file(BRAWL_SOURCE_DIR "/tests/end_to_end/server/stored/0.1.0/finished.brawl-replay", 1U << 20U).value()};
}

/// Frames with the changes without fog and the first seat's, by turns.
bool try_replay_views(std::string_view bytes) {
    const engine::GameState& game = sample_game().midway();
    wire::ViewChanges changes(game.rules, game.seat_count());
    std::optional<SeatId> seat = SeatId{0};
    return for_each_frame(bytes, [&](std::string_view body) {
        seat = seat ? std::nullopt : std::optional(SeatId{0});
        v1::ViewChange change;
        return wire::parse_message(body, change) &&
               wire::decoding("", [&] { return figures_of(*changes.read(seat, change)); });
    });
}

Seeds replay_view_seeds() {
    Seeds seeds;
    for (const std::size_t first : {0, 6, 12}) {
        wire::ViewChanges changes(sample_game().midway().rules, sample_game().midway().seat_count());
        std::string& bytes = seeds.emplace_back();
        for (const engine::GameState& game : std::span(sample_game().states).subspan(first, 3)) {
            bytes += wire::frame_of(changes.write(full_view(game)));
            bytes += wire::frame_of(changes.write(view_for(game, SeatId{0})));
        }
    }
    return seeds;
}

/// The columns of stored turns. A replay's chapters have the same reader.
bool try_columns(std::string_view bytes) try {
    return !store::unpack_turns(store::pack(bytes)).empty();
} catch (const store::Damaged&) {
    return false;
}

Seeds column_seeds() {
    const std::vector<store::TurnRow> turns(2, {.state = record::encode_state(sample_game().midway())});
    return {store::unpack(store::pack_turns(turns))};
}

/// As `verify` does with the start of anyone's replay.
bool plays_on(Result<engine::GameState> game) {
    if (!game) return false;
    if (!game->outcome) resolve_turn(*game, std::vector<Orders>(game->seats.size()));
    for (const SeatId seat : seat_ids(*game)) view_for(*game, seat);
    full_view(*game);
    return true;
}

bool try_foundation(std::string_view bytes) {
    static const std::string state = record::encode_state(sample_game().midway());
    const auto foundation = record::decode_foundation(bytes);
    return foundation && plays_on(record::decode_state(state, *foundation));
}

bool try_state(std::string_view bytes) {
    const engine::GameState& game = sample_game().midway();
    return plays_on(
        record::decode_state(bytes, {.rules = game.rules, .galaxy = game.galaxy, .dice_key = game.dice_key}));
}

Seeds state_seeds() {
    Seeds seeds;
    for (const engine::GameState& game : sample_game().states) seeds.push_back(record::encode_state(game));
    return seeds;
}

bool try_kept_draft(std::string_view bytes) {
    static const View view = view_for(sample_game().midway(), SeatId{0});
    return client::KeptDraft(file_holding(bytes))
        .settle(view, sample_game().orders[view.turn].front())
        .orders.has_value();
}

Seeds kept_draft_seeds() {
    const engine::GameState& game = sample_game().midway();
    const std::filesystem::path file = file_holding("");
    client::KeptDraft(file).keep(view_for(game, SeatId{0}), sample_game().orders[game.turn].front(),
                                 client::Readiness::ready);
    return {read_file(file, 1U << 20U).value()};
}

}  // namespace

std::vector<Target> record_targets() {
    return {{"replay_file", try_replay_file, replay_file_seeds},
            {"replay_views", try_replay_views, replay_view_seeds},
            {"columns", try_columns, column_seeds},
            {"foundation", try_foundation, [] { return Seeds{record::encode_foundation(sample_game().midway())}; }},
            {"state", try_state, state_seeds},
            {"kept_draft", try_kept_draft, kept_draft_seeds}};
}

}  // namespace brawl::fuzz
