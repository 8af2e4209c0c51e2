// The bytes of a replay: a header, and then its entries in blocks with checksums. docs/replay.md has the
// format.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "assets/files.hpp"

namespace tethys::detail {

/// What an entry is about. The numbers are part of the format.
enum class Topic : std::uint8_t {
    end = 0,
    run = 1,
    cycle = 2,
    same_cycle = 3,
    hash = 4,
    // The rest are answers to the engine's questions.
    game = 5,
    display = 6,
    input = 7,
    jobs = 8,
    sounds = 9,
    no_frame = 10,
    late_timers = 11,
    user_file = 12,
    user_folder = 13,
    clock = 14,
    local_date = 15,
    window = 16,
    flags = 17,
    // No answer, but a step whose hash was not taken.
    unhashed_step = 18,
    // Answers again.
    console = 19,
    out_of_time = 20,
    // No answer, but the hash of all the state, after a `hash`.
    full_hash = 21,
    // Answers again.
    quit_ignored = 22,
    written_saves = 23,
    options = 24,
    sharing = 25,
    players = 26,
};

inline constexpr std::size_t topic_count = static_cast<std::size_t>(Topic::players) + 1;

class ReplayFileWriter {
public:
    /// Throws if the file cannot be written, or is there and is not a replay.
    explicit ReplayFileWriter(std::string file);
    /// Gives the bytes to `keep`, in place of a file.
    explicit ReplayFileWriter(std::function<void(std::string_view)> keep);

    void append(std::string_view entries);

    /// After this, a crash of the process loses nothing that has been appended.
    void flush();

    /// Ends it with a whole block. Throws if any of it could not be written.
    void close();

private:
    void write_header();
    void put(std::string_view bytes);
    void require_written();

    std::string file_;
    OpenFile stream_;
    std::function<void(std::string_view)> keep_;
    std::size_t filled_ = 0;
    std::uint32_t checksum_ = 0;
};

struct ReplayEntries {
    /// They may stop anywhere.
    std::string bytes;
    /// How many at the end have no checksum, as the recording was cut off.
    std::size_t unchecked = 0;
    /// The release of Tethys that made it. Empty if that is this one.
    std::string other_release{};
};

/// Throws unless it is an undamaged replay of a known version.
ReplayEntries read_replay_file(const std::string& file);

}  // namespace tethys::detail
