#pragma once

#include <memory>
#include <string>

#include <tethys/gl/gl_renderer.hpp>
#include <tethys/telemetry/source.hpp>

#include "gl/context.hpp"

namespace tethys::detail::gl {

class Device;

/// Draws frames on one context after another: when the driver loses one, it makes the next.
///
/// The context is current only inside each call, so any thread may make them, one at a time.
class Session {
public:
    enum class Drivers : std::uint8_t { any, hardware };

    /// Throws, with the reason alone, if it gets no context that it can use.
    Session(MakeContext make_context, int samples, Drivers accepted = Drivers::any);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Takes a finished frame to a window, while the context is current.
    using Show = std::function<void(const Device& device, Context& context)>;

    /// Draws `frame`, and gives it to `show` if there is one. False if there is no context for now.
    bool render(const DisplayList& frame, const Show& show = {});

    void measure_with(const TelemetrySource& source);

    /// Empty if the last frame was lost with its context.
    Bitmap pixels();

    /// For when the platform says that the context is lost.
    void drop_context();

    const std::string& driver() const { return driver_; }
    GlStatistics statistics() const;

private:
    void open();
    bool reopen();
    void replay(const DisplayList& frame);

    /// Runs `action` with the context current. False if that turns out to be lost.
    template <class Action>
    bool attempt(const Action& action);

    MakeContext make_context_;
    int samples_;
    Drivers accepted_;
    std::unique_ptr<Context> context_;
    std::unique_ptr<Device> device_;
    std::string driver_;

    struct {
        TelemetryMetric replay, picture, flush, draw_calls, images, tile_blocks;
    } metrics_;
};

/// The error for when OpenGL was asked for, from that of `Session`'s constructor.
[[noreturn]] void throw_cannot_start(const std::exception& reason);

}  // namespace tethys::detail::gl
