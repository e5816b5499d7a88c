#include "client/session/review/played_game.hpp"

#include "client/profile/choices.hpp"

namespace brawl::client {

std::optional<PlayedGame> played_game(const View& view, const GameInfo& info, Date now) {
    if (!info.your_seat || info.practice || info.dice_commitment.empty() || info.seats.size() != view.seats.size()) {
        return std::nullopt;
    }
    const SeatId you = *info.your_seat;
    PlayedGame game{.key = info.dice_commitment,
                    .ended = now,
                    .ruleset = info.settings.custom_ruleset ? "own rules" : info.settings.ruleset,
                    .seats = info.seat_count(),
                    .friends = std::max(0, info.player_count() - 1),
                    .stars = view[you].stars,
                    .challenge = info.settings.challenge};
    bool team_plays_on = false;
    for (const SeatId seat : first_seats(view.seats.size())) {
        const GameSeat& other = info.seats[index(seat)];
        const bool is_mate = seat == you || (view[you].team != 0 && view[seat].team == view[you].team);
        team_plays_on = team_plays_on || (is_mate && !view[seat].out);
        if (!is_mate && !other.has_player() && rank_of_level(other.ai) > rank_of_level(game.level)) {
            game.level = level_in(other.ai);
        }
    }
    if (!view.outcome && team_plays_on) return std::nullopt;
    if (view.outcome && view.outcome->winners.contains(you)) game.result = GameResult::won;
    if (view.outcome && view.outcome->winners.empty() && team_plays_on) game.result = GameResult::drawn;
    const bool went_out = game.result != GameResult::won && info.own()->out_in_turn > 0;
    game.turns = went_out ? info.own()->out_in_turn : view.turn - 1;
    if (const auto people = view[you].lore.people) game.people = view.rules->peoples.all[index(*people)].name;
    return game;
}

}  // namespace brawl::client
