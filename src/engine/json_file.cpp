#include "engine/json_file.hpp"

#include <fmt/core.h>

namespace tethys::detail {

JsonFile::JsonFile(std::string_view text, std::string file, int format_version) : file_(std::move(file)) {
    if (text.size() > std::size_t{1} << 20U) {
        throw Error(ErrorCode::limit_exceeded, {file_}, "is larger than 1 MiB, which is the limit");
    }
    root_ = parse_json(text, file_, JsonComments::ignored);
    require_unique_keys(root_);
    if (!root_.is_object()) {
        throw Error(ErrorCode::malformed, {file_, 1},
                    R"(the file must hold an object, as in {"version": 1})");
    }
    if (const JsonMember* const version = root_.find("version");
        version && version->value.number() != format_version) {
        throw Error(
            ErrorCode::unsupported, place_of(*version),
            fmt::format(
                R"("version" is {}, and this Tethys reads version {}{})", shown(version->value),
                format_version,
                version->value.is_string() ? R"( of the format; a game's own is "game_version")" : ""));
    }
}

void JsonFile::require_unique_keys(const Json& value) const {
    if (const JsonMember* const second = value.repeated_member()) {
        throw Error(ErrorCode::ambiguous, place_of(*second),
                    fmt::format("{} is given twice", shown(second->key)));
    }
    for (const JsonMember& member : value.members()) {
        require_unique_keys(member.value);
    }
    for (const Json& item : value.items()) {
        require_unique_keys(item);
    }
}

void JsonFile::require(bool condition, std::string_view wanted, const JsonMember& member) const {
    if (!condition) {
        throw Error(ErrorCode::invalid_argument, place_of(member),
                    fmt::format("\"{}\" must be {}, not {}", member.key, wanted, shown(member.value)));
    }
}

}  // namespace tethys::detail
