#include "tests/fuzz/targets/targets.hpp"

#include <stdexcept>

#include "shared/wire/frame.hpp"
#include "shared/wire/limits.hpp"
#include "tests/support/temp_folder.hpp"

namespace brawl::fuzz {

std::vector<Target> all_targets() {
    std::vector<Target> all;
    for (const auto& some :
         {text_targets(), message_targets(), record_targets(), reach_targets(), packed_targets(), player_targets()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

void expect(bool holds, const char* what) {
    if (!holds) throw std::logic_error(what);
}

std::filesystem::path file_holding(std::string_view bytes) {
    static const test::TempFolder folder;
    return folder.write("input", std::string(bytes));
}

bool for_each_frame(std::string_view bytes, const std::function<bool(std::string_view body)>& take) {
    wire::FrameReader reader(wire::max_client_frame_bytes);
    // In pieces of uneven size, as from a socket.
    for (std::size_t size = 1; !bytes.empty(); size = size * 3 % 1021) {
        reader.feed(bytes.substr(0, size));
        bytes.remove_prefix(std::min(size, bytes.size()));
        for (auto frame = reader.next(); !frame || *frame; frame = reader.next()) {
            if (!frame || !take(**frame)) return false;
        }
    }
    return true;
}

}  // namespace brawl::fuzz
