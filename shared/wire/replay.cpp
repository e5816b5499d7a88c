#include "shared/wire/replay.hpp"

#include <charconv>
#include <fstream>

#include "shared/game/refusal.hpp"
#include "shared/game/ruleset_file.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/replay_format/body.hpp"

namespace brawl::wire {
namespace {

constexpr std::size_t longest_first_line = 64;

/// Runs a part of the reading, and says what it finds wrong. `place` may name the turn.
template <class Reading>
auto reading_replay(Reading reading, const std::string& place = {}) -> Result<decltype(reading())> {
    try {
        return reading();
    } catch (const BadReplay& fault) {
        return refuse("This replay is {}{}", fault.what(), place);
    } catch (const BadMessage&) {
        return refuse("This replay is damaged{}", place);
    }
}

Result<ReplayBody> open_body(const ReplayBytes& bytes) {
    const auto start =
        reading_replay([&] { return bytes.read(0, std::min<std::uint64_t>(bytes.size, longest_first_line)); });
    if (!start) return std::unexpected(start.error());
    if (!start->empty() && replay_heading.starts_with(*start)) return refuse("This replay is cut short");
    if (!start->starts_with(replay_heading)) return refuse("This is not an Interstellar Brawl replay");
    int format = 0;
    const char* end = start->data() + start->size();
    const char* after = std::from_chars(start->data() + replay_heading.size(), end, format).ptr;
    if (after == end) return refuse("This replay is cut short");
    if (*after != '\n' || format < 1) return refuse("This replay is damaged");
    if (format > replay_format) {
        return refuse("This replay has format {}, and this release reads up to {}; update the game", format,
                      replay_format);
    }
    return reading_replay(
        [&] { return (format == 1 ? open_format_1 : open_format_2)(bytes, after + 1 - start->data()); });
}

}  // namespace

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

Result<Replay> Replay::open(std::string bytes) {
    const auto kept = std::make_shared<const std::string>(std::move(bytes));
    return open_bytes({.size = kept->size(), .read = [kept](std::uint64_t offset, std::size_t count) {
                           return kept->substr(offset, count);
                       }});
}

Result<Replay> Replay::open_file(const std::filesystem::path& file) {
    std::error_code error;
    const std::uint64_t size = std::filesystem::file_size(file, error);
    if (error) return refuse("cannot read {}: {}", printable(file.string(), 200), error.message());
    // Opened for each read, so that threads share nothing and Windows lets the file be moved.
    return open_bytes({.size = size, .read = [file](std::uint64_t offset, std::size_t count) {
                           std::string bytes(count, '\0');
                           std::ifstream stream(file, std::ios::binary);
                           if (!stream) throw BadReplay("unreadable: " + std::generic_category().message(errno));
                           stream.seekg(static_cast<std::streamoff>(offset));
                           if (!stream.read(bytes.data(), std::ssize(bytes))) throw BadReplay("cut short");
                           return bytes;
                       }});
}

Result<Replay> Replay::open_bytes(const ReplayBytes& bytes) {
    auto body = open_body(bytes);
    if (!body) return std::unexpected(body.error());
    v1::Replay& head = *body->head;
    if (head.seat_names_size() < min_seats || head.seat_names_size() > max_seats)
        return refuse("This replay is damaged");
    auto rules = parse_ruleset(head.foundation().ruleset(), "The replay's ruleset");
    if (!rules) return std::unexpected(rules.error());
    if (body->last_turn - 1 > (*rules)->turn_limit) return refuse("This replay is damaged");

    // The file may come from anyone.
    for (std::string* text : {head.mutable_game_name(), head.mutable_dice_commitment(), head.mutable_dice_key()}) {
        *text = printable(*text);
    }
    for (std::string& name : *head.mutable_seat_names()) name = printable(name);
    Replay replay;
    replay.body_ = std::make_shared<const ReplayBody>(std::move(*body));
    replay.rules_ = std::move(*rules);
    return replay;
}

const v1::Replay& Replay::head() const {
    return *body_->head;
}

const std::string& Replay::game_name() const {
    return head().game_name();
}

std::vector<std::string> Replay::seat_names() const {
    return {head().seat_names().begin(), head().seat_names().end()};
}

const std::string& Replay::dice_commitment() const {
    return head().dice_commitment();
}

const std::string& Replay::dice_key() const {
    return head().dice_key();
}

Turn Replay::last_turn() const {
    return body_->last_turn;
}

Result<> Replay::read(const Tracks& tracks, Turn first, const std::function<bool(const ReplayTurn&)>& take) const {
    const int seats = head().seat_names_size();
    for (const auto seat : tracks) {
        if (seat && std::cmp_greater_equal(index(*seat), seats)) return refuse("This replay has only {} seats", seats);
    }
    if (first < 1 || first > last_turn()) return refuse("This replay has no turn {}", first);
    const auto next = body_->read_from(rules_, tracks, first);
    for (Turn number = first; number <= last_turn(); ++number) {
        const auto checked_next = [&] {
            ReplayTurn turn = next();
            for (std::size_t track = 0; track < tracks.size(); ++track) {
                const View& view = *turn.views[track];
                require(view.turn == number && view.seat == tracks[track] && std::ssize(view.seats) == seats &&
                            view.star_count == head().foundation().sites_size(),
                        "a view");
            }
            return turn;
        };
        const auto turn = reading_replay(checked_next, fmt::format(" at turn {}", number));
        if (!turn) return std::unexpected(turn.error());
        if (!take(*turn)) break;
    }
    return {};
}

}  // namespace brawl::wire
