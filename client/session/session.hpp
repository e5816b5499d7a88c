#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "client/session/game_info.hpp"
#include "client/session/kept_file.hpp"
#include "client/session/match.hpp"
#include "client/session/requests.hpp"
#include "shared/game/chronicle.hpp"
#include "shared/game/map.hpp"
#include "shared/wire/connection.hpp"

namespace brawl::v1 {
class GameRules;
class Manage;
class TurnView;
}  // namespace brawl::v1

namespace brawl::client {

class KeptChat;
class KeptDraft;
enum class Readiness : std::uint8_t;

/// The game that a session has entered, from its lobby to its end.
struct EnteredGame {
    std::uint64_t id = 0;
    /// Has no seats until the server has told them. It shows the choices that are on their way to the server too.
    GameInfo info;
    RulesetPtr rules;
    std::string rules_text;
    /// The host's own map, in the lobby.
    std::optional<Map> map;
    /// Its view is null until the game starts.
    MatchState match;
    std::uint64_t last_chat_number = 0;
    std::uint64_t last_chat_read = 0;
    /// Set if turns had passed when the player last came back.
    std::optional<Absence> absence;
    /// Why the server has stopped playing on at this turn.
    std::string play_on_stopped;
};

/// For good: gives up a lobby's seat, hands an empire to an AI, or withdraws a request for a seat.
enum class Leaving : bool { keep_seat, for_good };
enum class Absentees : bool { awaited, played_by_stand_ins };
enum class Finish : bool { turn_by_turn, at_once };

/// One server as this client knows it. It changes in `poll`, and by the requests made of it.
class Session final : public Match {
public:
    /// Orders and chat wait in the folder `drafts` until the server has them.
    explicit Session(wire::ConnectionOptions options, std::filesystem::path drafts = {});
    ~Session() override;
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Takes in what has come, and says whether anything has.
    bool poll();

    const wire::ConnectionStatus& status() const { return status_; }
    /// Why the server cannot save; empty when it can.
    const std::string& storage_trouble() const { return storage_trouble_; }
    std::uint64_t player() const { return player_; }
    /// What the server calls the player; empty until it has said.
    const std::string& player_name() const { return player_name_; }
    /// Empty until the first list has come.
    const std::optional<GameList>& games() const { return games_; }
    /// Its id is 0 outside a game.
    const EnteredGame& game() const { return game_; }
    bool is_host() const { return game_.id != 0 && game_.info.host == player_; }
    /// The player's seat, also once they watch without fog and their views have none.
    std::optional<SeatId> seat() const { return game_.info.your_seat; }
    /// The player's entry among the game's guests; null if they have a seat.
    const Guest* as_guest() const;
    /// Leads back into this game, in the same role, on a new connection.
    GameEntry way_back() const;
    /// Why orders or chat that the server lacks are not on this computer's disk either; empty if all is well.
    std::string draft_trouble() const;
    /// The same for chat and designs alone, which may be waiting for the player and not for the server.
    std::string begun_work_trouble() const;
    /// Refusals and other bad news since the last call.
    std::vector<std::string> take_complaints() { return std::exchange(complaints_, {}); }

    // Requests. Without a `reply`, a refusal becomes a complaint. A connection that breaks first counts as a refusal.

    /// Keeps `games` up to date whenever the session is in no game.
    void follow_games();
    /// Also on the seat in the present game, and on later connections.
    void set_name(const std::string& name);
    void create_game(const NewGame& game, Reply<> reply = {});
    void enter_game(const GameEntry& entry, Reply<> reply = {});
    void delete_game(std::uint64_t game);

    // In the game that the session has entered.
    void leave_game(Leaving leaving = Leaving::keep_seat);
    void change_settings(const SettingsChange& change, Reply<> reply = {});
    void take_seat(int seat);
    /// With no seat, the answer is no.
    void answer_guest(std::uint64_t player, std::optional<int> seat);
    void remove_player(std::uint64_t player);
    void set_ready(bool ready);
    void start_game(Absentees absentees = Absentees::awaited);
    /// With no date, the player is back.
    void set_away(std::optional<Date> until);
    void share_view(std::uint64_t guest, bool share);
    void accept_view();
    void rematch();
    /// In a game played alone: enters a new one that stands at the start of this turn.
    void go_back(Turn turn);
    /// For a player who is out, once only AI plays on: closes the seats and lifts the fog.
    void watch_to_end(Finish finish);
    void fetch_history(Turn from, Reply<Views> reply) override;
    /// Every turn from this one to the present, with the seat's orders.
    void fetch_own_past(Turn from, Reply<std::vector<PastTurn>> reply) { fetch_more_past(from, {}, std::move(reply)); }
    void fetch_replay(std::uint64_t offset, Reply<ReplayPart> reply);
    void fetch_chronicle(Reply<Chronicle> reply);

