#pragma once

#include <map>
#include <set>

#include <tethys/sheets/animation_sheet.hpp>

namespace tethys::detail {

/// What a sheet has now. A reload fills the same images and animations anew, and erases none.
struct SheetState {
    std::string path;
    std::string layer;
    /// On disk, all that it was read from.
    std::set<std::string> files{};
    std::vector<Image> pages{};
    /// By their names. A frame that has none is "#" and its place.
    std::map<std::string, Image, std::less<>> images{};
    std::map<std::string, Slice, std::less<>> slices{};
    Animation all{};
    std::map<std::string, Animation, std::less<>> tags{};
    std::vector<std::string> tag_names{};
    std::vector<std::string> image_names{};
    std::vector<std::string> layer_names{};
    Properties user_data{};

    /// If this throws, nothing has changed.
    void read(ResourceCache& cache, std::string_view bytes);
};

/// What a cache holds.
struct LoadedSheet {
    std::shared_ptr<SheetState> state;

    bool follow_reload(ResourceCache& cache, const std::string& file) const;
    /// Those of the pages that no file has.
    std::size_t memory_bytes() const;
};

/// By the name that its texture's source has. Empty if there is none.
Image find_frame(const AnimationSheet& sheet, const std::string& name);

}  // namespace tethys::detail
