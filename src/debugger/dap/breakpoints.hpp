#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "debugger/dap/channel.hpp"

namespace tethys::cli::dap {

struct Breakpoint {
    int id = 0;
    int wanted_line = 0;
    /// The first from that one on that has code. Zero if there is none, and `problem` then says why.
    int line = 0;
    std::string problem{};
    std::string condition{};
    /// It stops from that hit on. Negative if the editor gave what is no count.
    std::int64_t first_hit = 0;
    std::int64_t hits = 0;
    /// If there is one, it prints that and does not stop.
    std::string message{};
};

/// The breakpoints, and how the editor names files and lines.
class Breakpoints {
public:
    /// The game's, which its scripts' names count from.
    std::filesystem::path folder;
    /// 1 for an editor that counts lines from 0.
    int line_offset = 0;

    /// Carries out "setBreakpoints", and gives its answer.
    Json set(const Json& arguments);
    /// After a script has changed. Gives those that now lie elsewhere, as the editor is told of them.
    std::vector<Json> move_with(std::string_view script);

    bool empty() const { return lines_.empty(); }
    /// In any file. It is asked for each line that runs.
    bool has_line(int line) const { return lines_.contains(line); }
    std::vector<Breakpoint*> at(std::string_view script, int line);

    /// As the editor has spelt it, if it has.
    std::string path_of(std::string_view script);

private:
    struct File {
        std::string path;
        std::vector<Breakpoint> breakpoints;
    };

    /// Null if it has no breakpoints.
    File* file_of(std::string_view script);
    void settle(File& file);
    Json describe(const Breakpoint& breakpoint) const;

    /// By their real paths.
    std::map<std::filesystem::path, File> files_;
    std::map<std::string, File*, std::less<>> by_script_;
    std::set<int> lines_;
    int count_ = 0;
};

}  // namespace tethys::cli::dap
