// The bytes of a save. docs/save-format.md has the format.

#pragma once

#include <string>
#include <vector>

#include <tethys/core/properties.hpp>
#include <tethys/core/time.hpp>
#include <tethys/draw/bitmap.hpp>

namespace tethys::detail {

/// What a save says without being loaded.
struct SaveHead {
    std::string map{};
    Properties data{};
    bool has_data = false;
    /// It was made by `save_game`.
    bool whole = false;
    /// The game's own.
    int version = 0;
    /// Each tells the game that has made it from others, and one is enough.
    std::vector<std::string> marks{};
    /// In seconds since 1970, in UTC.
    std::int64_t date = 0;
    Seconds played{};
    Bitmap picture{};
};

/// A save whose checksum is right. It points into the bytes that it was given.
class SaveFile {
public:
    /// Throws if they are no save, are damaged or are too new. `file` names it in errors.
    SaveFile(std::string_view bytes, std::string file);

    /// That of the format.
    std::uint32_t version() const { return version_; }
    /// Before version 3, there is only a body.
    SaveHead head() const;
    /// The bytes of a `SaveTree`; or before version 3, of a `LegacySave`.
    std::string body() const;

private:
    struct Section {
        std::uint32_t inflated_size = 0;
        std::string_view bytes;

        std::string inflated() const;
    };

    std::uint32_t version_ = 0;
    Section head_;
    Section body_;
};

std::string encode_save(const SaveHead& head, std::string_view body, bool compressed);

/// Throws if a save would be too large for a body of that size.
void check_save_size(std::size_t size, const std::string& file);

}  // namespace tethys::detail
