#pragma once

#include "shared/os/files.hpp"
#include "shared/os/network.hpp"

namespace brawl::wire {

using os::can_write;
using os::FolderLock;
using os::IfPresent;
using os::lan_address;
using os::prepare_process_for_serving;
using os::sync_folder_of;
using os::write_private_file;

}  // namespace brawl::wire
