#include "shared/wire/replay.hpp"

#include <charconv>

#include "proto/record.pb.h"
#include "shared/game/refusal.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/compression.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/parsing.hpp"

namespace brawl::wire {
namespace {

constexpr std::string_view replay_heading = "Interstellar Brawl replay ";
constexpr int replay_format = 1;

/// What follows the first line.
Result<std::string_view> replay_body(std::string_view bytes) {
    if (!bytes.empty() && replay_heading.starts_with(bytes)) return refuse("This replay is cut short");
    if (!bytes.starts_with(replay_heading)) return refuse("This is not an Interstellar Brawl replay");
    int format = 0;
    const char* end = bytes.data() + bytes.size();
    const char* after = std::from_chars(bytes.data() + replay_heading.size(), end, format).ptr;
    if (after == end) return refuse("This replay is cut short");
    if (*after != '\n' || format < 1) return refuse("This replay is damaged");
    if (format > replay_format) {
        return refuse("This replay has format {}, and this release reads up to {}; update the game", format,
                      replay_format);
    }
    return std::string_view(after + 1, end);
}

template <class Message>
Result<std::shared_ptr<Message>> unpacked(std::string_view frame) {
    const auto plain = decompress(frame, max_replay_bytes);
    auto message = plain ? parse_within<Message>(*plain, max_replay_part_memory) : std::unexpected(plain.error());
    if (!message) return refuse("This replay is {}", message.error());
    return message;
}

/// The heap's own overhead aside.
std::size_t memory_of(const View& view) {
    const auto lists = [](const auto&... list) { return ((list.size() * sizeof(*list.begin())) + ...); };
    const Empire& empire = view.empire;
    std::size_t bytes =
        sizeof view + lists(view.seats, view.stars, view.fleets, view.sentries, view.pacts, view.offers);
    bytes += lists(empire.holdings, empire.standing, empire.constructions, empire.terraform_queue);
    bytes += lists(view.report.battles, view.report.events);
    for (const BattleReport& report : view.report.battles) bytes += lists(report.battle.rounds);
    return bytes;
}

}  // namespace

std::string replay_file(const v1::Replay& record) {
    Compressor compressor;
    compressor.add(record.SerializeAsString());
    return fmt::format("{}{}\n", replay_heading, replay_format) + compressor.finish();
}

Result<Replay> Replay::open(std::string_view bytes) {
    const auto body = replay_body(bytes);
    if (!body) return std::unexpected(body.error());
    const auto parsed = unpacked<v1::Replay>(*body);
    if (!parsed) return std::unexpected(parsed.error());
    std::shared_ptr<v1::Replay> record = *parsed;
    const int seats = record->seat_names_size();
    if (seats < min_seats || seats > max_seats || record->tracks_size() != seats + 1) {
        return refuse("This replay is damaged");
    }
    auto rules = parse_ruleset(record->foundation().ruleset(), "The replay's ruleset");
    if (!rules) return std::unexpected(rules.error());
    if (record->turns_size() > (*rules)->turn_limit) return refuse("This replay is damaged");

    // The file may come from anyone.
    for (std::string* text :
         {record->mutable_game_name(), record->mutable_dice_commitment(), record->mutable_dice_key()}) {
        *text = printable(*text);
    }
    for (std::string& name : *record->mutable_seat_names()) name = printable(name);
    Replay replay;
    replay.record_ = std::move(record);
    replay.rules_ = std::move(*rules);
    return replay;
}

const std::string& Replay::game_name() const {
    return record_->game_name();
}

std::vector<std::string> Replay::seat_names() const {
    return {record_->seat_names().begin(), record_->seat_names().end()};
}

const std::string& Replay::dice_commitment() const {
    return record_->dice_commitment();
}

const std::string& Replay::dice_key() const {
    return record_->dice_key();
}

Result<std::vector<View>> Replay::views(std::optional<SeatId> seat) const {
    const int seats = record_->seat_names_size();
    if (seat && std::cmp_greater_equal(index(*seat), seats)) return refuse("This replay has only {} seats", seats);
    const auto track = unpacked<v1::Track>(record_->tracks(seat ? static_cast<int>(*seat) : seats));
    if (!track) return std::unexpected(track.error());
    if ((*track)->views_size() != record_->turns_size() + 1) return refuse("This replay is damaged");

    std::vector<View> views;
    std::size_t memory = 0;
    for (std::string& bytes : *(*track)->mutable_views()) {
        const Turn turn = static_cast<Turn>(views.size()) + 1;
        const auto message = parse_within<v1::View>(bytes, max_replay_part_memory);
        if (!message) return refuse("This replay is {} at turn {}", message.error(), turn);
        // The views take over the memory of their bytes.
        std::string().swap(bytes);
        auto view = decode(**message, rules_);
        if (!view || view->turn != turn || view->seat != seat || std::ssize(view->seats) != seats ||
            (turn > 1 && view->star_count != views.front().star_count)) {
            return refuse("This replay is damaged at turn {}", turn);
        }
        memory += memory_of(*view);
        if (memory > max_replay_views_memory) return refuse("This replay is too large at turn {}", turn);
        views.push_back(std::move(*view));
    }
    return views;
}

}  // namespace brawl::wire
