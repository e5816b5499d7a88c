#pragma once

#include "client/session/kept_file.hpp"
#include "proto/kept_draft.pb.h"
#include "shared/game/view.hpp"

namespace brawl::client {

enum class Readiness : std::uint8_t { planning, ready, playing_on };

inline Readiness readiness_of(bool ready, bool playing_on) {
    return !ready ? Readiness::planning : playing_on ? Readiness::playing_on : Readiness::ready;
}

/// One game's orders from when they are given until the server has stored them. They are kept in a file too, so that
/// neither leaving nor a kill loses them.
class KeptDraft {
public:
    /// Takes up what an earlier run left in the file. With no file the orders are kept in memory alone.
    explicit KeptDraft(const std::filesystem::path& file = {});

    void keep(const View& view, const Orders& orders, Readiness readiness);
    /// The request that sends them. The server may hold them from now on.
    const v1::SubmitOrders& send();
    /// The server has stored the last that were sent.
    void confirm();

    /// What becomes of the kept orders now that a view has come.
    struct Fate {
        /// Set if they still count, and must be sent.
        std::optional<Orders> orders;
        Readiness readiness{};
        /// Set if they are lost, to tell the player.
        std::string loss;
    };
    /// `held` is what the server says that it holds for the view's turn.
    Fate settle(const View& view, const Orders& held);

    /// Why the orders are not on disk; empty if they are, or if there are none.
    std::string error() const { return file_.error(); }

private:
    Fate fate_in(const View& view, const std::string& held) const;
    void drop();

    KeptFile file_;
    std::optional<v1::KeptDraft> kept_;
    /// The mark of the list that the server is known to hold.
    std::string confirmed_;
};

}  // namespace brawl::client
