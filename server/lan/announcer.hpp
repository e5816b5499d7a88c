#pragma once

#include "shared/game/units.hpp"
#include "shared/lan/announcement.hpp"
#include "shared/wire/loop.hpp"

namespace brawl::lan {

/// Answers the broadcasts of Join. It sends nothing unasked. It must outlive its loop's run.
class Announcer {
public:
    static Result<std::unique_ptr<Announcer>> open(wire::Loop& loop, std::function<Announcement()> announcement);
    virtual ~Announcer() = default;
};

}  // namespace brawl::lan
