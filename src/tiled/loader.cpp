#include "tiled/loader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "draw/texture.hpp"
#include "tiled/base64.hpp"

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

Image embedded_image(const Element& image, std::optional<Color> key) {
    const std::string_view text = image.child("data").content();
    if (find_non_base64(text) != std::string_view::npos) {
        throw Error(ErrorCode::malformed, "its embedded image, which is not base64");
    }
    Bitmap pixels = Bitmap::decode(decode_base64(text), "its embedded image");
    if (key) {
        pixels.erase_color(*key);
    }
    return Image(std::move(pixels));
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
    if (findings_ && findings_->notes.size() < limits::problems && ignored_.insert(what).second) {
        findings_->notes.emplace_back(Error(ErrorCode::unsupported, element.place(), "note: " + what).what());
    }
}

std::string Loader::existing_path(const Element& user, const Element& element, const char* attribute) const {
    const std::string_view reference = element.text(attribute);
    if (reference.empty()) {
        element.fail(fmt::format("has no {}: it must name a file", attribute));
    }
    std::string path = element.document().resolve(reference);
    if (!mounts().find(path)) {
        throw Error(ErrorCode::not_found, element.place(),
                    fmt::format("{} needs {}, which does not exist (looked in {})", user.title(),
                                in_quotes(reference), mounts().searched_folders(path).substr(0, 1000)));
    }
    return path;
}

std::unique_ptr<Document> Loader::open(const Element& user, const std::string& path, std::string_view kind) {
    allowances.files.spend(user, 1);
    auto document = std::make_unique<Document>(mounts(), path, kind);
    allowances.text.spend(user, document->weight());
    document->require_kind(kind);
    return document;
}

Image Loader::image(const Element& user, const Element& image) {
    const bool embedded = !image.has("source") && image.child("data");
    const std::string path = embedded ? "" : existing_path(user, image, "source");
    const std::optional<Color> key = image.color("trans");
    Image loaded;
    try {
        loaded = embedded ? embedded_image(image, key) : Image::load(cache_, path, key);
    } catch (const Error& error) {
        throw Error(error.code(), image.place(), fmt::format("{} needs {}", user.title(), error.what()));
    }
    if (counted_images_.insert(ImageAccess::region(loaded).texture).second) {
        allowances.files.spend(user, 1);
        allowances.pixels.spend(user, std::int64_t{loaded.size().width} * loaded.size().height);
    }
    return loaded;
}

}  // namespace tethys::detail::tiled
