#include "maps/tiled/loader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "maps/tiled/base64.hpp"
#include "pictures/picture_file.hpp"

namespace tethys::detail::tiled {

const Loader::File& Loader::find_file(const Element& user, const Element& element, const char* attribute) {
    const std::string_view reference = element.text(attribute);
    if (reference.empty() || reference.size() > 4096) {
        element.fail(fmt::format("has no {} that could name a file", attribute));
    }
    std::pair key{element.document().path(), std::string(reference)};
    if (const auto known = files_.find(key); known != files_.end()) {
        return known->second;
    }
    allowances.files.spend(user, 1);
    std::string path = element.document().resolve(reference);
    std::optional<std::string> on_disk = mounts().find(path);
    if (!on_disk) {
        throw Error(ErrorCode::not_found, element.place(),
                    fmt::format("{} needs {}, which does not exist (looked in {})", user.title(),
                                in_quotes(reference), mounts().searched_folders(path)));
    }
    return files_.emplace(std::move(key), File{std::move(path), std::move(*on_disk)}).first->second;
}

std::unique_ptr<Document> Loader::open(const Element& user, const std::string& path, std::string_view kind) {
    auto document = std::make_unique<Document>(mounts(), path, kind);
    allowances.text.spend(user, document->weight());
    document->require_kind(kind);
    documents.insert(mounts().locate(path));
    return document;
}

Image Loader::image(const Element& user, const Element& image) {
    const std::optional<Color> key = image.color("trans");
    const auto blaming_user = [&](const auto& load) {
        try {
            return load();
        } catch (const Error& error) {
            throw Error(error.code(), image.place(), fmt::format("{} needs {}", user.title(), error.what()));
        }
    };

    if (const Element data = image.child("data"); data && !image.has("source")) {
        if (find_non_base64(data.content()) != std::string_view::npos) {
            image.fail("has data that is not base64");
        }
        const std::string bytes = decode_base64(data.content());
        spend_pixels(user, bytes);
        Bitmap pixels = blaming_user([&] { return Bitmap::decode(bytes, "its embedded image"); });
        pixels.erase_color(key.value_or(colors::transparent));
        return Image(std::move(pixels));
    }

    const File& file = find_file(user, image, "source");
    Image& loaded = images_[{file.on_disk, key.value_or(colors::transparent).to_pixel()}];
    if (!loaded) {
        spend_pixels(user, blaming_user([&] { return mounts().read(file.path); }));
        loaded = blaming_user([&] { return Image::load(cache_, file.path, key); });
    }
    return loaded;
}

void Loader::spend_pixels(const Element& user, std::string_view bytes) {
    // By the header, before the time and memory are spent. One that is damaged or too large by itself is left
    // for the decoder to name.
    Size size;
    try {
        size = open_picture(bytes, {})->size();
    } catch (const Error&) {
        return;
    }
    allowances.pixels.spend(user, std::int64_t{size.width} * size.height);
}

}  // namespace tethys::detail::tiled
