#include "maps/tiled/loader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "draw/bitmap_limits.hpp"
#include "maps/tiled/base64.hpp"

namespace tethys::detail::tiled {
namespace {

std::int64_t weight_of(const Property& property) {
    std::int64_t weight = sizeof(Property);
    if (const auto* const text = std::get_if<std::string>(&property.variant())) {
        weight += std::ssize(*text);
    } else if (const auto* const group = std::get_if<Properties>(&property.variant())) {
        weight += tiled::weight_of(*group);
    } else if (const auto* const list = std::get_if<Property::List>(&property.variant())) {
        for (const Property& item : *list) {
            weight += weight_of(item);
        }
    }
    return weight;
}

}  // namespace

std::int64_t weight_of(const Properties& properties) {
    std::int64_t weight = 0;
    for (const auto& [name, value] : properties.entries()) {
        weight += static_cast<std::int64_t>(sizeof(std::string) + name.size()) + weight_of(value);
    }
    return weight;
}

void Allowance::spend(const Element& user, std::int64_t amount) {
    spent_ += amount;
    if (spent_ > limit_) {
        user.fail(fmt::format("takes the map past {} {}, which is the limit", limit_, unit_),
                  ErrorCode::limit_exceeded);
    }
}

bool Loader::note_problem(const Error& error) {
    if (!findings_ || error.code() == ErrorCode::limit_exceeded ||
        findings_->problems.size() >= limits::problems) {
        return false;
    }
    findings_->problems.emplace_back(error.what());
    return true;
}

void Loader::note_ignored(const Element& element, const std::string& what) {
    if (findings_ != nullptr && findings_->notes.size() < limits::problems && ignored_.insert(what).second) {
        findings_->notes.emplace_back(Error(ErrorCode::unsupported, element.place(), "note: " + what).what());
    }
}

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
    // By the header, before the time and memory are spent. One that is too large by itself is left for
    // the decoder to name.
    const Size size = size_in_header(bytes).value_or(Size{});
    allowances.pixels.spend(
        user, bitmap_size_problem(size.width, size.height) ? 0 : std::int64_t{size.width} * size.height);
}

}  // namespace tethys::detail::tiled
