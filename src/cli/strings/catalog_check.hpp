#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tethys/assets/mounts.hpp>
#include <tethys/draw/font.hpp>

#include "cli/strings/source_texts.hpp"
#include "maps/formats.hpp"

namespace tethys::cli {

/// Checks the .po files of one game against its code and its fonts.
class CatalogChecker {
public:
    /// `folder` is on disk.
    explicit CatalogChecker(std::string folder) : folder_(std::move(folder)) {}

    /// What is missing is a note. Bad markup, an unknown value and a character that no font has are problems.
    detail::Findings check(const Mounts& mounts, const std::string& file);

    static bool is_font(const std::string& file);

private:
    struct Game {
        SourceTexts texts;
        std::vector<Font> fonts;
    };

    /// It is read when the first catalogue needs it.
    const Game& game();

    std::string folder_;
    std::optional<Game> game_;
};

}  // namespace tethys::cli
