#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include <tethys/assets/mounts.hpp>
#include <tethys/core/color.hpp>
#include <tethys/core/error.hpp>
#include <tethys/core/geometry.hpp>

namespace tethys::detail::tiled {

class Document;

/// A part of a Tiled file. Every value is checked as it is read, and errors name the line.
///
/// A missing element is false, and has no attributes and no children.
class Element {
public:
    Element() = default;
    Element(const Document& document, pugi::xml_node node) : document_(&document), node_(node) {}

    explicit operator bool() const { return !node_.empty(); }
    std::string_view kind() const { return node_.name(); }
    const Document& document() const { return *document_; }

    /// What a message calls it: `layer "ground"`.
    std::string title() const;
    Place place() const;
    [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::malformed) const;

    Element child(const char* kind) const;
    /// Like `child`, but it must be there.
    Element required_child(const char* kind) const;
    /// Of one kind, or of all.
    std::vector<Element> children(std::string_view kind = {}) const;

    /// The text between its tags.
    std::string_view content() const { return node_.text().get(); }

    bool has(const char* name) const { return !node_.attribute(name).empty(); }
    std::string_view text(const char* name, std::string_view fallback = {}) const;

    /// With no fallback, the attribute must be there.
    std::int64_t whole(const char* name, std::int64_t low, std::int64_t high,
                       std::optional<std::int64_t> fallback = {}) const;
    int integer(const char* name, int low, int high, std::optional<int> fallback = {}) const;
    double real(const char* name, double fallback) const;
    float coordinate(const char* name, float fallback = 0.0F) const;
    Vec2 point(const char* x, const char* y, Vec2 fallback = {}) const;
    bool boolean(const char* name, bool fallback) const;
    std::optional<Color> color(const char* name) const;

    /// Which of `words` the attribute is. The first is the default.
    std::size_t choice(const char* name, std::initializer_list<std::string_view> words) const;

private:
    [[noreturn]] void fail_attribute(const char* name, std::string_view wanted) const;

    const Document* document_ = nullptr;
    pugi::xml_node node_;
};

/// A parsed map, tileset, template or world, in XML or JSON.
class Document {
public:
    /// JSON that does not say what it holds is taken to be `presumed_kind`, such as "map".
    Document(const Mounts& mounts, std::string path, std::string_view presumed_kind);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;
    ~Document() = default;

    Element root() const { return {*this, tree_.document_element()}; }

    /// Throws unless the file holds that kind of thing.
    void require_kind(std::string_view kind) const;

    /// The size of the file.
    std::int64_t weight() const { return weight_; }

    /// The path in the mounts that a reference inside this file means.
    std::string resolve(std::string_view reference) const;

    const std::string& path() const { return path_; }
    Place place_of(pugi::xml_node node) const;

private:
    Place place_at(std::ptrdiff_t offset) const;
    void parse_xml();

    std::string path_;
    std::string file_;
    std::string text_;
    std::int64_t weight_ = 0;
    bool is_json_ = false;
    bool offsets_match_text_ = true;
    pugi::xml_document tree_;
};

/// `text` in quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace tethys::detail::tiled
