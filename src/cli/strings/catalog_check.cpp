#include "cli/strings/catalog_check.hpp"

#include <set>

#include <fmt/core.h>

#include <tethys/assets/resource_cache.hpp>

#include "assets/files.hpp"
#include "cli/packing/strays.hpp"
#include "core/text.hpp"
#include "draw/text/coverage.hpp"
#include "draw/text/markup.hpp"
#include "language/catalog.hpp"

namespace tethys::cli {
namespace {

using detail::Catalog;

/// Each `{name}`, with its braces.
std::set<std::string> names_of_values(std::string_view text) {
    const std::string single = detail::filled_in(text, "{{", "");
    std::set<std::string> names;
    for (std::size_t open = single.find('{'); open != std::string::npos; open = single.find('{', open + 1)) {
        if (const std::size_t close = single.find_first_of("{}", open + 1);
            close < single.size() && single[close] == '}') {
            names.insert(single.substr(open, close - open + 1));
        }
    }
    return names;
}

std::vector<std::string> faults_of(const std::string& translation, const SourceText& source) {
    std::vector<std::string> faults;
    const std::set<std::string> known =
        names_of_values(source.text + (source.plural ? *source.plural + "{count}" : ""));
    for (const std::string& name : names_of_values(translation)) {
        if (!known.contains(name)) {
            faults.push_back(fmt::format("{} is no value of its source text", name));
        }
    }
    // A value may stand inside a tag, and is then replaced by one that suits any.
    const auto with_values = [&](std::string text) {
        for (const std::string& name : known) {
            text = detail::filled_in(text, fmt::format("[color={}", name), "[color=#ffffff");
            text = detail::filled_in(text, fmt::format("={}", name), "=100");
        }
        return text;
    };
    if (std::string fault =
            detail::fault_in_translated_markup(with_values(source.text), with_values(translation));
        !fault.empty()) {
        faults.push_back(std::move(fault));
    }
    for (const std::string& name : source.plural ? std::set<std::string>() : known) {
        if (!translation.empty() && translation.find(name) == std::string::npos) {
            faults.push_back(fmt::format("it lacks the value {}", name));
        }
    }
    return faults;
}

void compare(const Catalog& catalog, const SourceText& source, const std::string& file,
             detail::Findings& findings) {
    const auto found = catalog.entries.find(Catalog::key_of(source.context, source.text));
    const Catalog::Entry entry = found == catalog.entries.end() ? Catalog::Entry() : found->second;
    if (entry.forms.empty() || std::ranges::any_of(entry.forms, &std::string::empty)) {
        findings.notes.push_back(fmt::format("{}: lacks a translation of \"{}\" ({})", file,
                                             detail::first_characters(source.text, 60),
                                             source.places.front()));
    }
    for (const std::string& form : entry.forms) {
        for (const std::string& fault : faults_of(form, source)) {
            findings.problems.push_back(fmt::format("{}:{}: {}", file, entry.line, fault));
        }
    }
}

}  // namespace

bool CatalogChecker::is_font(const std::string& file) {
    const std::string extension = detail::to_lower(detail::to_text(detail::to_path(file).extension()));
    return extension == ".ttf" || extension == ".otf" || extension == ".ttc" || extension == ".woff" ||
           extension == ".fnt";
}

const CatalogChecker::Game& CatalogChecker::game() {
    if (game_) {
        return *game_;
    }
    Game read{SourceTexts(folder_), {Font()}};
    ResourceCache cache;
    cache.mounts().mount(folder_);
    detail::walk_folder(folder_, [&](const detail::FolderEntry& entry) {
        try {
            if (is_font(entry.path)) {
                read.fonts.push_back(Font::load(cache, entry.path));
            }
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the font's own check reports that.
        }
        return stray_by_name(entry).empty();
    });
    return game_.emplace(std::move(read));
}

detail::Findings CatalogChecker::check(const Mounts& mounts, const std::string& file) {
    try {
        const Catalog catalog = Catalog::parse(mounts.read(file), file);
        detail::Findings findings;
        for (const SourceText& source : game().texts.all()) {
            compare(catalog, source, file, findings);
        }
        std::string all;
        for (const auto& [key, entry] : catalog.entries) {
            std::ranges::for_each(entry.forms, [&](const std::string& form) { all += form; });
        }
        if (const std::string missing = detail::characters_missing_from(game().fonts, all);
            !missing.empty()) {
            findings.problems.push_back(fmt::format("{}: no font of the game has these {} characters: {}",
                                                    file, detail::count_characters(missing),
                                                    detail::first_characters(missing, 200)));
        }
        return findings;
    } catch (const Error& error) {
        return {{error.what()}, {}};
    }
}

}  // namespace tethys::cli
