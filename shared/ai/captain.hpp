#pragma once

#include "shared/ai/profile.hpp"

namespace brawl::ai {

/// A turn of any level but `classic`.
Orders planned_orders(const Profile& profile, const View& view);

}  // namespace brawl::ai
