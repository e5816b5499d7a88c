#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <list>
#include <string>
#include <string_view>

namespace brawl::wire {

/// A server's side of pacing, which keeps answers quick on a slow link.
///
/// Bytes that have been written cannot be overtaken, and the kernel, a router or a tunnel will each take many seconds'
/// worth. So only the client can say what has arrived: a `Probe` follows every few kilobytes, and the client sends it
/// back. Each echo gives a lower bound on the link's rate, as in TCP Vegas: the bytes that were then on their way, over
/// the time that they took. The window is the best recent rate times the quickest echo plus a little, and while it is
/// full:
///
/// - the latest TurnView and GameInfo wait, in place of any earlier ones;
/// - history and replays wait behind those, in small pieces;
/// - all else leaves at once, after the view and information that wait, so that its order with them is kept.
class Pacer {
public:
    using Instant = std::chrono::steady_clock::time_point;
    using Output = std::function<void(std::string_view frame)>;

    explicit Pacer(Output output) : output_(std::move(output)) {}

    /// `frame` holds a ServerMessage.
    void write(std::string_view frame, Instant now);
    /// False if no probe was out.
    bool take_echo(Instant now);
    /// Of history and replays.
    std::size_t waiting_bytes() const;

private:
    struct Probe {
        Instant sent_at;
        /// The bytes sent up to it, and how many of them were still on their way.
        std::uint64_t position = 0;
        std::uint64_t in_flight = 0;
    };

    void send(std::string_view frame, Instant now);
    void send_probe(Instant now);
    void send_latest(Instant now);
    void send_piece(Instant now);
    void fill_window(Instant now);

    static constexpr std::uint64_t least_window = 4096;

    Output output_;
    std::string info_;
    std::string view_;
    /// What the next view is packed against.
    std::string last_view_;
    /// Lists, because an empty deque takes room and a server has thousands.
    std::list<std::string> bulk_;
    std::list<Probe> probes_;
    /// Of the first in `bulk_`.
    std::size_t bulk_sent_ = 0;
    std::uint64_t sent_ = 0;
    std::uint64_t probed_ = 0;
    std::uint64_t arrived_ = 0;
    std::uint64_t window_ = least_window;
    /// The largest that an echo has allowed in this round trip and in the one before.
    std::array<std::uint64_t, 2> best_windows_{};
    std::uint64_t round_ends_at_ = 0;
    Instant::duration quickest_echo_ = Instant::duration::max();
};

}  // namespace brawl::wire
