#include "server/record/replay_writer.hpp"

#include "server/engine/views.hpp"
#include "server/record/state_messages.hpp"
#include "shared/wire/compression.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/replay.hpp"

namespace brawl::record {

struct ReplayWriter::Parts {
    v1::Replay record;
    /// One for each seat, then the one without fog.
    std::vector<wire::Compressor> tracks;
    v1::View message;

    void add_view(const View& view, wire::Compressor& track) {
        wire::encode(view, message);
        // Serialised messages in a row read as one, with their lists joined.
        v1::Track piece;
        piece.add_views(message.SerializeAsString());
        track.add(piece.SerializeAsString());
    }

    void add_views(const engine::GameState& game) {
        for (const SeatId seat : seat_ids(game)) add_view(view_for(game, seat), tracks[index(seat)]);
        add_view(full_view(game), tracks.back());
    }
};

ReplayWriter::ReplayWriter(const engine::GameState& start, const std::string& game_name,
                           std::span<const std::string> seat_names)
    : parts_(std::make_unique<Parts>()) {
    v1::Replay& record = parts_->record;
    record.set_game_name(game_name);
    for (const std::string& name : seat_names) record.add_seat_names(name);
    record.set_dice_commitment(dice_commitment(start.dice_key));
    record.set_dice_key(dice_key_text(start.dice_key));
    put_foundation(start, *record.mutable_foundation());
    record.set_start(encode_state(start));
    parts_->tracks.resize(start.seats.size() + 1);
    parts_->add_views(start);
}

ReplayWriter::~ReplayWriter() = default;

void ReplayWriter::add_turn(std::span<const Orders> orders, const engine::GameState& after) {
    v1::Replay::Turn turn;
    for (const Orders& list : orders) wire::encode(list, *turn.add_orders());
    parts_->record.add_turns(turn.SerializeAsString());
    parts_->add_views(after);
}

std::string ReplayWriter::finish() {
    for (wire::Compressor& track : parts_->tracks) parts_->record.add_tracks(track.finish());
    return wire::replay_file(parts_->record);
}

}  // namespace brawl::record
