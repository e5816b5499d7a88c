#include "server/host/storage/history.hpp"

#include "server/engine/views.hpp"
#include "server/host/clients/publish.hpp"
#include "server/store/replay_export.hpp"
#include "shared/game/text.hpp"
#include "shared/wire/chronicle_codec.hpp"
#include "shared/wire/game_codec.hpp"

namespace brawl::host {
namespace {

constexpr int max_page_views = 50;
constexpr int chronicle_turns_a_job = 16;
constexpr std::size_t page_bytes = 512 * 1024;

/// One that leaves the answer empty is run again, behind the work that others have asked for meanwhile.
using Reading = std::function<Verdict(store::Database&, v1::ServerMessage&, const std::stop_token&)>;

v1::ServerMessage read_safely(const std::filesystem::path& file, const Reading& read, const std::stop_token& stop) {
    v1::ServerMessage answer;
    Verdict verdict;
    try {
        store::Database database(file, store::Database::Access::read);
        verdict = read(database, answer, stop);
    } catch (const std::exception& error) {
        verdict =
            refuse_as(v1::Refusal::DAMAGED, "The game's saved turns cannot be read: " + printable(error.what(), 200));
    }
    if (!verdict) *answer.mutable_refusal() = verdict.error();
    return answer;
}

Verdict answer_later(const GameServices& services, Game& game, Request& request, const Reading& read) {
    Client& client = request.client();
    if (client.awaits_history) {
        return refuse_as(v1::Refusal::LIMIT, "Wait for the last page before you ask for another.");
    }
    client.awaits_history = true;
    services.jobs.run(
        request, WorkQueue::history, {&game},
        [file = services.games.database_file(), read](const std::stop_token& stop) {
            return read_safely(file, read, stop);
        },
        [services, &game, read, stay = client.presence.number](Request& resumed, v1::ServerMessage answer) -> Verdict {
            resumed.client().awaits_history = false;
            if (resumed.client().presence.number != stay) return not_allowed("You have left that game.");
            if (answer.body_case() == v1::ServerMessage::BODY_NOT_SET) {
                return answer_later(services, game, resumed, read);
            }
            resumed.reply(std::move(answer));
            return {};
        });
    return {};
}

void fill_page(store::Archive archive, const Perspective& perspective, std::optional<SeatId> orders_of, Turn present,
               v1::HistoryPage& page) {
    // The latest turns may still be on their way to the disk.
    const bool all_saved = archive.turn(present).has_value();
    auto turn = static_cast<Turn>(page.from_turn());
    for (std::size_t bytes = 0; turn <= present && page.views_size() < max_page_views && bytes < page_bytes; ++turn) {
        const auto stored = archive.turn(turn);
        if (!stored && !all_saved) break;
        if (!stored) throw store::Damaged(fmt::format("turn {} is missing", turn));
        v1::View& view = *page.add_views();
        wire::encode(perspective.view_of(stored->state), view);
        bytes += view.ByteSizeLong();
        if (!orders_of) continue;
        const int seat = static_cast<int>(*orders_of);
        v1::Orders& orders = *page.add_orders();
        if (seat < stored->cause.orders_size()) orders = stored->cause.orders(seat);
        bytes += orders.ByteSizeLong();
    }
    if (turn <= present) page.set_next_turn(turn);
}

/// Adds a few turns, up to `last`. False if it stopped at one that is not on the disk.
bool add_turns(store::Archive archive, Turn last, ChronicleWriter& writer, const std::stop_token& stop) {
    for (int step = 0; step < chronicle_turns_a_job && writer.next_turn() <= last && !stop.stop_requested(); ++step) {
        const auto stored = archive.turn(writer.next_turn());
        if (!stored) return false;
        writer.add(engine::full_view(stored->state), stop);
    }
    return true;
}

/// The message is filled after the last.
void extend_chronicle(store::Archive archive, Turn last, KeptChronicle& kept, const std::stop_token& stop) {
    ChronicleWriter& writer = kept.writer;
    if (!add_turns(std::move(archive), last, writer, stop)) {
        throw store::Damaged(fmt::format("turn {} is missing", writer.next_turn()));
    }
    if (writer.next_turn() > last) wire::encode(std::exchange(writer, {}).chronicle(), kept.message);
}

/// So that no job has to lay out the galaxy again.
record::Foundation foundation_of(const Game& game) {
    const engine::GameState& state = game.current().state;
    return {.rules = state.rules, .galaxy = state.galaxy, .dice_key = state.dice_key};
}

}  // namespace

Verdict get_history(const GameServices& services, Game& game, Request& request, const v1::GetHistory& message) {
    const auto perspective = perspective_of(game, request.client());
    if (!perspective) return not_allowed("This game allows no spectators.");
    const std::uint32_t from = message.from_turn();
    const auto orders_of = message.with_orders() ? game.seat_of(request.client().player) : std::nullopt;
    if (from < 1 || from > game.saved().turn()) return invalid(fmt::format("The game has had no turn {}.", from));
    return answer_later(services, game, request,
                        [perspective = *perspective, orders_of, from, id = game.id(), foundation = foundation_of(game),
                         present = game.current().state.turn](store::Database& database, v1::ServerMessage& answer,
                                                              const std::stop_token&) {
                            answer.mutable_history_page()->set_from_turn(from);
                            fill_page({database, id, foundation}, perspective, orders_of, present,
                                      *answer.mutable_history_page());
                            return Verdict{};
                        });
}

void keep_chronicle_up(const GameServices& services, Game& game) {
    // A game over days leaves memory between its turns, and would be read from the start each time.
    const bool worth_it = game.is_running() && !game.is_over_days() && queue_for(game.saved()) == WorkQueue::heavy;
    if (!worth_it || !game.contents || std::exchange(game.contents->chronicle->catching_up, true)) return;
    const std::shared_ptr<KeptChronicle> kept = game.contents->chronicle;
    services.jobs.run(
        game, WorkQueue::history,
        [kept, file = services.games.database_file(), id = game.id(), foundation = foundation_of(game),
         last = game.current().state.turn](const std::stop_token& stop) {
            bool more = false;
            // A fault is for whoever asks for the chronicle to hear of. It is no reason to stop the game.
            read_safely(
                file,
                [&](store::Database& database, v1::ServerMessage&, const std::stop_token&) {
                    const std::scoped_lock lock(kept->mutex);
                    more = kept->message.turns().empty() &&
                           add_turns({database, id, foundation}, last, kept->writer, stop) &&
                           kept->writer.next_turn() <= last && !stop.stop_requested();
                    return Verdict{};
                },
                stop);
            return more;
        },
        [&services, &game, kept](bool more) {
            kept->catching_up = false;
            if (more) keep_chronicle_up(services, game);
        });
}

Verdict get_chronicle(const GameServices& services, Game& game, Request& request) {
    if (!game.is_over()) return not_allowed("There is no chronicle until the game is over.");
    if (!perspective_of(game, request.client())) return not_allowed("This game allows no spectators.");
    return answer_later(services, game, request,
                        [kept = game.contents->chronicle, id = game.id(), foundation = foundation_of(game),
                         last = game.current().state.turn](store::Database& database, v1::ServerMessage& answer,
                                                           const std::stop_token& stop) -> Verdict {
                            // All of its players ask at the same moment, and one reading serves them.
                            const std::scoped_lock lock(kept->mutex);
                            if (kept->message.turns().empty())
                                extend_chronicle({database, id, foundation}, last, *kept, stop);
                            if (stop.stop_requested()) return not_allowed("The server is stopping.");
                            if (!kept->message.turns().empty()) *answer.mutable_chronicle() = kept->message;
                            return {};
                        });
}

Verdict get_replay(const GameServices& services, Game& game, Request& request, const v1::GetReplay& message) {
    if (!game.is_over()) return not_allowed("There is no replay until the game is over.");
    if (!perspective_of(game, request.client())) return not_allowed("This game allows no spectators.");
    if (!game.current().replay) game.current().replay = std::make_shared<store::ReplayDownload>();
    return answer_later(services, game, request,
                        [replay = game.current().replay, id = game.id(), offset = message.offset()](
                            store::Database& database, v1::ServerMessage& answer, const std::stop_token&) -> Verdict {
                            auto made = replay->part(database, id, offset, page_bytes);
                            if (!made) return not_allowed(made.error());
                            if (!*made) return {};
                            if (offset > (*made)->total) return invalid("That is past the end of the replay.");
                            v1::ReplayPart& part = *answer.mutable_replay_part();
                            part.set_offset(offset);
                            part.set_data(std::move((*made)->data));
                            part.set_total((*made)->total);
                            return {};
                        });
}

}  // namespace brawl::host
