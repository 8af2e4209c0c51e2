#include "cli/packing/selection.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <sstream>

#include <fmt/format.h>

#include <tethys/assets/mounts.hpp>

#include "assets/files.hpp"
#include "assets/pack.hpp"
#include "cli/packing/path_pattern.hpp"
#include "cli/packing/strays.hpp"
#include "core/text.hpp"
#include "engine/json_file.hpp"
#include "engine/pack_rules.hpp"
#include "host/game_origin.hpp"

namespace tethys::cli {
namespace {

using detail::FolderEntry;

detail::PackRules rules_of(const std::string& folder) {
    Mounts mounts;
    mounts.mount(folder);
    const std::optional<std::string> file = mounts.find("tethys.json");
    return file ? detail::read_pack_rules({mounts.read("tethys.json"), *file, 1}) : detail::PackRules();
}

std::string comparable(std::string_view path) {
    return detail::to_lower(detail::to_text(detail::to_path(path).lexically_normal()));
}

/// Adds all that stands between two quotation marks on a line, before any comment.
void add_quoted(std::string_view line, std::set<std::string>& quoted) {
    constexpr std::string_view marks = "\"'";
    line = line.substr(0, line.find("--"));
    for (std::size_t start = line.find_first_of(marks); start != std::string::npos;
         start = line.find_first_of(marks, start + 1)) {
        const std::string_view rest = line.substr(start + 1, detail::Pack::max_name_bytes);
        quoted.insert(comparable(rest.substr(0, rest.find(line[start]))));
    }
}

/// Among them is every path that those scripts spell out.
std::set<std::string> quoted_in_scripts(const Selection& selection) {
    std::set<std::string> quoted;
    for (const std::string& path : selection.packed) {
        std::istringstream source(
            detail::to_lower(path).ends_with(".lua") ? detail::read_file(selection.folder + "/" + path) : "");
        for (std::string line; std::getline(source, line);) {
            add_quoted(line, quoted);
        }
    }
    return quoted;
}

class Selector {
public:
    explicit Selector(const std::string& folder) : selection_{folder} {}

    Selection run() {
        if (std::error_code absent;
            std::filesystem::is_directory(detail::to_path(selection_.folder), absent)) {
            const detail::PackRules rules = rules_of(selection_.folder);
            include_ = std::vector<Rule>(rules.include.begin(), rules.include.end());
            exclude_ = std::vector<Rule>(rules.exclude.begin(), rules.exclude.end());
        }
        detail::walk_folder(selection_.folder, [this](const FolderEntry& entry) { return visit(entry); });
        take_back_what_scripts_name();
        for (const auto* const rules : {&include_, &exclude_}) {
            for (const Rule& rule : *rules) {
                if (!rule.used) {
                    selection_.idle_patterns.push_back(rule.pattern.text());
                }
            }
        }
        std::ranges::sort(selection_.packed);
        return std::move(selection_);
    }

private:
    struct Rule {
        explicit Rule(const std::string& text) : pattern(text) {}

        PathPattern pattern;
        bool used = false;
    };

    static bool any_fits(std::vector<Rule>& rules, const FolderEntry& entry) {
        bool found = false;
        for (Rule& rule : rules) {
            const bool fits = rule.pattern.fits(entry.path);
            rule.used = rule.used || fits;
            found = found || fits;
        }
        return found;
    }

