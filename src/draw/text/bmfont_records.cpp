#include "draw/text/bmfont_records.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include <fmt/core.h>
#include <pugixml.hpp>

#include <tethys/core/error.hpp>

#include "core/text.hpp"

namespace tethys::detail {
namespace {

using TakeRecord = std::function<void(const BmfontRecord&)>;

/// Takes it off the front of `rest`. Some tools write `letter="""`, so a quote ends a value only before a
/// space.
std::string_view take_value(std::string_view& rest) {
    const bool is_quoted = rest.starts_with('"');
    std::size_t end = is_quoted ? rest.find('"', 1) : rest.find_first_of(" \t");
    while (is_quoted && end < rest.size() - 1 && rest[end + 1] != ' ' && rest[end + 1] != '\t') {
        end = rest.find('"', end + 1);
    }
    const std::string_view value = rest.substr(0, end).substr(is_quoted ? 1 : 0);
    rest = end < rest.size() ? rest.substr(end + 1) : std::string_view();
    return value;
}

void read_lines(std::string_view text, const TakeRecord& take) {
    for (int number = 1; !text.empty(); ++number) {
        std::string_view rest = trim(take_line(text));
        BmfontRecord record{.tag = std::string(take_value(rest)), .line = number};
        for (std::size_t sign = rest.find('='); sign != std::string_view::npos; sign = rest.find('=')) {
            const std::string_view key = trim(rest.substr(0, sign));
            rest.remove_prefix(sign + 1);
            record.values.emplace_back(key, take_value(rest));
        }
        take(record);
    }
}

void read_elements(std::string_view text, const std::string& file, const TakeRecord& take) {
    pugi::xml_document document;
    if (const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size()); !result) {
        throw Error(ErrorCode::malformed,
                    {file, line_at(text, std::min(static_cast<std::size_t>(result.offset), text.size()))},
                    fmt::format("is not well-formed XML: {}", result.description()));
    }
    int line = 1;
    auto visit = [&, counted = std::size_t{0}](pugi::xml_node element) mutable {
        const std::size_t offset =
            std::clamp(static_cast<std::size_t>(element.offset_debug()), counted, text.size());
        line += static_cast<int>(std::ranges::count(text.substr(counted, offset - counted), '\n'));
        counted = offset;
        BmfontRecord record{.tag = element.name(), .line = line};
        for (const pugi::xml_attribute attribute : element.attributes()) {
            record.values.emplace_back(attribute.name(), attribute.value());
        }
        // Some tools count wrongly, and XML that is cut off is known anyway.
        std::erase_if(record.values, [](const auto& value) { return value.first == "count"; });
        take(record);
    };
    for (const pugi::xml_node element : document.document_element().children()) {
        visit(element);
        for (const pugi::xml_node inner : element.children()) {
            visit(inner);
        }
    }
}

/// A number of the binary encoding, with its low byte first. Its size is below zero if it has a sign.
struct BinaryField {
    const char* key;
    int size;
};

/// Takes one record's bytes off the front of `block`.
BmfontRecord take_record(std::string_view& block, const char* tag, std::initializer_list<BinaryField> fields,
                         const std::string& file) {
    BmfontRecord record{tag};
    for (const auto& [key, size] : fields) {
        const auto count = static_cast<std::size_t>(std::abs(size));
        if (block.size() < count) {
            throw Error(ErrorCode::malformed, {file}, fmt::format("is cut off in a `{}`", tag));
        }
        std::int64_t number = 0;
        for (std::size_t index = count; index-- > 0;) {
            number = number * 256 + static_cast<std::uint8_t>(block[index]);
        }
        const std::int64_t range = std::int64_t{1} << (8 * count);
        record.values.emplace_back(key,
                                   std::to_string(size < 0 && 2 * number >= range ? number - range : number));
        block.remove_prefix(count);
    }
    return record;
}

void read_block(int type, std::string_view block, const std::string& file, const TakeRecord& take) {
    enum Type : std::uint8_t { info = 1, common, pages, chars, kernings };
    if (type == info) {
        take(take_record(block, "info", {{"size", -2}}, file));
    } else if (type == common) {
        take(take_record(block, "common",
                         {{"lineHeight", 2}, {"base", 2}, {"scale", 4}, {"pages", 2}, {"packed", 1}}, file));
    }
    for (int page = 0; type == pages && !block.empty(); ++page) {
        const std::string_view name = block.substr(0, block.find('\0'));
        take({"page", {{"id", std::to_string(page)}, {"file", std::string(name)}}});
        block.remove_prefix(std::min(name.size() + 1, block.size()));
    }
    while (type == chars && !block.empty()) {
        take(take_record(block, "char",
                         {{"id", -4},
                          {"x", 2},
                          {"y", 2},
                          {"width", 2},
                          {"height", 2},
                          {"xoffset", -2},
                          {"yoffset", -2},
                          {"xadvance", -2},
                          {"page", 1},
                          {"chnl", 1}},
                         file));
    }
    while (type == kernings && !block.empty()) {
        take(take_record(block, "kerning", {{"first", -4}, {"second", -4}, {"amount", -2}}, file));
    }
}

void read_blocks(std::string_view bytes, const std::string& file, const TakeRecord& take) {
    constexpr std::size_t head = 5;
    if (!bytes.starts_with("BMF\3")) {
        throw Error(ErrorCode::unsupported, {file}, "is a binary BMFont of another version than 3");
    }
    for (bytes.remove_prefix(4); !bytes.empty();) {
        std::uint64_t size = 0;
        for (std::size_t index = std::min(head, bytes.size()); index-- > 1;) {
            size = size * 256 + static_cast<std::uint8_t>(bytes[index]);
        }
        if (head + size > bytes.size()) {
            throw Error(ErrorCode::malformed, {file}, "is cut off: its last block is shorter than it says");
        }
        read_block(bytes[0], bytes.substr(head, static_cast<std::size_t>(size)), file, take);
        bytes.remove_prefix(head + static_cast<std::size_t>(size));
    }
}

}  // namespace

void read_bmfont_records(std::string_view bytes, const std::string& file, const TakeRecord& take) {
    if (bytes.starts_with("BMF")) {
        read_blocks(bytes, file, take);
        return;
    }
    const std::string_view text = require_utf8(bytes, file);
    trim(text).starts_with('<') ? read_elements(text, file, take) : read_lines(text, take);
}

}  // namespace tethys::detail
