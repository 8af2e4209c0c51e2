#include "engine/transcript.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/thread_modes.hpp"

namespace tethys::detail {

void Transcript::print(std::string_view text, Stream stream) {
    if (Rerun::is_on()) {
        return;
    }
    if (divert_) {
        divert_(text, stream);
    } else {
        std::FILE* const file = stream == Stream::output ? stdout : stderr;
        std::fwrite(text.data(), 1, text.size(), file);
        std::fflush(file);
    }
    const std::scoped_lock lock(mutex_);
    if (unended_.size() <= 4 * max_characters) {
        unended_ += text.substr(0, 4 * max_characters + 1);
    }
    if (const std::size_t end = unended_.rfind('\n'); text.ends_with('\n') || end != std::string::npos) {
        const std::size_t length = text.ends_with('\n') && !unended_.ends_with('\n') ? unended_.size() : end;
        add(stream == Stream::output ? "print" : "error", std::string_view(unended_).substr(0, length));
        unended_.erase(0, length + 1);
    }
}

Log::Sink Transcript::tap(Log::Sink next) {
    const auto onward = std::make_shared<Log>(std::move(next));
    onward->set_level(LogLevel::debug);
    return [this, onward](LogLevel level, std::string_view text) {
        constexpr std::array names{"debug", "info", "warning", "error"};
        const std::string_view name = names.at(static_cast<std::size_t>(level));
        add(name, text);
        divert_ ? divert_(fmt::format("{}: {}\n", name, text), Stream::error) : onward->write(level, text);
    };
}

void Transcript::note_failure(std::string_view text) {
    add("fatal", text);
    if (divert_) {
        divert_(fmt::format("{}\n", text), Stream::error);
    }
}

void Transcript::add(std::string_view kind, std::string_view text) {
    std::string kept(first_characters(text, max_characters));
    kept += kept.size() < text.size() ? "…" : "";
    const std::scoped_lock lock(mutex_);
    lines_.push_back({++count_, kind, std::move(kept)});
    if (lines_.size() > max_lines) {
        lines_.pop_front();
    }
}

std::vector<Transcript::Line> Transcript::after(std::int64_t number) const {
    const std::scoped_lock lock(mutex_);
    return {std::ranges::upper_bound(lines_, number, {}, &Line::number), lines_.end()};
}

std::int64_t Transcript::count() const {
    const std::scoped_lock lock(mutex_);
    return count_;
}

}  // namespace tethys::detail
