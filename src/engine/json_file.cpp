#include "engine/json_file.hpp"

#include <array>
#include <set>

#include <fmt/core.h>

#include "assets/json_text.hpp"

namespace tethys::detail {

JsonFile::JsonFile(std::string_view text, std::string file, int format_version) : file_(std::move(file)) {
    if (text.size() > std::size_t{1} << 20U) {
        throw Error(ErrorCode::limit_exceeded, {file_}, "is larger than 1 MiB, which is the limit");
    }
    parse(text);
    if (!root_.is_object()) {
        throw Error(ErrorCode::malformed, {file_, 1},
                    R"(the file must hold an object, as in {"version": 1})");
    }
    if (const Json version = root_.value("version", Json(format_version)); version != format_version) {
        throw Error(ErrorCode::unsupported, place_of("version"),
                    fmt::format(R"("version" is {}, and this Tethys reads version {})", shown(version),
                                format_version));
    }
}

void JsonFile::parse(std::string_view text) {
    constexpr int max_depth = 32;
    int line = 1;
    std::string outer;
    std::array<std::set<std::string>, max_depth + 2> keys_by_depth;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > max_depth) {
            throw Error(ErrorCode::limit_exceeded, {file_, line},
                        fmt::format("values are nested more than {} deep, which is the limit", max_depth));
        }
        if (event == Json::parse_event_t::object_start) {
            keys_by_depth.at(depth + 1).clear();
        } else if (event == Json::parse_event_t::key) {
            const auto key = parsed.get<std::string>();
            if (!keys_by_depth.at(depth).insert(key).second) {
                throw Error(ErrorCode::ambiguous, {file_, line},
                            fmt::format("{} is given twice", shown(parsed)));
            }
            if (depth <= 2) {
                lines_.emplace(depth == 1 ? std::pair(outer = key, std::string()) : std::pair(outer, key),
                               line);
            }
        }
        return true;
    };
    try {
        root_ = Json::parse(LineCountingIterator(text.data(), line),
                            LineCountingIterator(text.data() + text.size(), line), watch,
                            /*allow_exceptions=*/true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
        throw json_syntax_error({file_, line}, error.what());
    }
}

void JsonFile::require(bool condition, std::string_view wanted, const std::string& key,
                       const std::string& inner) const {
    if (!condition) {
        throw Error(ErrorCode::invalid_argument, place_of(key, inner),
                    fmt::format("\"{}\" must be {}, not {}", inner.empty() ? key : inner, wanted,
                                shown(inner.empty() ? root_.at(key) : root_.at(key).at(inner))));
    }
}

}  // namespace tethys::detail
