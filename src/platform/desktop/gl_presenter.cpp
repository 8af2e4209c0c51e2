#include <optional>
#include <utility>

#include <tethys/core/error.hpp>

#include "gl/device.hpp"
#include "gl/session.hpp"
#include "platform/desktop/presenter.hpp"

namespace tethys::detail {
namespace {

/// Xlib ends the process at any error, and a broken GLX driver makes some while SDL is only looking at it.
class XErrorTrap {
public:
    XErrorTrap() {
        if (library_) {
            set_handler_ = reinterpret_cast<SetHandler>(SDL_LoadFunction(library_.get(), "XSetErrorHandler"));
        }
        usual_ = set_handler_ ? set_handler_([](void*, void*) { return 0; }) : nullptr;
    }

    XErrorTrap(const XErrorTrap&) = delete;
    XErrorTrap& operator=(const XErrorTrap&) = delete;

    ~XErrorTrap() {
        if (set_handler_) {
            set_handler_(usual_);
        }
    }

private:
    using Handler = int (*)(void*, void*);
    using SetHandler = Handler (*)(Handler);

    SdlPointer<SDL_SharedObject, SDL_UnloadObject> library_{
        std::string_view(SDL_GetCurrentVideoDriver()) == "x11" ? SDL_LoadObject("libX11.so.6") : nullptr};
    SetHandler set_handler_ = nullptr;
    Handler usual_ = nullptr;
};

class WindowContext final : public gl::Context {
public:
    WindowContext(SDL_Window* window, const bool& vsync, SDL_ThreadID ui_thread)
        : window_(window), context_(create(window)), vsync_(vsync), ui_thread_(ui_thread) {}

    WindowContext(const WindowContext&) = delete;
    WindowContext& operator=(const WindowContext&) = delete;
    ~WindowContext() override { SDL_GL_DestroyContext(context_); }

    bool make_current() override {
        // SDL makes a new context current.
        const bool is_ours = SDL_GL_GetCurrentContext() == context_;
        games_window_ = is_ours ? window_ : SDL_GL_GetCurrentWindow();
        games_context_ = is_ours ? nullptr : SDL_GL_GetCurrentContext();
        return SDL_GL_MakeCurrent(window_, context_);
    }

    void release() override {
        SDL_GL_MakeCurrent(games_context_ ? games_window_ : window_, games_context_);
        // SDL frees what it keeps for a thread only if it has started that thread.
        if (SDL_GetCurrentThreadID() != ui_thread_ && games_context_ == nullptr) {
            SDL_CleanupTLS();
        }
    }

    void* function(const char* name) override { return reinterpret_cast<void*>(SDL_GL_GetProcAddress(name)); }

    void swap() override {
        if (std::exchange(applied_vsync_, vsync_) != vsync_) {
            SDL_GL_SetSwapInterval(vsync_ ? 1 : 0);
        }
        SDL_GL_SwapWindow(window_);
    }

private:
    /// A driver may force multisampling on a window, and OpenGL ES cannot blit into such a one.
    static SDL_GLContext fit_to_copy_into(SDL_GLContext context) {
        int profile = 0;
        int sample_buffers = 0;
        SDL_GL_GetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, &profile);
        SDL_GL_GetAttribute(SDL_GL_MULTISAMPLEBUFFERS, &sample_buffers);
        if (profile == SDL_GL_CONTEXT_PROFILE_ES && sample_buffers > 0) {
            SDL_GL_DestroyContext(context);
            throw Error(ErrorCode::platform, "the driver has forced anti-aliasing on the window");
        }
        return context;
    }

    static SDL_GLContext create(SDL_Window* window) {
        // Not every driver can tell us when it resets.
        for (const int on_reset : {SDL_GL_CONTEXT_RESET_LOSE_CONTEXT, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION}) {
            SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, on_reset);
            if (SDL_GLContext context = SDL_GL_CreateContext(window)) {
                return fit_to_copy_into(context);
            }
        }
        throw_sdl_error("get OpenGL 3.3 or OpenGL ES 3");
    }

    SDL_Window* window_;
    SDL_GLContext context_;
    const bool& vsync_;
    std::optional<bool> applied_vsync_;
    SDL_ThreadID ui_thread_;
    /// What a game that uses OpenGL itself has made current.
    SDL_Window* games_window_ = nullptr;
    SDL_GLContext games_context_ = nullptr;
};

class GlPresenter final : public Presenter {
public:
    GlPresenter(const WindowOptions& options, gl::Dialect dialect) {
        const bool es = dialect == gl::Dialect::es;
        SDL_GL_ResetAttributes();
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                            es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
        SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
        for (const SDL_GLAttr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
            SDL_GL_SetAttribute(channel, 8);
        }
        open_window(options, SDL_WINDOW_OPENGL);

        const RenderOptions& wanted = options.rendering;
        session_ = std::make_unique<gl::Session>(
            [this, ui_thread = SDL_GetCurrentThreadID()] {
                return std::make_unique<WindowContext>(window(), vsync_, ui_thread);
            },
            wanted.msaa_samples,
            wanted.renderer == Renderer::gl ? gl::Session::Drivers::any : gl::Session::Drivers::hardware);
    }

    bool set_vsync(bool vsync) override { return vsync_ = vsync; }

    RendererInfo renderer() const override { return {Renderer::gl, session_->driver()}; }

    bool show(const DisplayList& frame, bool) override {
        struct {
            ScopedTimer presenting, rendering;
        } timers{metrics_.whole.time(), metrics_.render.time()};
        const bool drawn =
            session_->render(frame, [this, &timers](const gl::Device& device, gl::Context& context) {
                timers.rendering.stop();
                copy_to_window(device);
                metrics_.count.record(1.0);
                timers.presenting.stop();
                const ScopedTimer swapping = swap_.time();
                context.swap();
            });
        timers.presenting.cancel();
        timers.rendering.cancel();
        return drawn;
    }

    void measure_with(const TelemetrySource& source) override {
        session_->measure_with(source);
        metrics_ = PresentationMetrics::in(source);
        swap_ = source.define("swap.ms");
    }

    Bitmap capture(const DisplayList& frame) override {
        return session_->render(frame) ? session_->pixels() : Bitmap();
    }
    void reset_device() override { session_->drop_context(); }

private:
    void copy_to_window(const gl::Device& device) const {
        ScopedTimer copying = metrics_.blit.time();
        device.frame()->show(size());
        copying.stop();
        const ScopedTimer flushing = metrics_.flush.time();
        device.flush();
    }

    bool vsync_ = true;
    std::unique_ptr<gl::Session> session_;
    PresentationMetrics metrics_;
    TelemetryMetric swap_;
};

}  // namespace

std::unique_ptr<Presenter> make_gl_presenter(const WindowOptions& options) {
    const XErrorTrap trap;
    // In the same order as without a display, so that a shader which compiles in one does in the other.
    try {
        if (is_linux()) {
            return std::make_unique<GlPresenter>(options, gl::Dialect::es);
        }
    } catch (const Error& error) {
        // A software driver would be the same one in the other dialect.
        if (error.code() != ErrorCode::platform) {
            throw;
        }
    }
    return std::make_unique<GlPresenter>(options, gl::Dialect::desktop);
}

}  // namespace tethys::detail
