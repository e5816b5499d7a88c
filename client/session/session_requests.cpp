#include "client/session/asked_settings.hpp"
#include "client/session/game_info_codec.hpp"
#include "client/session/session.hpp"
#include "shared/wire/chronicle_codec.hpp"
#include "shared/wire/game_codec.hpp"
#include "shared/wire/schedule.hpp"

// The only place in the client where requests become protobuf, apart from orders.
namespace brawl::client {
namespace {

using Request = v1::ClientMessage;

void write_settings(const SettingsChange& change, v1::ChangeSettings& message) {
    if (change.name) message.set_name(*change.name);
    if (change.ruleset) message.set_ruleset(*change.ruleset);
    if (change.ruleset_toml) message.set_ruleset_toml(*change.ruleset_toml);
    if (change.seats) message.set_seats(*change.seats);
    if (change.stars_per_seat) message.set_stars_per_seat(*change.stars_per_seat);
    if (change.layout) message.set_layout(*change.layout);
    if (change.map_toml) message.set_map_toml(*change.map_toml);
    for (const SeatChange& seat : change.seat_changes) {
        v1::SeatChange& added = *message.add_seat_changes();
        added.set_seat(seat.seat);
        if (seat.ai) added.set_ai(*seat.ai);
        if (seat.team) added.set_team(*seat.team);
        if (seat.people) added.set_people(*seat.people);
    }
    if (change.password) message.set_password(*change.password);
    if (change.allow_spectators) message.set_allow_spectators(*change.allow_spectators);
    if (change.officers) message.set_officers(*change.officers);
    if (change.pace) write_pace(*change.pace, date_now(), message);
    if (change.pace_ms) message.set_pace_ms(*change.pace_ms);
    if (change.host) message.set_host(*change.host);
    if (change.paused) message.set_paused(*change.paused);
}

/// Gives `reply` the reason of a refusal, and otherwise what `read` makes of the answer. No reply needs no answer.
template <class T>
std::function<void(const v1::ServerMessage&)> replying(Reply<T> reply, auto read) {
    if (!reply) return {};
    return [done = std::move(reply), read = std::move(read)](const v1::ServerMessage& answer) {
        done(answer.has_refusal() ? Result<T>{std::unexpected{answer.refusal().reason()}} : Result<T>{read(answer)});
    };
}

Result<> nothing_more(const v1::ServerMessage&) {
    return {};
}

Result<Views> views_in(const v1::HistoryPage& page, const RulesetPtr& rules) {
    if (page.views().empty()) return std::unexpected{"The server has no record of that turn"};
    Views views;
    for (const v1::View& message : page.views()) {
        auto view = wire::decode(message, rules);
        if (!view) return std::unexpected{view.error()};
        views.push_back(std::make_shared<const View>(std::move(*view)));
    }
    return views;
}

}  // namespace

void Session::follow_games() {
    following_ = true;
    ask([](Request& message) { message.mutable_list_games()->set_follow(true); });
}

void Session::set_name(const std::string& name) {
    player_name_ = name;
    ask([&](Request& message) { message.mutable_set_name()->set_name(name); });
}

void Session::create_game(const NewGame& game, Reply<> reply) {
    ask(
        [&](Request& message) {
            v1::CreateGame& create = *message.mutable_create_game();
            write_settings(game.settings, *create.mutable_settings());
            create.set_start(game.start);
            create.set_ai_only(game.ai_only);
            if (game.challenge && game.challenge->is_built_in()) create.set_challenge(game.challenge->id);
            if (game.challenge && !game.challenge->is_built_in()) create.set_challenge_toml(game.challenge->text);
        },
        replying(std::move(reply), nothing_more));
}

void Session::enter_game(const GameEntry& entry, Reply<> reply) {
    ask(
        [&](Request& message) {
            v1::EnterGame& enter = *message.mutable_enter_game();
            enter.set_game(entry.game);
            enter.set_password(entry.password);
            enter.set_watch(entry.watch);
        },
        replying(std::move(reply), nothing_more));
}

void Session::delete_game(std::uint64_t game) {
    ask([&](Request& message) { message.mutable_delete_game()->set_game(game); },
        [this, game](const v1::ServerMessage& answer) {
            if (answer.has_refusal()) return complaints_.push_back(answer.refusal().reason());
            remove_kept_files(game);
        });
}

void Session::leave_game(Leaving leaving) {
    ask([&](Request& message) {
        message.mutable_leave_game()->set_keep_seat(leaving == Leaving::keep_seat);
        message.mutable_leave_game()->set_for_good(leaving == Leaving::for_good &&
                                                   game_.info.phase != GamePhase::lobby);
    });
}

void Session::change_settings(const SettingsChange& change, Reply<> reply) {
    const auto fill = [&](Request& message) { write_settings(change, *message.mutable_change_settings()); };
    asked_settings_.emplace(ask(fill, replying(std::move(reply), nothing_more)), change);
    show_as_asked(change, game_.info);
}

void Session::take_seat(int seat) {
    ask([&](Request& message) { message.mutable_take_seat()->set_seat(seat); });
}

void Session::answer_guest(std::uint64_t player, std::optional<int> seat) {
    ask([&](Request& message) {
        message.mutable_answer_guest()->set_player(player);
        if (seat) message.mutable_answer_guest()->set_seat(*seat);
    });
}

void Session::remove_player(std::uint64_t player) {
    ask([&](Request& message) { message.mutable_remove_player()->set_player(player); });
}

void Session::set_ready(bool ready) {
    ask([&](Request& message) { message.mutable_set_ready()->set_ready(ready); });
}

void Session::start_game(Absentees absentees) {
    ask([&](Request& message) {
        message.mutable_start_game()->set_stand_in_for_absent(absentees == Absentees::played_by_stand_ins);
    });
}

void Session::set_away(std::optional<Date> until) {
    ask([&](Request& message) { message.mutable_set_away()->set_until(until ? wire::seconds_of(*until) : 0); });
}

void Session::share_view(std::uint64_t guest, bool share) {
    ask([&](Request& message) {
        message.mutable_share_view()->set_player(guest);
        message.mutable_share_view()->set_share(share);
    });
}

void Session::accept_view() {
    ask([](Request& message) { message.mutable_accept_view(); });
}

void Session::rematch() {
    ask([](Request& message) { message.mutable_rematch(); });
}

void Session::go_back(Turn turn) {
    ask([&](Request& message) { message.mutable_go_back()->set_turn(turn); });
}

void Session::watch_to_end(Finish finish) {
    ask([&](Request& message) { message.mutable_watch_to_end()->set_finish(finish == Finish::at_once); });
}

void Session::fetch_history(Turn from, Reply<Views> reply) {
    ask_in_turn([from](Request& message) { message.mutable_get_history()->set_from_turn(from); },
                replying(std::move(reply), [rules = game_.rules](const v1::ServerMessage& answer) {
                    return views_in(answer.history_page(), rules);
                }));
}

void Session::fetch_more_past(Turn from, std::vector<PastTurn> so_far, Reply<std::vector<PastTurn>> reply) {
    const auto fill = [from](Request& message) {
        message.mutable_get_history()->set_from_turn(from);
        message.mutable_get_history()->set_with_orders(true);
    };
    ask_in_turn(fill, [this, from, rules = game_.rules, past = std::move(so_far),
                       done = std::move(reply)](const v1::ServerMessage& answer) mutable {
        if (answer.has_refusal()) return done(std::unexpected{answer.refusal().reason()});
        const v1::HistoryPage& page = answer.history_page();
        auto views = views_in(page, rules);
        if (!views) return done(std::unexpected{views.error()});
        for (int place = 0; place < page.views_size(); ++place) {
            const auto orders = place < page.orders_size() ? wire::decode(page.orders(place)) : Result<Orders>{};
            past.push_back({std::move((*views)[place]), orders.value_or(Orders{})});
        }
        if (std::cmp_less_equal(page.next_turn(), from)) return done(std::move(past));
        fetch_more_past(static_cast<Turn>(page.next_turn()), std::move(past), std::move(done));
    });
}

void Session::fetch_replay(std::uint64_t offset, Reply<ReplayPart> reply) {
    ask_in_turn([offset](Request& message) { message.mutable_get_replay()->set_offset(offset); },
                replying(std::move(reply), [](const v1::ServerMessage& answer) {
                    return ReplayPart{answer.replay_part().data(), answer.replay_part().total()};
                }));
}

void Session::fetch_chronicle(Reply<Chronicle> reply) {
    ask_in_turn([](Request& message) { message.mutable_get_chronicle(); },
                replying(std::move(reply), [seats = game_.match.seats.size()](const v1::ServerMessage& answer) {
                    return wire::decode(answer.chronicle(), seats);
                }));
}

void Session::manage(const std::function<void(v1::Manage&)>& fill, Reply<Managed> reply) {
    ask([&](Request& message) { fill(*message.mutable_manage()); },
        replying(std::move(reply), [](const v1::ServerMessage& answer) { return decode(answer.managed()); }));
}

void Session::list_players(Reply<Managed> reply) {
    manage([](v1::Manage& command) { command.set_list_players(true); }, std::move(reply));
}

void Session::replace_invite(Reply<Managed> reply) {
    manage([](v1::Manage& command) { command.set_replace_invite(true); }, std::move(reply));
}

void Session::ban(std::uint64_t player, Reply<Managed> reply) {
    manage([&](v1::Manage& command) { command.set_ban(player); }, std::move(reply));
}

void Session::unban(std::uint64_t player, Reply<Managed> reply) {
    manage([&](v1::Manage& command) { command.set_unban(player); }, std::move(reply));
}

void Session::hand_seat(SeatId seat, std::uint64_t player, Reply<Managed> reply) {
    manage(
        [&](v1::Manage& command) {
            command.mutable_hand_seat()->set_game(game_.id);
            command.mutable_hand_seat()->set_seat(index(seat));
            command.mutable_hand_seat()->set_player(player);
        },
        std::move(reply));
}

}  // namespace brawl::client