    /// Empty if it is packed.
    std::string reason_to_leave_out(const FolderEntry& entry) {
        const bool excluded = any_fits(exclude_, entry);
        if (entry.path == detail::Pack::manifest || entry.path == detail::GameOrigin::file) {
            return "written anew for each pack";
        }
        if (entry.kind == FolderEntry::Kind::unusable) {
            return entry.name().starts_with('.') ? "hidden"
                                                 : "unreadable, or links that lead nowhere or in a circle";
        }
        if (any_fits(include_, entry)) {
            return "";
        }
        if (const auto parent = half_open_.find(entry.path.substr(0, entry.path.rfind('/') + 1));
            parent != half_open_.end()) {
            return parent->second;
        }
        if (excluded) {
            return "excluded by tethys.json";
        }
        const std::string by_name = stray_by_name(entry);
        const std::string by_contents = by_name.empty() || entry.kind == FolderEntry::Kind::file
                                            ? stray_by_contents(selection_.folder, entry)
                                            : "";
        std::string reason = by_contents.empty() ? by_name : by_contents;
        if (!reason.empty() && reason != "private keys" && reason != "hidden" &&
            entry.kind == FolderEntry::Kind::file) {
            doubtful_[entry.path] = {reason, entry};
        }
        return reason;
    }

    bool visit(const FolderEntry& entry) {
        const bool is_folder = entry.kind == FolderEntry::Kind::folder;
        const std::string reason = reason_to_leave_out(entry);
        const auto leads_here = [&](const Rule& rule) { return rule.pattern.leads_into(entry.path); };
        if (reason.empty()) {
            take(entry);
        } else if (is_folder && std::ranges::any_of(include_, leads_here)) {
            half_open_[entry.path + "/"] = reason;
            take(entry);
        } else {
            const bool is_own_draft = entry.name().starts_with(".tethys-") && entry.name().ends_with(".part");
            if (!doubtful_.contains(entry.path) && !is_own_draft) {
                selection_.left_out[reason].push_back(entry.path + (is_folder ? "/" : ""));
            }
            return false;
        }
        return true;
    }

    void take(const FolderEntry& entry) {
        if (entry.kind == FolderEntry::Kind::file) {
            selection_.packed.push_back(entry.path);
        }
        if (!entry.link.empty()) {
            selection_.links[entry.path] = entry.link;
        }
    }

    /// A "door.key" that a script reads is no stray.
    void take_back_what_scripts_name() {
        const std::set<std::string> quoted =
            doubtful_.empty() ? std::set<std::string>() : quoted_in_scripts(selection_);
        for (const auto& [path, stray] : doubtful_) {
            const auto& [reason, entry] = stray;
            if (quoted.contains(comparable(path))) {
                take(entry);
                selection_.named_by_scripts.push_back(path);
            } else {
                selection_.left_out[reason].push_back(path);
            }
        }
    }

    Selection selection_;
    std::vector<Rule> include_;
    std::vector<Rule> exclude_;
    /// Folders that are left out but for what is included from them, with the reasons.
    std::map<std::string, std::string> half_open_;
    /// Files that look like strays, with the reasons.
    std::map<std::string, std::pair<std::string, FolderEntry>> doubtful_;
};

}  // namespace

void Selection::report() const {
    constexpr std::size_t most_named = 40;
    for (const auto& [reason, paths] : left_out) {
        const std::size_t named = std::min(paths.size(), most_named);
        fmt::print(stderr, "left out ({}): {}{}\n", reason, fmt::join(std::span(paths).first(named), ", "),
                   named < paths.size() ? fmt::format(" and {} more", paths.size() - named) : "");
    }
    for (const std::string& path : named_by_scripts) {
        fmt::print(stderr, "took {}, as a script names it\n", path);
    }
    for (const std::string& path : packed) {
        if (detail::to_lower(path).ends_with(".zip")) {
            fmt::print(stderr, "took {}, as the game may mount it\n", path);
        }
    }
    for (const auto& [path, target] : links) {
        fmt::print(stderr, "followed the link {} to {}\n", path, target);
    }
    for (const std::string& pattern : idle_patterns) {
        fmt::print(stderr, "{}/tethys.json: warning: the pattern \"{}\" in \"pack\" fits nothing\n", folder,
                   pattern);
    }
}

Selection select_files(const std::string& folder) { return Selector(folder).run(); }

}  // namespace tethys::cli
