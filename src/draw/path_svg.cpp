// Reads SVG's path data: https://www.w3.org/TR/SVG11/paths.html#PathData

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include <tethys/core/error.hpp>
#include <tethys/core/math.hpp>
#include <tethys/draw/path.hpp>

#include "core/read_number.hpp"

namespace tethys {
namespace {

class SvgPathReader {
public:
    explicit SvgPathReader(std::string_view text) : text_(text) {}

    Path read() {
        constexpr std::string_view commands = "MmLlHhVvCcSsQqTtAaZz";
        for (char command = 0; skip_spaces(), place_ < text_.size();) {
            if (commands.find(text_[place_]) != std::string_view::npos &&
                (!path_.empty() || upper(text_[place_]) == 'M')) {
                command = text_[place_++];
            } else if (command == 0 || upper(command) == 'Z') {
                fail(path_.empty() ? "M" : "a command");
            }
            obey(upper(command), command == upper(command) ? Vec2{} : at_);
            // More points after a move are lines.
            command = upper(command) == 'M' ? static_cast<char>(command - 1) : command;
        }
        return std::move(path_);
    }

private:
    static char upper(char letter) { return static_cast<char>(letter & ~0x20); }

    [[noreturn]] void fail(std::string_view wanted) const {
        throw Error(ErrorCode::malformed, fmt::format("a path needs {} at its character {}, and has {:?}",
                                                      wanted, place_ + 1, text_.substr(place_, 12)));
    }

    void skip_spaces() { place_ = std::min(text_.find_first_not_of(" \t\r\n,", place_), text_.size()); }

    float number() {
        skip_spaces();
        const std::string_view rest =
            text_.substr(place_ + (text_.substr(place_).starts_with('+') ? 1 : 0), 400);
        double value = 0.0;
        const auto [end, problem] = detail::read_number(rest, value);
        if (problem != std::errc{} || !(std::abs(value) <= 1e9)) {
            fail("a number of up to 1e9");
        }
        place_ = static_cast<std::size_t>(end - text_.data());
        return static_cast<float>(value);
    }

    /// It needs no space after it.
    bool flag() {
        skip_spaces();
        if (place_ == text_.size() || (text_[place_] != '0' && text_[place_] != '1')) {
            fail("0 or 1");
        }
        return text_[place_++] == '1';
    }

    Vec2 point(Vec2 origin) { return origin + Vec2{number(), number()}; }

    void obey(char command, Vec2 origin) {
        // S and T go on smoothly from a curve of their own kind.
        const bool is_cubic = command == 'C' || command == 'S';
        const Vec2 mirrored = control_ && is_cubic == was_cubic_ ? at_ * 2.0F - *control_ : at_;
        was_cubic_ = is_cubic;
        control_.reset();
        switch (command) {
            case 'M': path_.move_to(start_ = at_ = point(origin)); break;
            case 'L': path_.line_to(at_ = point(origin)); break;
            case 'H': path_.line_to(at_ = {origin.x + number(), at_.y}); break;
            case 'V': path_.line_to(at_ = {at_.x, origin.y + number()}); break;
            case 'A': arc(origin); break;
            case 'Z':
                path_.close();
                at_ = start_;
                break;
            default: {
                const Vec2 first = command == 'C' || command == 'Q' ? point(origin) : mirrored;
                const Vec2 last = is_cubic ? point(origin) : first;
                at_ = point(origin);
                is_cubic ? path_.curve_to(first, last, at_) : path_.curve_to(first, at_);
                control_ = last;
            }
        }
    }

    void arc(Vec2 origin) {
        Vec2 radii{std::abs(number()), std::abs(number())};
        const Angle tilt = Angle::from_degrees(number());
        const bool is_large = flag();
        const bool is_clockwise = flag();
        const Vec2 from = std::exchange(at_, point(origin));
        // From here on the ellipse is a circle of radius 1, and the middle of the chord is the origin.
        Vec2 half = ((at_ - from) / 2.0F).rotated(-tilt);
        half = {half.x / radii.x, half.y / radii.y};
        const float length = half.length();
        if (!std::isfinite(length) || length < 1e-6F) {
            path_.line_to(at_);
            return;
        }
        radii = radii * std::max(length, 1.0F);
        half = half.limited(1.0F);
        const float depth = std::sqrt(std::max(1.0F - half.length_squared(), 0.0F));
        const Vec2 center = half.normalized().perpendicular() * (is_large == is_clockwise ? -depth : depth);
        const float shorter = 2.0F * atan2(half.length(), depth).degrees();
        const float sweep = (is_large ? 360.0F - shorter : shorter) * (is_clockwise ? 1.0F : -1.0F);
        const auto placed = [&](Vec2 spoke) {
            return (from + at_) / 2.0F + ((center + spoke) * radii).rotated(tilt);
        };
        const int curves = static_cast<int>(std::ceil(std::abs(sweep) / 60.0F));
        const Angle turn = Angle::from_degrees(sweep / static_cast<float>(curves));
        const float handle = 4.0F / 3.0F * sin(turn * 0.25F) / cos(turn * 0.25F);
        Vec2 spoke = -half - center;
        for (int curve = 1; curve <= curves; ++curve) {
            const Vec2 next = spoke.rotated(turn);
            path_.curve_to(placed(spoke + spoke.perpendicular() * handle),
                           placed(next - next.perpendicular() * handle),
                           curve == curves ? at_ : placed(next));
            spoke = next;
        }
    }

    std::string_view text_;
    std::size_t place_ = 0;
    Path path_;
    Vec2 at_;
    Vec2 start_;
    /// The last control point, if the last command was a curve.
    std::optional<Vec2> control_;
    bool was_cubic_ = false;
};

}  // namespace

Path Path::from_svg(std::string_view text) { return SvgPathReader(text).read(); }

}  // namespace tethys
