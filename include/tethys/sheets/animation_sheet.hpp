#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tethys/world/animation.hpp>

namespace tethys {

namespace detail {
struct LoadedSheet;
}

/// The frames of an Aseprite file or its JSON export, a TexturePacker atlas, a GIF or a WebP. Copies share
/// one sheet. When its files are reloaded, the images and animations that were taken from it follow.
///
/// Where a call takes a name, an unknown one is an error that offers the nearest.
class AnimationSheet : public detail::Opaque<Resource<detail::LoadedSheet>> {
public:
    /// No frames.
    AnimationSheet() = default;

    /// It is shared through `cache`. `layer` is one of an Aseprite file's `layer_names`: the frames then have
    /// only that layer or group, even if it is hidden. Otherwise they have all that is visible.
    static AnimationSheet load(ResourceCache& cache, std::string_view path, std::string_view layer = {});

    /// Every frame, repeating.
    const Animation& all() const;

    /// A tag of Aseprite's, in its direction, or an animation of an atlas. It repeats unless the tag has a
    /// count.
    const Animation& tag(std::string_view name) const;
    const std::vector<std::string>& tag_names() const;

    /// A frame of an atlas, or what a slice of Aseprite's cuts from the first frame that it is in.
    Image image(std::string_view name) const;
    /// That image's place in its frame, with its pivot and its borders.
    const Slice& slice(std::string_view name) const;
    const std::vector<std::string>& image_names() const;

    /// From the lowest up. One in a group is called "group/layer".
    const std::vector<std::string>& layer_names() const;

    /// Aseprite's user data: "sprite", and by their names "layers", "tags" and "slices". Each has "text",
    /// "color" and its own properties, if those are set. "cels" has the same for each layer, by frames
    /// from 1.
    const Properties& user_data() const;

    /// For `Archive::field`.
    void transfer(Archive& archive);
};

}  // namespace tethys
