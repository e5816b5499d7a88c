#pragma once

#include "client/map/battle_painter.hpp"
#include "client/map/star_map.hpp"
#include "client/session/planning/odds_cache.hpp"
#include "client/session/words/wording.hpp"
#include "client/stage/context.hpp"

namespace brawl::client {

/// Shows battles round by round over the dimmed map, one after another.
class BattleOverlay {
public:
    enum class Ending : bool { moves_on, waits };

    /// With `waits`, each result stays until the player goes on. `fought` is for the caller to read back.
    void play(std::vector<BattleReport> battles, Ending ending, Turn fought = 0);
    const BattleReport& report() const { return battles_[current_]; }
    Turn turn() const { return fought_; }
    void close() { battles_.clear(); }
    bool active() const { return !battles_.empty(); }
    /// Call while `active`, after the map is drawn. It reads the keys that skip it. `note` goes under the heading.
    void frame(Context& context, StarMap& map, const SeatNames& names, OddsCache& odds_cache,
               const std::string& note = {});

private:
    void begin(std::size_t battle);
    void advance(Context& context, const View& view);
    void draw_heading(Rect box, const View& view, const SeatNames& names, OddsCache& odds_cache) const;
    void draw_side(Rect box, const View& view, const SeatNames& names, int side) const;
    void draw_rounds(Vec centre) const;
    void draw_controls(Context& context, Rect box);
    /// With reduced motion, the rounds are stills that the player steps through.
    void offer_stills(Commands& commands, Rect box);
    bool decided() const { return time_ >= static_cast<float>(script_->acts()); }

    std::vector<BattleReport> battles_;
    std::size_t current_ = 0;
    Turn fought_ = 0;
    Ending ending_ = Ending::moves_on;
    /// Staged in the battle's first frame.
    std::optional<BattleScript> script_;
    /// Made for the first battle.
    std::optional<BattlePainter> painter_;
    /// In acts; below 0 while the attackers arrive.
    float time_ = 0;
    float result_seconds_ = 0;
};

}  // namespace brawl::client
