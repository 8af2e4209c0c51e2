#include "pictures/picture_file.hpp"

#include "core/binary.hpp"
#include "core/optional_readers.hpp"

namespace tethys::detail {
namespace {

bool is_svg(std::string_view bytes) {
    // A licence or a list of entities may come before the root.
    constexpr std::size_t longest_preamble = std::size_t{1} << 16U;
    const std::string_view start = bytes.substr(0, longest_preamble);
    std::string_view rest = bytes_at(start, start.find_first_not_of("\xEF\xBB\xBF \t\r\n"));
    while (rest.starts_with("<?") || rest.starts_with("<!")) {
        rest = bytes_at(rest, rest.find('<', rest.starts_with("<!--") ? rest.find("-->") : 1));
    }
    return rest.starts_with("<svg");
}

PictureReader& reader_of_picture(std::string_view bytes, const std::string& file) {
    const std::string_view name = picture_reader_for(bytes);
    if (name == "aseprite") {
        return require_reader(tethys_aseprite_reader(), "Aseprite", file);
    }
    if (name == "svg") {
        return require_reader(tethys_svg_reader(), "SVG", file);
    }
    if (name == "webp") {
        return require_reader(tethys_webp_reader(), "WebP", file);
    }
    return bytes.starts_with("GIF8") ? open_gif : open_still;
}

}  // namespace

std::string_view picture_reader_for(std::string_view bytes) {
    if (bytes.starts_with("RIFF") && bytes_at(bytes, 8).starts_with("WEBP")) {
        return "webp";
    }
    // Two bytes alone could be chance, so the depth of colour counts too.
    const unsigned depth = number_at<std::uint16_t>(bytes, 12);
    if (number_at<std::uint16_t>(bytes, 4) == 0xA5E0 && (depth == 8 || depth == 16 || depth == 32)) {
        return "aseprite";
    }
    return is_svg(bytes) ? "svg" : "";
}

void require_picture_size(std::int64_t width, std::int64_t height, const std::string& file) {
    if (const auto problem = bitmap_size_problem(width, height)) {
        throw Error(ErrorCode::limit_exceeded, {file}, "has " + *problem);
    }
}

Seconds frame_duration_of(std::int64_t milliseconds) {
    return std::chrono::milliseconds(milliseconds > 10 ? milliseconds : 100);
}

std::unique_ptr<PictureFile> open_picture(std::string_view bytes, const std::string& file) {
    std::unique_ptr<PictureFile> picture = reader_of_picture(bytes, file)(bytes, file);
    require_picture_size(picture->size().width, picture->size().height, file);
    return picture;
}

}  // namespace tethys::detail
