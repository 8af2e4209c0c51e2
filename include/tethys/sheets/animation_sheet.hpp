#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tethys/world/animation.hpp>

namespace tethys {

/// The frames and tags that Aseprite has exported as JSON, in either layout.
class AnimationSheet {
public:
    static AnimationSheet load(ResourceCache& cache, std::string_view path);

    /// Every frame, repeating.
    const Animation& all() const { return all_; }

    /// In the tag's direction. It repeats unless the tag has a count. An unknown name is an error that offers
    /// the nearest.
    const Animation& tag(std::string_view name) const;
    const std::vector<std::string>& tag_names() const { return names_; }

    /// For `Archive::field`.
    void transfer(Archive& archive);

private:
    std::string path_;
    Animation all_;
    std::vector<std::string> names_;
    std::vector<Animation> tags_;
};

}  // namespace tethys
