#pragma once

#include "shared/ai/profile.hpp"

namespace brawl::ai {

/// A turn of any level that plans: ensign, captain or admiral.
Orders planned_orders(const Profile& profile, const View& view);

}  // namespace brawl::ai
