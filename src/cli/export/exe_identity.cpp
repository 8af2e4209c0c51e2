#include "cli/export/exe_identity.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>

#include "cli/export/exe_file.hpp"
#include "cli/export/little_endian.hpp"
#include "core/text.hpp"

namespace tethys::cli {
namespace {

constexpr std::uint32_t icon_kind = 3;
constexpr std::uint32_t icon_group_kind = 14;
constexpr std::uint32_t version_kind = 16;
constexpr std::uint32_t english = 0x409;

void set_icon(Resources& resources, const Bitmap& icon) {
    constexpr std::array sides{16U, 24U, 32U, 48U, 64U, 256U};
    std::string group = as_bytes(2, {0, 1, sides.size()});
    auto& pictures = resources[icon_kind];
    std::uint32_t id = 1;
    for (const unsigned side : sides) {
        while (pictures.contains(id)) {
            ++id;
        }
        const std::string& png = pictures[id][english] = icon_as_png(icon, static_cast<int>(side));
        // A side of 256 is written as zero. It has one plane of 32 bits.
        group += as_bytes(1, {side, side, 0, 0}) + as_bytes(2, {1, 32}) + as_bytes(4, {png.size()}) +
                 as_bytes(2, {id});
    }
    // Explorer and the window take the first.
    auto& groups = resources[icon_group_kind];
    (groups.empty() ? groups[1U] : groups.begin()->second) = {{english, group}};
}

/// UTF-16, with a zero at its end.
std::string wide(std::string_view text) {
    std::string bytes;
    for (const char16_t unit : std::filesystem::path(std::u8string(text.begin(), text.end())).u16string()) {
        bytes += as_bytes(2, {unit});
    }
    return bytes + as_bytes(2, {0});
}

/// One node of a `VS_VERSIONINFO`. The length of a value that is text counts its units, not its bytes.
std::string version_node(std::string_view key, bool is_text, const std::string& value,
                         std::initializer_list<std::string> children = {}) {
    std::string node =
        padded(as_bytes(2, {0, value.size() / (is_text ? 2 : 1), is_text ? 1U : 0U}) + wide(key), 4) + value;
    for (const std::string& child : children) {
        node = padded(std::move(node), 4);
        node += child;
    }
    return node.replace(0, 2, as_bytes(2, {node.size()}));
}

/// "v1.20.3-beta" as 1, 20, 3 and 0.
std::string version_numbers(std::string_view version) {
    std::array<std::uint16_t, 4> parts{};
    version.remove_prefix(std::min(version.find_first_of("0123456789"), version.size()));
    for (std::uint16_t& part : parts) {
        version.remove_prefix(std::from_chars(version.data(), version.data() + version.size(), part).ptr -
                              version.data());
        version = version.starts_with('.') ? version.substr(1) : "";
    }
    return as_bytes(2, {parts[1], parts[0], parts[3], parts[2]});
}

std::string version_info(const detail::Identity& game) {
    constexpr std::uint32_t signature = 0xFEEF04BD;
    constexpr std::uint32_t for_windows_nt = 0x40004;
    constexpr std::uint32_t application = 1;
    constexpr std::uint32_t in_utf16 = 1200;
    const std::string numbers = version_numbers(game.version);
    const std::string fixed = as_bytes(4, {signature, 0x10000}) + numbers + numbers +
                              as_bytes(4, {0, 0, for_windows_nt, application, 0, 0, 0});
    const auto text = [](std::string_view key, std::string_view value) {
        return version_node(key, true, wide(detail::first_characters(value, 256)));
    };
    const std::string texts =
        version_node("040904B0", true, "",
                     {text("FileDescription", game.title), text("FileVersion", game.version),
                      text("InternalName", game.name), text("OriginalFilename", game.name + ".exe"),
                      text("ProductName", game.title), text("ProductVersion", game.version)});
    const std::string languages = version_node("Translation", false, as_bytes(2, {english, in_utf16}));
    return version_node("VS_VERSION_INFO", false, fixed,
                        {version_node("StringFileInfo", true, "", {texts}),
                         version_node("VarFileInfo", true, "", {languages})});
}

}  // namespace

std::string with_identity(std::string bytes, const std::string& file, const Game& game) {
    const ExeFile program(std::move(bytes), file);
    Resources resources = program.resources();
    if (!game.identity.icon.empty() || !resources.contains(icon_group_kind)) {
        set_icon(resources, game.icon);
    }
    if (!game.identity.version.empty() || !resources.contains(version_kind)) {
        resources[version_kind] = {{1U, {{english, version_info(game.identity)}}}};
    }
    return program.with(resources);
}

}  // namespace tethys::cli
