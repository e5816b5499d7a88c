#include "server/host/rivals/casting.hpp"

#include <cctype>

#include "server/host/lobby/seating.hpp"
#include "server/host/play/bots.hpp"

namespace brawl::host {
namespace {

/// `peoples` holds each seat's key, or nothing for any.
std::vector<const Character*> cast_among(const v1::SavedGame& game, const std::vector<std::string_view>& peoples) {
    std::vector<const Character*> chosen;
    std::vector<std::string_view> present = peoples;
    for (const v1::SavedSeat& seat : game.seats()) {
        const v1::SeatInfo& info = seat.info();
        const std::string_view key = info.character().empty() ? personality_in(info.ai()) : info.character();
        const Character* named = info.player() == 0 ? find_character(key) : nullptr;
        if (named != nullptr && present[chosen.size()].empty()) present[chosen.size()] = named->people;
        chosen.push_back(named);
    }
    for (std::size_t seat = 0; seat < chosen.size(); ++seat) {
        const v1::SeatInfo& info = game.seats(static_cast<int>(seat)).info();
        if (info.player() != 0 || chosen[seat] != nullptr) continue;
        const std::string_view personality = personality_in(info.ai());
        const auto unfitness = [&](const Character& character) {
            const auto number = static_cast<std::size_t>(&character - whole_cast().data());
            // The first of the cast who has a personality is the one who plays it unchanged.
            const std::size_t stray = character.personality == personality ? number : whole_cast().size();
            return std::tuple(std::ranges::count(chosen, &character),
                              !peoples[seat].empty() && character.people != peoples[seat], stray,
                              std::ranges::count(present, character.people),
                              keyed_hash({.low = game.cast_seed()}, {seat, number}));
        };
        chosen[seat] = &*std::ranges::min_element(whole_cast(), {}, unfitness);
        present[seat] = chosen[seat]->people;
    }
    return chosen;
}

std::string rank_of(const std::string& ai) {
    std::string rank = ai.substr(0, ai.find(':'));
    rank[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(rank[0])));
    return rank;
}

}  // namespace

std::vector<const Character*> cast_of(const v1::SavedGame& game) {
    std::vector<std::string_view> peoples;
    for (const v1::SavedSeat& seat : game.seats()) peoples.emplace_back(seat.info().people());
    return cast_among(game, peoples);
}

void cast_free_seats(Game& game, const engine::GameState& state) {
    std::vector<std::string_view> peoples;
    peoples.reserve(state.seats.size());
    for (const engine::Seat& seat : state.seats) {
        const std::optional<PeopleId> people = seat.empire.odyssey.lore.people;
        peoples.push_back(people ? std::string_view(state.rules->peoples[*people].key) : std::string_view{});
    }
    const std::vector<const Character*> chosen = cast_among(game.saved(), peoples);
    for (const SeatId seat : game.seat_ids()) {
        if (game.seat(seat).player() != 0 || !game.seat(seat).name().empty()) continue;
        game.edit(seat).set_character(std::string(chosen[index(seat)]->key));
        rename_seat(game, seat, fmt::format("{} {}", rank_of(game.seat(seat).ai()), chosen[index(seat)]->name));
    }
}

ai::BotSpec bot_of(const v1::SeatInfo& seat) {
    const ai::BotSpec usual{.level = std::string(default_ai)};
    ai::BotSpec bot = seat.stand_in() ? usual : ai::parse_bot(seat.ai()).value_or(usual);
    if (bot.personality.empty()) bot.personality = seat.character();
    return bot;
}

bool is_scripted(const v1::SeatInfo& seat) {
    return !seat.stand_in() && seat.ai().starts_with("classic");
}

}  // namespace brawl::host
