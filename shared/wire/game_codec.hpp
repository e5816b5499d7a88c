#pragma once

#include "shared/game/view.hpp"

namespace brawl::v1 {
class Orders;
class View;
}  // namespace brawl::v1

// Game types to and from protobuf. Decoding trusts nothing: it refuses any id, count or figure that is out of bounds.
namespace brawl::wire {

void encode(const View& view, v1::View& message);
Result<View> decode(const v1::View& message, RulesetPtr rules);

void encode(const Orders& orders, v1::Orders& message);
/// The orders still need `check_orders`.
Result<Orders> decode(const v1::Orders& message);

}  // namespace brawl::wire
