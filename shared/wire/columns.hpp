#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Many messages in few bytes. A turn is much like the one before, but its numbers of every kind lie mixed, which hides
// that from a compressor. So each field's values are gathered from all the messages into a column, and the columns are
// compressed. This works on protobuf's wire format, gives back the very bytes, and needs no change when a message gains
// a field. Whatever is not such bytes throws `BadMessage`.
namespace brawl::wire {

/// Which messages are taken apart, each kind of them being a numbered part. Any other stays whole, as one value.
/// Stored bytes depend on their layout, so it must never change.
struct ColumnLayout {
    /// No part may lie within itself.
    struct Nesting {
        std::uint8_t outer;
        std::uint8_t field;
        std::uint8_t inner;
    };
    std::size_t parts = 0;
    std::span<const Nesting> nestings;
};

class ColumnWriter {
public:
    explicit ColumnWriter(ColumnLayout layout);

    void add(std::uint8_t part, std::string_view message);
    /// A Zstandard frame that holds the columns' sizes, then the columns.
    std::string compressed() const;

private:
    ColumnLayout layout_;
    std::vector<std::string> columns_;
};

class ColumnReader {
public:
    /// `bytes` are what the frame holds, and must outlive it.
    ColumnReader(ColumnLayout layout, std::string_view bytes);

    bool has_more(std::uint8_t part) const;
    /// In the order in which they were added.
    std::string take(std::uint8_t part);

private:
    ColumnLayout layout_;
    std::vector<std::string_view> columns_;
};

}  // namespace brawl::wire
