// Release 0.1.0 wrote one compressed record, which holds a compressed track of whole views for each pair of eyes.
#include "shared/wire/compression.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/replay_format/body.hpp"

namespace brawl::wire {
namespace {

/// The next entry of a `Track`, which may be far too large to unpack whole.
std::string next_view_bytes(Decompressor& track) {
    const auto read = [&](std::size_t size) {
        std::string bytes = or_bad_replay(track.read(size));
        require(bytes.size() == size, "a length");
        return bytes;
    };
    require(read(1) == "\x0a", "a field");
    std::uint64_t size = 0;
    for (unsigned shift = 0; shift < 35; shift += 7) {
        const auto byte = static_cast<unsigned char>(read(1).front());
        size |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80 && size <= max_replay_part_memory) return read(size);
    }
    throw BadReplay("too large");
}

class TrackReader {
public:
    TrackReader(const v1::Replay& record, RulesetPtr rules, const Tracks& tracks, Turn first)
        : record_(record), rules_(std::move(rules)), first_(first) {
        for (const auto seat : tracks)
            tracks_.emplace_back(record.tracks(seat ? static_cast<int>(*seat) : record.seat_names_size()));
    }

    ReplayTurn next() {
        for (++turn_; turn_ < first_; ++turn_) {
            for (Decompressor& track : tracks_) next_view_bytes(track);
        }
        ReplayTurn turn{.orders = turn_ == 1 ? "" : record_.turns(turn_ - 2)};
        for (Decompressor& track : tracks_) {
            auto view = decode(*parse_replay_part<v1::View>(next_view_bytes(track)), rules_);
            require(view.has_value(), "a view");
            turn.views.push_back(std::make_shared<const View>(std::move(*view)));
        }
        return turn;
    }

private:
    const v1::Replay& record_;
    RulesetPtr rules_;
    std::vector<Decompressor> tracks_;
    Turn first_;
    Turn turn_ = 0;
};

}  // namespace

ReplayBody open_format_1(const ReplayBytes& bytes, std::uint64_t offset) {
    if (bytes.size > max_replay_bytes) throw BadReplay("too large");
    const auto record = parse_replay_part<v1::Replay>(
        or_bad_replay(decompress(bytes.read(offset, bytes.size - offset), max_replay_bytes)));
    require(record->tracks_size() == record->seat_names_size() + 1, "the number of tracks");
    return {.head = record,
            .last_turn = record->turns_size() + 1,
            .read_from = [record](const RulesetPtr& rules, const Tracks& tracks, Turn first) {
                return
                    [reader = std::make_shared<TrackReader>(*record, rules, tracks, first)] { return reader->next(); };
            }};
}

}  // namespace brawl::wire
