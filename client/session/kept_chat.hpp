#pragma once

#include "client/session/kept_file.hpp"
#include "client/session/match.hpp"
#include "proto/kept_draft.pb.h"

namespace brawl::client {

/// One game's lines of chat from their first letter until the server has answered them. They are kept in a file too,
/// so that neither leaving nor a kill loses them.
class KeptChat {
public:
    /// Takes up what an earlier run left in the file. With no file the lines are kept in memory alone.
    explicit KeptChat(const std::filesystem::path& file = {});

    /// Oldest first.
    std::vector<ChatLine> lines() const;
    void keep(const ChatLine& line, const v1::Audience& to);
    /// The line must be kept.
    const v1::SendChat& request_for(std::uint64_t token) const;
    void drop(std::uint64_t token);

    std::vector<ChatLine> drafts() const;
    void keep_drafts(const std::vector<ChatLine>& drafts);

    /// Why the lines are not on disk; empty if they are, or if there are none.
    std::string error() const { return file_.error(); }

private:
    int place_of(std::uint64_t token) const;
    void save() { file_.save(kept_.SerializeAsString()); }

    KeptFile file_;
    v1::KeptChat kept_;
};

}  // namespace brawl::client
