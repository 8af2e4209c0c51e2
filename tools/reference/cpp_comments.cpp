#include "cpp_comments.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/core.h>

#include "core/text.hpp"

namespace reference {
namespace {

std::string markdown_of(const pugi::xml_node& node) {
    std::string text = node.value();
    for (const pugi::xml_node& child : node.children()) {
        text += markdown_of(child);
    }
    const std::string_view tag = node.name();
    if (tag == "computeroutput") {
        return "`" + text + "`";
    }
    return tag == "para" ? std::string(tethys::detail::trim(text)) + " " : text;
}

std::string without_scope(const std::string& name) {
    const std::string plain = name.substr(0, name.find('<'));
    return plain.substr(plain.rfind(':') + 1);
}

/// Copying, destroying and what the compiler writes mean the same for every class. An override has its base's
/// comment, and only the engine can call a constructor that takes one of its own types.
bool needs_a_comment(const std::string& owner, const pugi::xml_node& member) {
    const std::string name = member.child_value("name");
    const std::string_view arguments = member.child_value("argsstring");
    const auto has = [&](std::string_view part) { return arguments.find(part) != std::string_view::npos; };
    if (name == owner && (has("detail::") || has(owner + " &"))) {
        return false;
    }
    return !name.starts_with('~') && name != "operator=" && !arguments.ends_with("=default") &&
           !arguments.ends_with("=delete") && !arguments.ends_with(" override");
}

bool is_private(const pugi::xml_node& node) {
    return node.attribute("prot").value() == std::string_view("private") ||
           node.attribute("kind").value() == std::string_view("friend");
}

}  // namespace

bool is_list_of_names(std::string_view name) {
    constexpr std::array names{"Direction", "Easing", "GamepadAxis", "GamepadButton", "Key", "MouseButton"};
    return std::ranges::count(names, name) > 0;
}

CppComments::CppComments(const std::filesystem::path& xml_folder) {
    const auto load = [&](const std::string& name) {
        pugi::xml_document document;
        const std::string file = (xml_folder / (name + ".xml")).string();
        if (const pugi::xml_parse_result result =
                document.load_file(file.c_str(), pugi::parse_default | pugi::parse_ws_pcdata);
            !result) {
            throw std::runtime_error(fmt::format("{}: {}", file, result.description()));
        }
        return document;
    };
    const pugi::xml_document index = load("index");
    for (const pugi::xml_node& listed : index.document_element().children("compound")) {
        if (const std::string_view kind = listed.attribute("kind").value();
            kind != "file" && kind != "dir" && kind != "page") {
            read_compound(load(listed.attribute("refid").value()).document_element().child("compounddef"));
        }
    }
}

void CppComments::read_compound(const pugi::xml_node& compound) {
    if (is_private(compound)) {
        return;
    }
    std::string owner = "tethys";
    if (compound.attribute("kind").value() != std::string_view("namespace")) {
        owner = without_scope(compound.child_value("compoundname"));
        add("tethys", owner, compound, compound.child("location"));
    }
    for (const pugi::xml_node& base : compound.children("basecompoundref")) {
        bases_.emplace(owner, without_scope(base.child_value()));
    }
    for (const pugi::xml_node& section : compound.children("sectiondef")) {
        for (const pugi::xml_node& member : section.children("memberdef")) {
            read_member(owner, member);
        }
    }
}

void CppComments::read_member(const std::string& owner, const pugi::xml_node& member) {
    if (is_private(member) || !needs_a_comment(owner, member)) {
        return;
    }
    const std::string name = member.child_value("name");
    add(owner, name, member, member.child("location"));
    if (!is_list_of_names(name)) {
        for (const pugi::xml_node& value : member.children("enumvalue")) {
            add(name, value.child_value("name"), value, member.child("location"));
        }
    }
}

void CppComments::add(const std::string& owner, const std::string& name, const pugi::xml_node& declaration,
                      const pugi::xml_node& location) {
    std::string text;
    for (const char* const part : {"briefdescription", "detaileddescription"}) {
        for (const pugi::xml_node& paragraph : declaration.child(part).children("para")) {
            text += markdown_of(paragraph);
        }
    }
    if (text.empty()) {
        complaints_.push_back(fmt::format("{}:{}: {}::{} has no comment", location.attribute("file").value(),
                                          location.attribute("line").value(), owner, name));
        return;
    }
    text.pop_back();
    std::ranges::replace(text, '\n', ' ');
    comments_.emplace(owner + "::" + name, Comment{text, markdown_of(declaration.child("type"))});
}

const CppComments::Comment* CppComments::find(const std::string& owner, const std::string& member) const {
    if (const auto own = comments_.find(owner + "::" + member); own != comments_.end()) {
        return &own->second;
    }
    for (auto [base, end] = bases_.equal_range(owner); base != end; ++base) {
        if (const Comment* const inherited = base->second == owner ? nullptr : find(base->second, member)) {
            return inherited;
        }
    }
    return nullptr;
}

}  // namespace reference
