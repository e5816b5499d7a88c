#include "server/host/lobby/going_back.hpp"

#include "server/host/lobby/lifecycle.hpp"
#include "server/host/lobby/seating.hpp"
#include "server/host/play/play_out.hpp"
#include "server/host/play/turns.hpp"
#include "server/record/earlier_dice.hpp"
#include "server/store/archive.hpp"
#include "server/store/past_turns.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/limits.hpp"

namespace brawl::host {
namespace {

/// What the new game takes over.
struct Inheritance {
    std::string foundation;
    store::PastTurns past;
    NewTurn turn;
};

std::string from_turn_suffix(Turn turn) {
    return fmt::format(", from turn {}", turn);
}

/// `foundation` has the new dice.
Result<Inheritance> read_inheritance(const std::filesystem::path& file, GameId game,
                                     const record::Foundation& foundation, Turn turn) {
    try {
        store::Database database(file, store::Database::Access::read);
        auto row = database.turn(game, turn);
        if (!row) throw store::Damaged(fmt::format("turn {} is missing", turn));
        engine::GameState state = store::or_damaged(record::decode_state(row->state, foundation));
        const auto cause = store::parse_stored<v1::SavedTurn>(row->cause);
        return Inheritance{.foundation = record::encode_foundation(state),
                           .past = store::turns_before(database, game, turn),
                           .turn = {.current = open_turn(std::move(state), cause), .row = std::move(*row)}};
    } catch (const std::exception& error) {
        return std::unexpected("The game's saved turns cannot be read: " + printable(error.what(), 200));
    }
}

Verdict check_going_back(const GameServices& services, const Game& game, const Client& client) {
    if (auto present = check_present(game, client); !present) return present;
    if (game.in_lobby()) return not_allowed("The game has not started.");
    if (!game.seat_of(client.player)) return not_allowed("Only a game's player can go back in it.");
    if (!is_played_alone(game.saved()))
        return not_allowed("You can go back only in a game that you have played alone.");
    return check_room(services, client);
}

/// A seat as it was chosen, with nothing of what has happened to it since `state`.
v1::SeatInfo seat_as_of(v1::SeatInfo seat, const engine::Seat& state) {
    seat.set_out(state.out);
    if (!state.out) seat.clear_out_in_turn();
    seat.clear_stand_in();
    seat.clear_away_until();
    seat.clear_unfogged();
    seat.clear_production();
    seat.clear_ships();
    return seat;
}

GameConfig config_of_new_try(const Game& game, const engine::GameState& state, const v1::EarlierDice& dice) {
    GameConfig config = config_of_sequel(game);
    v1::SavedGame& saved = config.saved;
    const std::string name = name_before_going_back(game.saved());
    saved.mutable_settings()->set_name(
        clean_line(name + from_turn_suffix(state.turn), wire::max_game_name, "A name").value_or(name));
    saved.set_bot_seed(game.saved().bot_seed());
    saved.set_practice(true);
    saved.set_seats_closed(true);
    *saved.mutable_earlier_dice() = dice;
    for (const SeatId seat : game.seat_ids()) {
        v1::SavedSeat& added = *saved.add_seats();
        *added.mutable_info() = seat_as_of(game.seat(seat), state[seat]);
        added.set_discord_id(game.record(seat).discord_id());
        added.set_chat_read(0);
        for (const v1::Contact& contact : game.record(seat).acquaintance().contacts()) {
            if (std::cmp_less_equal(contact.turn(), state.turn))
                *added.mutable_acquaintance()->add_contacts() = contact;
        }
    }
    return config;
}

Verdict begin_new_try(const GameServices& services, Game& old, Request& request, const v1::EarlierDice& dice,
                      Inheritance taken) {
    const engine::GameState& state = taken.turn.current.state;
    const Turn turn = state.turn;
    if (state[*old.seat_of(request.client().player)].out) {
        return not_allowed(fmt::format("You were out of the game by turn {}. Go back further.", turn));
    }
    if (!old.is_over()) {
        old.edit().set_practice(true);
        close_seats(old);
    }
    Game& game = open_lobby(services.games, request, config_of_new_try(old, state, dice));
    game.edit().set_state(v1::GAME_STATE_PLAYING);
    game.writes().foundations[game.id()] = std::move(taken.foundation);
    std::move(taken.past).copy_to(game.id(), game.writes());
    begin_turn(game, std::move(taken.turn), services.clock.now());
    game.log(fmt::format("goes on from turn {} of game {}", turn, old.id()));
    return {};
}

}  // namespace

Verdict go_back(const GameServices& services, Game& game, Request& request, const v1::GoBack& message) {
    if (auto allowed = check_going_back(services, game, request.client()); !allowed) return allowed;
    const std::uint32_t last = game.saved().turn() - (game.is_over() ? 1 : 0);
    if (message.turn() < 1 || message.turn() > last) {
        return invalid(fmt::format("You can go back to a turn from 1 to {}.", last));
    }
    const auto turn = static_cast<Turn>(message.turn());
    const engine::GameState& state = game.current().state;
    const v1::EarlierDice dice =
        record::earlier_dice_at(turn, game.saved().earlier_dice(), state.dice_key,
                                {.low = services.policy.random(), .high = services.policy.random()});
    services.jobs.run(
        request, queue_for(game.saved()), {&game},
        [file = services.games.database_file(), id = game.id(), turn,
         foundation = record::Foundation{state.rules, state.galaxy, record::key_after(dice)}](const std::stop_token&) {
            return read_inheritance(file, id, foundation, turn);
        },
        [&services, &game, dice](Request& resumed, Result<Inheritance> taken) -> Verdict {
            // The server's host may have seated someone meanwhile.
            if (auto allowed = check_going_back(services, game, resumed.client()); !allowed) return allowed;
            if (!taken) return refuse_as(v1::Refusal::DAMAGED, taken.error());
            return begin_new_try(services, game, resumed, dice, std::move(*taken));
        });
    return {};
}

bool is_played_alone(const v1::SavedGame& game) {
    const auto is_taken = [](const v1::SavedSeat& seat) { return seat.info().player() != 0; };
    if (game.state() == v1::GAME_STATE_LOBBY || std::ranges::count_if(game.seats(), is_taken) != 1) return false;
    const PlayerId player = std::ranges::find_if(game.seats(), is_taken)->info().player();
    // Someone who has watched through the player's eyes has given no orders, and can never take a seat.
    return std::ranges::none_of(game.guests(), [&](const v1::SavedGuest& guest) {
        return guest.has_knows_seat() && guest.player() != player &&
               !(guest.has_shared_view() && std::cmp_less(guest.knows_seat(), game.seats_size()) &&
                 is_taken(game.seats(static_cast<int>(guest.knows_seat()))));
    });
}

std::string name_before_going_back(const v1::SavedGame& game) {
    std::string name = game.settings().name();
    const std::string suffix = from_turn_suffix(record::turn_gone_back_to(game.earlier_dice()));
    if (game.has_earlier_dice() && name.ends_with(suffix)) name.resize(name.size() - suffix.size());
    return name;
}

}  // namespace brawl::host
