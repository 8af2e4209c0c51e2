#include "gl/session.hpp"

#include <algorithm>

#include <fmt/core.h>

#include <tethys/core/error.hpp>

#include "core/text.hpp"
#include "gl/device.hpp"

namespace tethys::detail::gl {
namespace {

class Current {
public:
    explicit Current(Context& context) : context_(context), made_(context.make_current()) {}
    Current(const Current&) = delete;
    Current& operator=(const Current&) = delete;
    ~Current() { context_.release(); }

    explicit operator bool() const { return made_; }

private:
    Context& context_;
    bool made_;
};

bool is_software(std::string_view driver) {
    constexpr std::array names{"llvmpipe",    "softpipe",     "swiftshader", "software ra",
                               "software re", "basic render", "gdi generic"};
    return std::ranges::any_of(names, [lower = to_lower(driver)](const char* name) {
        return lower.find(name) != std::string::npos;
    });
}

}  // namespace

void throw_cannot_start(const std::exception& reason) {
    throw Error(ErrorCode::platform,
                fmt::format("cannot start OpenGL: {}; --renderer cpu draws without it", reason.what()));
}

Session::Session(MakeContext make_context, int samples, Drivers accepted)
    : make_context_(std::move(make_context)), samples_(samples), accepted_(accepted) {
    open();
}

Session::~Session() { drop_context(); }

void Session::open() {
    std::unique_ptr<Context> context = make_context_();
    {
        const Current current(*context);
        if (!current) {
            throw Error(ErrorCode::platform, "the driver made a context that it cannot use");
        }
        driver_ = Api(*context).driver;
        if (accepted_ == Drivers::hardware && is_software(driver_)) {
            throw Error(ErrorCode::unsupported,
                        fmt::format("OpenGL has only a software driver ({})", driver_));
        }
        device_ = std::make_unique<Device>(*context, samples_);
    }
    context_ = std::move(context);
    // After a loss, any driver is better than no picture.
    accepted_ = Drivers::any;
}

bool Session::reopen() {
    try {
        open();
        return true;
    } catch (const Error&) {
        // A driver that is resetting refuses for a while, and the next frame asks again.
        return false;
    }
}

void Session::drop_context() {
    if (context_) {
        const Current current(*context_);
        device_.reset();
    }
    context_.reset();
}

template <class Action>
bool Session::attempt(const Action& action) {
    bool lost = true;
    if (const Current current(*context_); current) {
        try {
            action();
            lost = device_->lost();
        } catch (const Error&) {
            // On a lost context, sound shaders fail to compile and sound sheets are incomplete.
            if (!device_->lost()) {
                throw;
            }
        }
    }
    if (lost) {
        drop_context();
    }
    return !lost;
}

void Session::measure_with(const TelemetrySource& source) {
    metrics_ = {source.define("replay.cpu.ms"),           source.define("picture.cpu.ms"),
                source.define("backbuffer.flush.cpu.ms"), source.define("draw.calls"),
                source.define("uploads.images"),          source.define("uploads.tile_blocks")};
    for (const char* key : {"damage.cpu.ms", "damage.area.px", "damage.percent"}) {
        source.define(key, TelemetryMetricKind::sample, TelemetryAvailability::not_applicable);
    }
}

void Session::replay(const DisplayList& frame) {
    const ScopedTimer replaying = metrics_.replay.time();
    ScopedTimer drawing = metrics_.picture.time();
    device_->render(frame.recording());
    drawing.stop();

    const GlStatistics& cost = device_->statistics();
    metrics_.draw_calls.record(cost.draw_calls);
    metrics_.images.record(cost.images_uploaded);
    metrics_.tile_blocks.record(cost.tile_blocks_uploaded);

    const ScopedTimer flushing = metrics_.flush.time();
    device_->flush();
}

bool Session::render(const DisplayList& frame, const Show& show) {
    const auto draw = [&] {
        replay(frame);
        if (show && device_->frame() != nullptr) {
            show(*device_, *context_);
        }
    };
    return (context_ && attempt(draw)) || (reopen() && attempt(draw));
}

Bitmap Session::pixels() {
    Bitmap pixels;
    const bool read =
        context_ && device_->frame() != nullptr && attempt([&] { pixels = device_->frame()->read(); });
    return read ? std::move(pixels) : Bitmap();
}

GlStatistics Session::statistics() const { return device_ ? device_->statistics() : GlStatistics{}; }

}  // namespace tethys::detail::gl
