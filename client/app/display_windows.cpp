#include "client/app/display.hpp"

namespace brawl::client {

Result<std::shared_ptr<void>> open_display() {
    return nullptr;
}

}  // namespace brawl::client
