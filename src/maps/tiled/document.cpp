#include "maps/tiled/document.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "assets/files.hpp"
#include "core/text.hpp"
#include "maps/tiled/json_reader.hpp"
#include "maps/tiled/limits.hpp"

namespace tethys::detail::tiled {

Document::Document(const Mounts& mounts, std::string path, std::string_view presumed_kind)
    : path_(std::move(path)),
      file_(mounts.locate(path_)),
      text_(mounts.read(path_)),
      weight_(std::ssize(text_)) {
    // By what it holds and not by its name: Tiled's tilesets and templates come as .json and .xml too.
    const std::size_t start = text_.find_first_not_of("\xEF\xBB\xBF \t\r\n");
    is_json_ = start != std::string::npos && (text_[start] == '{' || text_[start] == '[');
    if (is_json_) {
        read_json(std::exchange(text_, {}), file_, presumed_kind, tree_);
    } else {
        parse_xml();
    }
}

void Document::require_kind(std::string_view kind) const {
    if (root().kind() != kind) {
        throw Error(ErrorCode::malformed, root().place(),
                    fmt::format("this is not a Tiled {}: it holds a {}", kind, in_quotes(root().kind())));
    }
}

std::string Document::resolve(std::string_view reference) const {
    return resolve_reference(path_, reference);
}

Place Document::place_of(pugi::xml_node node) const {
    return is_json_ ? Place{file_, node.attribute(line_attribute).as_int()} : place_at(node.offset_debug());
}

Place Document::place_at(std::ptrdiff_t offset) const {
    return {file_, offsets_match_text_ && offset >= 0 ? line_at(text_, offset) : 0};
}

void Document::parse_xml() {
    // Counted first, because the tree takes many times the memory of the text.
    const auto count = [this](char mark) {
        return static_cast<std::size_t>(std::ranges::count(text_, mark));
    };
    if (count('<') > limits::elements || count('=') > limits::attributes) {
        throw Error(ErrorCode::limit_exceeded, {file_},
                    fmt::format("has more than {} tags or {} attributes, which is the limit",
                                limits::elements, limits::attributes));
    }
    const pugi::xml_parse_result result = tree_.load_buffer(text_.data(), text_.size());
    offsets_match_text_ = result.encoding == pugi::encoding_utf8;
    if (result.status == pugi::status_no_document_element) {
        throw Error(
            ErrorCode::malformed, {file_},
            text_.empty() ? "is empty" : "is not a Tiled file: it holds neither XML nor JSON in UTF-8");
    }
    if (!result) {
        const bool cut_short =
            trim(std::string_view(text_).substr(std::min<std::size_t>(result.offset, text_.size()))).size() <=
            1;
        throw Error(ErrorCode::malformed, place_at(result.offset),
                    fmt::format("the XML is {} ({})", cut_short ? "cut short" : "damaged",
                                to_lower(result.description())));
    }
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 200;
    return fmt::format("\"{}{}\"", text.substr(0, longest), text.size() > longest ? "..." : "");
}

}  // namespace tethys::detail::tiled
