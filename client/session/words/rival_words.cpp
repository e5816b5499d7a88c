#include "client/session/words/rival_words.hpp"

#include <map>

#include "shared/game/concession.hpp"
#include "shared/game/frontier/regard.hpp"

namespace brawl::client {
namespace {

SeatSet seats_but(SeatSet seats, SeatSet others) {
    return {static_cast<std::uint16_t>(seats.bits & ~others.bits)};
}

/// "you, Ann and Bob".
std::string seats_listed(const View& view, const SeatNames& names, SeatSet seats) {
    std::vector<std::string> listed;
    for (const SeatId seat : first_seats(view.seats.size())) {
        if (seats.contains(seat))
            listed.emplace_back(seat == view.seat ? "you" : without_rank(seat_label(view, names, seat)));
    }
    return names_in_a_row(listed);
}

SeatSet seats_conceding(const View& view) {
    return seats_but(view.concession.agreed, view.concession.leaders);
}

}  // namespace

std::optional<Trait> trait_of(const SeatInfo& seat) {
    const Character* face = find_character(seat.character);
    return face != nullptr ? std::optional(brawl::trait_of(seat.ai, *face)) : std::nullopt;
}

std::string_view character_called(std::string_view name) {
    const std::size_t space = name.find(' ');
    if (space == std::string_view::npos) return {};
    const auto found = std::ranges::find(whole_cast(), name.substr(space + 1), &Character::name);
    return found == whole_cast().end() ? std::string_view{} : found->key;
}

std::string_view villain_face(std::string_view name) {
    static const std::map<std::string_view, std::string_view> faces{
        {"The Tax Clerk", "quill"},    {"The Quartermaster", "chitin"},  {"The Castellan", "basalt"},
        {"Marshal Orrery", "tessera"}, {"The Old Guard", "tor"},         {"The Licensees", "myriad"},
        {"Admiral Vane", "rook"},      {"The Margrave", "garnet"},       {"The Astronomer Royal", "oriel"},
        {"The Gardener", "halcyon"},   {"The Chancellor", "augur"},      {"The Duchess of Ash", "sable"},
        {"Baron Fief", "vex"},         {"The Rearguard", "zephyr"},      {"The Regent", "umbra"},
        {"The Grand Fleet", "vespa"},  {"The Regent's Lawyers", "sibyl"}};
    if (const auto found = faces.find(name); found != faces.end()) return found->second;
    // The rivals of a player's own challenge get one by their letters.
    std::size_t sum = 0;
    for (const char letter : name) sum += static_cast<unsigned char>(letter);
    return whole_cast()[sum % whole_cast().size()].key;
}

std::string face_of(const View& view, SeatId seat, std::string_view name, std::string_view character) {
    return std::string{view.rules->goal.enabled && seat != challenger ? villain_face(name) : character};
}

std::string_view without_rank(std::string_view name) {
    return character_called(name).empty() ? name : name.substr(name.find(' ') + 1);
}

const Attitude* attitude_of(const MatchState& match, SeatId seat) {
    const auto found = std::ranges::find(match.attitudes, seat, &Attitude::seat);
    return found != match.attitudes.end() && match.seats[index(seat)].is_played_by_ai() ? &*found : nullptr;
}

std::string signed_text(int points) {
    return fmt::format("{}{}", points > 0 ? "+" : points < 0 ? "−" : "", std::abs(points));
}

std::string attitude_text(const Attitude& attitude) {
    return fmt::format("{}, {}", capitalised(regard_steps[index(regard_of(attitude.score))].name),
                       signed_text(attitude.score));
}

std::vector<NewsItem> contact_news(const MatchState& match, Turn turn) {
    std::vector<NewsItem> news;
    for (const Contact& contact : match.contacts) {
        if (contact.turn != turn) continue;
        const SeatInfo& seat = match.seats[index(contact.seat)];
        const auto trait = trait_of(seat);
        const std::string where =
            contact.star ? fmt::format("At {}.", star_name(*match.view, *contact.star)) : "A fleet is in sight.";
        news.push_back({NewsTone::notable, fmt::format("First contact: {}", seat.name),
                        trait ? fmt::format("{} {}: {}", where, trait->name, trait->manner) : where, contact.star});
    }
    return news;
}

void add_concession_news(const View& before, const View& view, const SeatNames& names, std::vector<NewsItem>& news) {
    const SeatSet leaders = view.concession.leaders;
    const SeatSet earlier =
        leaders.empty() || before.concession.leaders == leaders ? seats_conceding(before) : SeatSet{};
    if (const SeatSet fresh = seats_but(seats_conceding(view), earlier); !fresh.empty()) {
        news.push_back({NewsTone::notable, fmt::format("Concession offered to {}", seats_listed(view, names, leaders)),
                        fmt::format("By {}", seats_listed(view, names, fresh))});
    }
    SeatSet gone = seats_but(earlier, view.concession.agreed);
    for (const SeatId seat : first_seats(view.seats.size())) {
        if (view[seat].out) gone.remove(seat);
    }
    if (gone.empty() || view.outcome) return;
    const bool lapsed = leading_side(view) != before.concession.leaders;
    news.push_back({NewsTone::plain, lapsed ? "The offers to concede have lapsed" : "An offer to concede is withdrawn",
                    lapsed ? "The lead has changed" : fmt::format("By {}", seats_listed(view, names, gone))});
}

std::string concession_text(const View& view, const SeatNames& names) {
    const SeatSet leaders = leading_side(view);
    if (leaders.empty()) return "No one leads, so no one can concede.";
    const std::string to = seats_listed(view, names, leaders);
    if (seats_conceding(view).empty()) {
        return fmt::format("The game ends early if all the rest concede to {}, and that is accepted.", to);
    }
    return fmt::format("Conceding to {}: {}. Yet to agree: {}.", to, seats_listed(view, names, seats_conceding(view)),
                       seats_listed(view, names, yet_to_agree(view)));
}

}  // namespace brawl::client
