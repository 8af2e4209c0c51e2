#include "draw/text/bitmap_font.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "assets/files.hpp"
#include "core/read_number.hpp"
#include "draw/text/bmfont_records.hpp"

namespace tethys::detail {
namespace {

/// A page without transparency has white glyphs on black.
void make_black_clear(Bitmap& page) {
    for (int y = 0; y < page.size().height; ++y) {
        if (std::ranges::any_of(page.row(y), [](Pixel pixel) { return pixel >> 24U != 255; })) {
            return;
        }
    }
    for (int y = 0; y < page.size().height; ++y) {
        for (Pixel& pixel : page.row(y)) {
            pixel = (pixel & 0xFFFFFFU) | std::max({pixel & 255U, pixel >> 8U & 255U, pixel >> 16U & 255U})
                                              << 24U;
        }
    }
}

class BitmapFontBuilder {
public:
    BitmapFontBuilder(const std::string& file, const Mounts& mounts, const std::string& path)
        : file_(file), mounts_(mounts), path_(path) {}

    void add(const BmfontRecord& record) {
        record_ = &record;
        line_ = record.line;
        if (record.tag == "info") {
            // It is negative if it is the height of the characters, and not that of their cells.
            font_.size = std::abs(number("size"));
        } else if (record.tag == "common") {
            add_common();
        } else if (record.tag == "page") {
            add_page();
        } else if (record.tag == "char") {
            add_character();
        } else if (record.tag == "kerning") {
            font_.kernings[{whole("first"), whole("second")}] = number("amount");
            --missing_records_;
        } else if ((record.tag == "chars" || record.tag == "kernings") && find("count") != nullptr) {
            missing_records_ = whole("count");
        } else if (record.tag == "distanceField") {
            fail("is a distance field, which cannot be drawn; export it as a plain bitmap",
                 ErrorCode::unsupported);
        }
    }

    BitmapFont finish() {
        line_ = 0;
        if (font_.line_height == 0.0F || font_.glyphs.empty()) {
            fail("is not a BMFont: it has no `common` or no `char`");
        }
        if (missing_records_ > 0) {
            fail("is cut off: it has fewer characters or kerning pairs than its `count` says");
        }
        font_.size = font_.size >= 1.0F ? font_.size : font_.line_height;
        return std::move(font_);
    }

private:
    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::malformed) const {
        throw Error(code, {file_, line_}, cause);
    }

    const std::string* find(std::string_view key) const {
        const auto found =
            std::ranges::find(record_->values, key, &std::pair<std::string, std::string>::first);
        return found == record_->values.end() ? nullptr : &found->second;
    }

    const std::string& text(std::string_view key) const {
        const std::string* const value = find(key);
        if (value == nullptr) {
            fail(fmt::format("this `{}` lacks its `{}`", record_->tag, key));
        }
        return *value;
    }

    float number(std::string_view key) const {
        constexpr float most = 2e6F;
        const std::string& digits = text(key);
        float value = 0.0F;
        const auto [end, problem] = read_number(digits, value);
        const bool is_in_range = std::abs(value) <= most;
        if (problem != std::errc() || end != digits.data() + digits.size() || !is_in_range) {
            fail(fmt::format("`{}` must be a number of at most two million, and is \"{:.40}\"", key, digits));
        }
        return value;
    }

    int whole(std::string_view key) const { return static_cast<int>(number(key)); }

    void add_common() {
        font_.line_height = number("lineHeight");
        font_.base = number("base");
        if (font_.line_height < 1.0F) {
            fail("`lineHeight` must be at least 1");
        }
        if (find("packed") != nullptr && whole("packed") != 0) {
            fail("has its characters packed into separate channels; export it without that",
                 ErrorCode::unsupported);
        }
    }

    void add_page() {
        const std::string page = resolve_reference(path_, text("file"));
        if (!mounts_.find(page)) {
            fail(fmt::format("needs the page \"{:.200}\", which does not exist (looked in {})", text("file"),
                             mounts_.searched_folders(page)),
                 ErrorCode::not_found);
        }
        Bitmap pixels = Bitmap::decode(mounts_.read(page), mounts_.locate(page));
        pixel_count_ += std::int64_t{pixels.size().width} * pixels.size().height;
        if (pixel_count_ > Bitmap::max_pixels || font_.pages.size() == most_pages) {
            fail(fmt::format("has more than {} pages, or than {} pixels in them", most_pages,
                             Bitmap::max_pixels),
                 ErrorCode::limit_exceeded);
        }
        make_black_clear(pixels);
        if (!font_.pages.emplace(whole("id"), std::move(pixels)).second) {
            fail("an earlier page has this `id` too");
        }
    }

    void add_character() {
        const BitmapFont::Character character{find("page") == nullptr ? 0 : whole("page"),
                                              {whole("x"), whole("y"), whole("width"), whole("height")},
                                              {number("xoffset"), number("yoffset")},
                                              number("xadvance")};
        const auto page = font_.pages.find(character.page);
        if (!character.area.empty() && (page == font_.pages.end() || page->second.bounds().intersection(
                                                                         character.area) != character.area)) {
            fail(fmt::format("character {} lies outside its page, or names one that the font lacks",
                             whole("id")));
        }
        font_.glyphs[static_cast<std::uint32_t>(whole("id"))] = character;
        --missing_records_;
    }

    static constexpr std::size_t most_pages = 256;

    const std::string& file_;
    const Mounts& mounts_;
    const std::string& path_;
    const BmfontRecord* record_ = nullptr;
    int line_ = 0;

    BitmapFont font_;
    std::int64_t pixel_count_ = 0;
    /// Of those that the last `count` has announced.
    std::int64_t missing_records_ = 0;
};

}  // namespace

BitmapFont read_bitmap_font(std::string_view bytes, const std::string& file, const Mounts& mounts,
                            const std::string& path) {
    BitmapFontBuilder builder(file, mounts, path);
    read_bmfont_records(bytes, file, [&](const BmfontRecord& record) { builder.add(record); });
    return builder.finish();
}

}  // namespace tethys::detail
