#pragma once

#include "proto/saved.pb.h"
#include "server/host/rivals/lines.hpp"
#include "shared/game/view.hpp"

// First contacts, and what the rivals say unasked. Both are worked out from the hearer's own view and nothing else, so
// they cannot give away what fog hides.
namespace brawl::host {

/// Adds the seats that this view shows for the first time. They are noted under `turn`, which is 0 for no news.
void note_contacts(v1::SavedAcquaintance& known, const View& view, Turn turn);

struct Banter {
    SeatId speaker{};
    Occasion occasion{};
    /// How often this speaker has had this occasion before.
    std::uint32_t times = 0;
    std::optional<StarId> star;
};

/// At most one line a turn, from one of `speakers`, and most turns have none. It is noted as told.
std::optional<Banter> next_banter(v1::SavedAcquaintance& known, const View& view, SeatSet speakers);

/// The wording for an answer: the next in turn for its hearer, and never the speaker's last. It is noted as used.
std::uint32_t next_wording(v1::SavedAcquaintance& known, SeatId speaker, Topic topic);

}  // namespace brawl::host
