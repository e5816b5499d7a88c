#pragma once

#include <memory>

#include "client/profile/background_saver.hpp"

namespace brawl::client {

/// A file of the player's unsent work in one game, so that neither leaving nor a kill loses it.
class KeptFile {
public:
    /// With no path, nothing is kept.
    explicit KeptFile(const std::filesystem::path& file = {});

    /// At first, what an earlier run left in it.
    const std::string& bytes() const { return bytes_; }
    /// Does nothing if they are the same. With none, the file goes.
    void save(std::string bytes);
    /// Why they are not on disk; empty if they are, or if there are none.
    std::string error() const { return saver_ && !bytes_.empty() ? saver_->error() : ""; }

private:
    std::unique_ptr<BackgroundSaver> saver_;
    std::string bytes_;
};

}  // namespace brawl::client
