#include "sentences.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <regex>
#include <sstream>

#include <fmt/core.h>

#include "core/text.hpp"

namespace reference {
namespace {

constexpr const char* sentences_file = "lua/sentences.txt";

std::vector<std::string> words_of(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

/// Lua has plain numbers for the C++ types that are units.
std::string for_lua(const CppComments::Comment& comment) {
    std::string text(tethys::detail::trim(comment.text.substr(0, comment.text.find("In C++,"))));
    static const std::regex page(R"(`?docs/([a-z-]+)\.md`?)");
    static const std::regex opening(R"((^|\. )\[the page on)");
    text = std::regex_replace(text, page, "[the page on $1]($1.md)");
    text = std::regex_replace(text, opening, "$1[The page on");
    for (const auto& [type, unit] : {std::pair("Seconds", "second"), std::pair("Angle", "degree")}) {
        const bool has_unit =
            comment.type.find(type) != std::string::npos && !comment.type.starts_with("Signal");
        if (has_unit && !text.empty() && text.find(unit) == std::string::npos) {
            text += fmt::format(" In {}s.", unit);
        }
    }
    return text;
}

}  // namespace

Sentences::Sentences(const CppComments& comments) : comments_(comments) {
    read_file("lua/unbound.txt", false);
    read_file(sentences_file, true);
}

void Sentences::read_file(const std::string& path, bool has_sentences) {
    std::ifstream file(path);
    if (!file) {
        complain(path + ": cannot be read");
    }
    int number = 0;
    for (std::string line; std::getline(file, line);) {
        ++number;
        const std::vector<std::string> words = words_of(line);
        if (words.empty() || line.starts_with('#')) {
            continue;
        }
        const std::string sign = words.size() > 1 ? words[1] : "";
        if (sign == "->") {
            std::for_each(words.begin() + 2, words.end(),
                          [&](const std::string& home) { classes_.emplace(home, words[0]); });
        } else if (sign == "=") {
            renamed_.emplace(words.back(), words[0]);
        } else if (has_sentences) {
            read_sentence(line, number);
        }
    }
}

void Sentences::read_sentence(const std::string& line, int number) {
    const std::size_t colon = line.find(':');
    const std::string head = line.substr(0, colon);
    const std::size_t open = std::min(head.find('('), head.size());
    Line read{.number = number};
    if (open < head.size()) {
        read.handler_names = words_of(head.substr(0, head.find(')')).substr(open + 1));
    }
    if (colon != std::string::npos) {
        read.text = tethys::detail::trim(std::string_view(line).substr(colon + 1));
    }
    for (const std::string& key : words_of(head.substr(0, open))) {
        if (!lines_.emplace(key, read).second) {
            complain(fmt::format("{}:{}: {} has a line already", sentences_file, number, key));
        }
    }
}

std::string Sentences::own_sentence(const std::string& key) {
    const auto line = lines_.find(key);
    if (line == lines_.end()) {
        return {};
    }
    line->second.used = true;
    return line->second.text;
}

const CppComments::Comment* Sentences::counterpart(const std::string& owner,
                                                   const std::string& member) const {
    std::vector<std::string> candidates{owner};
    for (auto [known, end] = classes_.equal_range(owner); known != end; ++known) {
        candidates.push_back(known->second);
    }
    for (const std::string& name : {member, member.starts_with("on_") ? member.substr(3) : member}) {
        for (const std::string& candidate : candidates) {
            if (const CppComments::Comment* const comment = comments_.find(candidate, name)) {
                return comment;
            }
        }
    }
    const auto other = renamed_.find(owner + "." + member);
    if (other == renamed_.end()) {
        return nullptr;
    }
    const std::string& name = other->second;
    return comments_.find(name.substr(0, name.find(':')), name.substr(name.rfind(':') + 1));
}

std::string Sentences::of(const std::string& owner, const std::string& member) {
    std::string text = own_sentence(owner + "." + member);
    if (const CppComments::Comment* const comment = text.empty() ? counterpart(owner, member) : nullptr) {
        text = for_lua(*comment);
    }
    if (text.empty()) {
        text = own_sentence("*." + member);
    }
    if (text.empty()) {
        complain(fmt::format("{}.{} has no C++ comment, and no line in {}", owner, member, sentences_file));
    }
    return text;
}

std::string Sentences::of(const std::string& type) {
    std::string text = own_sentence(type);
    if (const CppComments::Comment* const comment = text.empty() ? comments_.find("tethys", type) : nullptr) {
        text = for_lua(*comment);
    }
    if (text.empty()) {
        complain(fmt::format("{} has no C++ comment, and no line in {}", type, sentences_file));
    }
    return text;
}

std::vector<std::string> Sentences::handler_names(const std::string& owner, const std::string& member) const {
    const auto line = lines_.find(owner + "." + member);
    return line == lines_.end() ? std::vector<std::string>() : line->second.handler_names;
}

std::vector<std::string> Sentences::complaints() const {
    std::vector<std::string> all = complaints_;
    for (const auto& [key, line] : lines_) {
        if (!line.used) {
            all.push_back(
                fmt::format("{}:{}: nothing needs the line for {}", sentences_file, line.number, key));
        }
    }
    return all;
}

}  // namespace reference
