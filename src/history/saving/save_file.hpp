// The bytes of a save. docs/saves.md has the format.

#pragma once

#include <tethys/core/properties.hpp>

#include "history/saving/records.hpp"

namespace tethys::detail {

struct CameraRecord {
    Vec2 position{};
    float zoom = 1.0F;
};

struct GainRecord {
    /// Nothing for the master.
    std::optional<std::string> group{};
    float gain = 1.0F;
};

/// A part that was not saved is not there.
struct SaveRecord {
    std::string map{};
    std::optional<Properties> data{};
    std::optional<std::uint64_t> random{};
    std::optional<std::vector<CameraRecord>> cameras{};
    std::optional<std::vector<GainRecord>> gains{};
    std::optional<SceneRecord> scene{};
};

/// `file` names it in errors.
std::string encode_save(const SaveRecord& record, bool compressed, const std::string& file);
SaveRecord decode_save(std::string_view bytes, const std::string& file);

}  // namespace tethys::detail
