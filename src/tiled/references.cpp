#include "tiled/references.hpp"

#include <fmt/core.h>

namespace tethys::detail::tiled {

std::string References::existing_path(const Element& user, const Element& element,
                                      const char* attribute) const {
    const std::string_view reference = element.text(attribute);
    if (reference.empty()) {
        element.fail(fmt::format("has no {}: it must name a file", attribute));
    }
    std::string path = element.document().resolve(reference);
    if (!mounts().find(path)) {
        throw Error(ErrorCode::not_found, element.place(),
                    fmt::format("{} needs {}, which does not exist (looked in {})", user.title(),
                                in_quotes(reference), mounts().searched_folders(path)));
    }
    return path;
}

Image References::image(const Element& user, const Element& image) {
    const std::string path = existing_path(user, image, "source");
    const std::optional<Color> key = image.color("trans");
    try {
        return Image::load(cache_, path, key);
    } catch (const Error& error) {
        throw Error(error.code(), image.place(), fmt::format("{} needs {}", user.title(), error.what()));
    }
}

}  // namespace tethys::detail::tiled
