#include "script/saving/code_finder.hpp"

#include <bit>

#include <fmt/core.h>

#include "script/runtime.hpp"
#include "script/saving/beginnings.hpp"

namespace tethys::script {

namespace {

lua_Debug definition_of(lua_State* lua, int index) {
    lua_Debug about{};
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &about);
    return about;
}

struct Line {
    /// Without the space around it.
    std::uint32_t digest = 0;
    std::uint64_t words = 0;
};

std::uint64_t words_of(std::string_view text) {
    std::uint64_t bits = 0;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t\r\"'(),.:{}[]="));
        bits |= word.empty() ? 0 : std::uint64_t{1} << (digest_of_name(word) >> 26U);
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return bits;
}

/// By their numbers, from 1.
std::vector<Line> lines_of(std::string_view text) {
    std::vector<Line> lines(1);
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        lines.push_back({digest_of_name(line.substr(0, line.find_last_not_of(" \t\r") + 1)), words_of(line)});
    }
    return lines;
}

/// Zero if it is too unlike.
int likeness(const saved::Code& one, const saved::Code& other) {
    const bool same_code = one.digest == other.digest;
    const bool same_heading = one.heading == other.heading;
    const bool same_outer = one.outer_heading == other.outer_heading;
    const bool same_turn = one.ordinal == other.ordinal && one.siblings == other.siblings;
    if (!same_code && !(same_outer && (same_heading || same_turn))) {
        return 0;
    }
    const int shared_words =
        40 * std::popcount(one.words & other.words) / std::max(std::popcount(one.words | other.words), 1);
    return (same_outer ? 80 : 0) + (same_code ? 130 : 0) + (same_heading ? 60 : 0) + shared_words +
           (same_turn ? 15 : 0) + (one.line == other.line ? 1 : 0);
}

}  // namespace

std::string place_of_function(lua_State* lua, int index) {
    const lua_Debug about = definition_of(lua, index);
    return fmt::format("{}:{}", about.source[0] == '@' ? about.source + 1 : about.short_src,
                       about.linedefined);
}

const CodeFinder::File& CodeFinder::open(const std::string& path) {
    const auto [entry, is_new] = files_.try_emplace(path);
    File& file = entry->second;
    Runtime& runtime = Vm::of(lua_).runtime;
    if (!is_new) {
        return file;
    }
    try {
        runtime.push_chunk(lua_, path);
    } catch (const Error&) {
        return file;
    }
    file.chunk = Ref(lua_, -1);
    file.code = interpreter::list_code(lua_, -1);
    lua_pop(lua_, 1);
    const std::vector<Line> lines = lines_of(runtime.vm.function_names.text_of(path));
    const auto heading_of = [&](const interpreter::Code& code) {
        return code.line < std::ssize(lines) ? lines[static_cast<std::size_t>(code.line)].digest : 0;
    };
    for (const interpreter::Code& code : file.code) {
        file.names.push_back({path, code.line, code.digest, heading_of(code),
                              heading_of(file.code[code.parent]), static_cast<std::uint32_t>(code.siblings),
                              static_cast<std::uint32_t>(code.ordinal)});
        for (int line = code.line; line <= code.last_line && line < std::ssize(lines); ++line) {
            file.names.back().words |= lines[static_cast<std::size_t>(line)].words;
        }
    }
    return file;
}

saved::Code CodeFinder::name_of(int index) {
    const lua_Debug about = definition_of(lua_, index);
    saved::Code own{.line = about.linedefined, .digest = interpreter::digest_of_code(lua_, index)};
    if (about.source[0] != '@' || !Vm::of(lua_).function_names.knows(about.source + 1)) {
        return own;
    }
    own.file = about.source + 1;
    const std::vector<saved::Code>& names = open(own.file).names;
    const auto found = std::ranges::find_if(
        names, [&](const saved::Code& one) { return one.line == own.line && one.digest == own.digest; });
    // A reload may have changed its file since.
    return found == names.end() ? own : *found;
}

std::vector<std::uint32_t> CodeFinder::functions_of(const std::string& path) {
    std::vector<std::uint32_t> digests;
    std::ranges::transform(open(path).code, std::back_inserter(digests), [](const interpreter::Code& code) {
        return static_cast<std::uint32_t>(code.digest);
    });
    std::ranges::sort(digests);
    return digests;
}

CodeFinder::Found CodeFinder::find(const saved::Code& wanted, const std::vector<saved::File>& files) {
    if (wanted.file.empty()) {
        return {};
    }
    const File& file = open(wanted.file);
    const auto before = std::ranges::find(files, wanted.file, &saved::File::path);
    Found best;
    int highest = 0;
    for (std::size_t place = 0; place < file.names.size(); ++place) {
        const saved::Code& one = file.names[place];
        // One that was there already, as it is now, is not what a patch has made of another.
        const bool is_another =
            one.digest != wanted.digest && before != files.end() &&
            std::ranges::binary_search(before->functions, static_cast<std::uint32_t>(one.digest));
        if (const int score = is_another ? 0 : likeness(one, wanted); score > highest) {
            highest = score;
            best = {&file, place};
        }
    }
    return best;
}

void CodeFinder::push_closure(const Found& found) const {
    found.file->chunk.push(lua_);
    interpreter::push_closure(lua_, -1, found.file->code, found.place);
    lua_remove(lua_, -2);
}

}  // namespace tethys::script
