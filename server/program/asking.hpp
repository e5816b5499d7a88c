#pragma once

#include "proto/session.pb.h"
#include "server/app/data_folder.hpp"

namespace brawl::app {

/// Sends the folder's running server the command that `fill` makes, with the folder's manager key, and waits for its
/// answer. If `is_done` is given, it waits only until that is true.
Result<v1::Managed> ask_server(const DataFolder& folder, const std::function<void(v1::Manage&)>& fill,
                               const std::function<bool()>& is_done = {});

}  // namespace brawl::app
