#pragma once

#include "shared/ai/profile.hpp"
#include "shared/ai/rivals/relations.hpp"

namespace brawl::ai {

/// A turn of any level but `classic`.
Orders planned_orders(const Profile& profile, const View& view, Relations& relations);

}  // namespace brawl::ai
