#include "proto/game.pb.h"
#include "server/engine/turn.hpp"
#include "server/record/state_codec.hpp"
#include "shared/game/forecast.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/parsing.hpp"
#include "tests/scenarios/random_play.hpp"
#include "tests/support/property.hpp"

namespace brawl::test {
namespace {

std::string damaged_copy(std::string bytes, Dice& dice) {
    bytes[dice.below(static_cast<int>(bytes.size()))] = static_cast<char>(dice.below(dice.below(2) == 0 ? 8 : 256));
    return bytes;
}

}  // namespace

TEST_CASE("views, orders and states come back from their bytes unchanged") {
    check_property(8, [](std::uint32_t seed) {
        engine::GameState game = random_game(seed);
        const record::Foundation foundation = record::decode_foundation(record::encode_foundation(game)).value();
        RC_ASSERT(foundation.galaxy->sites() == game.galaxy->sites());
        RC_ASSERT(foundation.dice_key == game.dice_key);
        Dice dice(seed);
        play_randomly(game, 90, dice, [&](const auto&, std::span<const Orders> orders, const engine::GameState& after) {
            const SeatId seat = seat_ids(after)[after.turn % after.seat_count()];
            for (const View& view :
                 {view_for(after, seat), after.turn % 4 == 0 ? full_view(after) : public_view(after)}) {
                v1::View message;
                wire::encode(view, message);
                const auto decoded = wire::decode(message, after.rules);
                RC_ASSERT((decoded ? "" : decoded.error()) == "");
                RC_ASSERT(*decoded == view);
            }
            v1::Orders message;
            wire::encode(orders[index(seat)], message);
            const auto& builds = orders[index(seat)].frontier.builds;
            // Random builds may carry absurd figures in the fields that their kind ignores.
            if (builds.empty()) RC_ASSERT(wire::decode(message).value() == orders[index(seat)]);

            // By `==`, which the compiler writes, so that a field which the codec and the hash both lack is noticed.
            const record::Foundation shared{.rules = after.rules, .galaxy = after.galaxy, .dice_key = after.dice_key};
            RC_ASSERT(record::decode_state(record::encode_state(after), shared).value() == after);
        });
    });
}

TEST_CASE("a build keeps its star or place on the wire") {
    const Orders orders{
        .frontier = {.builds = {{Defence::fortress, StarId{7}}, {.kind = Defence::sentry, .place = {5, 6}}}}};
    v1::Orders message;
    wire::encode(orders, message);
    CHECK(wire::decode(message) == orders);
    message.add_moves()->add_ships(4'000'000'000);
    CHECK(wire::decode(message).error() == "Bad orders: a count is out of bounds");
}

TEST_CASE("a damaged view or state is refused, or is still safe to use") {
    int refused = 0;
    check_property(6, [&](std::uint32_t seed) {
        engine::GameState game = random_game(seed);
        Dice dice(seed);
        play_randomly(game, 30, dice);
        v1::View message;
        wire::encode(view_for(game, blue), message);
        const std::string view_bytes = message.SerializeAsString();
        const std::string state_bytes = record::encode_state(game);
        for (int attempt = 0; attempt < 150; ++attempt) {
            const bool parsed = wire::parse_message(damaged_copy(view_bytes, dice), message);
            if (const auto view = wire::decode(message, game.rules); parsed && view) {
                RC_ASSERT(forecast(*view, {}).empire == view->empire);
            }
            auto state =
                record::decode_state(damaged_copy(state_bytes, dice), {game.rules, game.galaxy, game.dice_key});
            refused += state ? 0 : 1;
            if (state) resolve_turn(*state, std::vector<Orders>(state->seats.size()));
        }
    });
    CHECK(refused > 100);
}

}  // namespace brawl::test
