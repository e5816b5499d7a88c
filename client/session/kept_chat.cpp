#include "client/session/kept_chat.hpp"

#include "shared/wire/parsing.hpp"

namespace brawl::client {
namespace {

using KeptLines = google::protobuf::RepeatedPtrField<v1::KeptChat::Line>;

std::vector<ChatLine> read_kept_lines(const KeptLines& kept) {
    std::vector<ChatLine> lines;
    for (const v1::KeptChat::Line& line : kept) {
        lines.push_back(
            {.audience = static_cast<Audience>(std::min<std::size_t>(line.audience(), index(Audience::one))),
             .to = static_cast<SeatId>(line.seat() % max_seats),
             .text = line.request().text(),
             .token = line.request().token()});
    }
    return lines;
}

v1::SendChat& add_kept_line(KeptLines& lines, const ChatLine& line) {
    v1::KeptChat::Line& kept = *lines.Add();
    kept.set_audience(index(line.audience));
    kept.set_seat(index(line.to));
    kept.mutable_request()->set_text(line.text);
    kept.mutable_request()->set_token(line.token);
    return *kept.mutable_request();
}

}  // namespace

KeptChat::KeptChat(const std::filesystem::path& file) : file_{file} {
    if (!wire::parse_message(file_.bytes(), kept_)) kept_.Clear();
}

std::vector<ChatLine> KeptChat::lines() const {
    return read_kept_lines(kept_.lines());
}

void KeptChat::keep(const ChatLine& line, const v1::Audience& to) {
    *add_kept_line(*kept_.mutable_lines(), line).mutable_to() = to;
    save();
}

std::vector<ChatLine> KeptChat::drafts() const {
    return read_kept_lines(kept_.drafts());
}

void KeptChat::keep_drafts(const std::vector<ChatLine>& drafts) {
    kept_.clear_drafts();
    for (const ChatLine& draft : drafts) add_kept_line(*kept_.mutable_drafts(), draft);
    save();
}

const v1::SendChat& KeptChat::request_for(std::uint64_t token) const {
    return kept_.lines(place_of(token)).request();
}

void KeptChat::drop(std::uint64_t token) {
    const int place = place_of(token);
    if (place == kept_.lines_size()) return;
    kept_.mutable_lines()->DeleteSubrange(place, 1);
    save();
}

int KeptChat::place_of(std::uint64_t token) const {
    int place = 0;
    while (place < kept_.lines_size() && kept_.lines(place).request().token() != token) ++place;
    return place;
}

}  // namespace brawl::client