    // With the manager's key.
    void list_players(Reply<Managed> reply);
    void replace_invite(Reply<Managed> reply);
    void ban(std::uint64_t player, Reply<Managed> reply);
    void unban(std::uint64_t player, Reply<Managed> reply);
    void hand_seat(SeatId seat, std::uint64_t player, Reply<Managed> reply);

    const MatchState& state() const override { return game_.match; }
    void send_orders(const Orders& orders, bool ready) override;
    void play_on(const Orders& orders) override;
    void mark_chat_read() override;
    void say(const ChatLine& line) override;
    /// The lines that the player has begun in this game. The one for everyone goes along to its rematch.
    std::vector<ChatLine> chat_drafts() const;
    void keep_chat_drafts(const std::vector<ChatLine>& drafts);
    std::vector<DesignOrder> begun_designs() const override;
    void keep_begun_designs(const std::vector<DesignOrder>& designs) override;
    void resign();

private:
    using Answer = std::function<void(const v1::ServerMessage&)>;
    using RequestWriter = std::function<void(v1::ClientMessage&)>;
    /// Sends the message that `fill` writes, and gives its number.
    std::uint32_t ask(const RequestWriter& fill, Answer on_answer = {});
    /// For the game's past, of which the server reads one part at a time.
    void ask_in_turn(RequestWriter fill, Answer on_answer);
    void send_next_read();
    std::optional<ChatLine> take_draft_for_everyone();
    void add_draft_for_everyone(const ChatLine& line);
    void send_line(std::uint64_t token);
    void settle_line(std::uint64_t token, const std::optional<std::string>& refusal);
    void fetch_more_past(Turn from, std::vector<PastTurn> so_far, Reply<std::vector<PastTurn>> reply);
    void manage(const std::function<void(v1::Manage&)>& fill, Reply<Managed> reply);

    void receive(const v1::ServerMessage& message);
    void receive_view(const v1::TurnView& message);
    void receive_rules(const v1::GameRules& message);
    void confirm_orders();
    void receive_orders_refusal(const std::string& reason);
    void enter(std::uint64_t game);
    std::filesystem::path kept_file(std::uint64_t game, std::string_view ending) const;
    void remove_kept_files(std::uint64_t game) const;
    void show_info();
    bool follow_status();
    void submit(const Orders& orders, Readiness readiness);
    void flush_orders();

    /// The start of the path of each game's kept draft; empty for none.
    std::filesystem::path drafts_;
    wire::Connection connection_;
    wire::ConnectionStatus status_;
    std::map<std::uint32_t, Answer> waiting_;
    /// The requests that went out with no reply to take their fate.
    std::set<std::uint32_t> unconfirmed_;
    /// The game as the server last told of it, and the changes to it that it has yet to answer, by their request.
    GameInfo told_info_;
    std::map<std::uint32_t, SettingsChange> asked_settings_;
    /// The first is on its way.
    std::deque<std::pair<RequestWriter, Answer>> reads_;
    std::vector<std::string> complaints_;
    std::string storage_trouble_;
    std::uint64_t player_ = 0;
    std::string player_name_;
    std::optional<GameList> games_;
    bool following_ = false;
    EnteredGame game_;

    /// Neither is ever null.
    std::unique_ptr<KeptChat> kept_chat_;
    std::unique_ptr<KeptDraft> kept_;
    KeptFile kept_designs_;
    bool orders_unsent_ = false;
    /// The last and the first request that carried the kept orders: after a break they may be sent twice.
    std::uint32_t orders_request_ = 0;
    std::uint32_t first_orders_request_ = 0;
    Instant orders_sent_;
};

}  // namespace brawl::client
