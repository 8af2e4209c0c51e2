#include <atomic>
#include <functional>
#include <future>
#include <thread>

#include <miniaudio.h>

#include <tethys/core/error.hpp>
#include <tethys/core/time.hpp>

#include "audio/desktop/mixing.hpp"

namespace tethys::detail {
namespace {

using namespace std::chrono_literals;

class LoopbackOutput final : public MixingOutput {
public:
    explicit LoopbackOutput(int sample_rate) { set_sample_rate(sample_rate); }

    std::string name() const override { return "loopback"; }
    bool connected() override { return true; }
    void mix(std::span<float> samples) override { render(samples); }
};

/// The system's device, with a thread of its own: Windows wants one thread to open and close it, and any may
/// own the game. A sound server that hangs holds that thread for good, so nobody waits long for it.
class KeptDevice {
public:
    using Render = std::function<void(std::span<float>)>;

    /// Null if there is none, or it has not answered in time.
    static std::shared_ptr<KeptDevice> open() {
        auto self = std::make_shared<KeptDevice>();
        std::future<bool> opened = self->opened_.get_future();
        self->keeper_ =
            std::thread([self, closing = self->closing_.get_future()] { self->keep_open_until(closing); });
        if (opened.wait_for(5s) == std::future_status::ready && opened.get()) {
            return self;
        }
        self->close();
        return nullptr;
    }

    void close() {
        set_render(nullptr);
        closing_.set_value();
        has_closed_.wait_for(1s) == std::future_status::ready ? keeper_.join() : keeper_.detach();
    }

    /// Once this returns, the last one is no longer running.
    void set_render(Render render) {
        const std::scoped_lock lock(mutex_);
        render_ = std::move(render);
    }

    const ma_device& device() const { return device_; }

private:
    void keep_open_until(const std::future<void>& closing) {
        const bool made = make_device();
        const bool started = made && ma_device_start(&device_) == MA_SUCCESS;
        opened_.set_value(started);
        if (started) {
            closing.wait();
            // Otherwise ending it would wait for a server that may never ask again.
            ma_device_stop(&device_);
        }
        if (made) {
            ma_device_uninit(&device_);
        }
        closed_.set_value();
    }

    bool make_device() {
        ma_device_config config = ma_device_config_init(ma_device_type_playback);
        config.playback.format = ma_format_f32;
        config.playback.channels = 2;
        config.pulse.pStreamNamePlayback = "Game";
        config.pUserData = this;
        config.dataCallback = [](ma_device* device, void* samples, const void*, ma_uint32 frames) {
            auto& self = *static_cast<KeptDevice*>(device->pUserData);
            if (const std::scoped_lock lock(self.mutex_); self.render_) {
                self.render_({static_cast<float*>(samples), 2 * std::size_t{frames}});
            }
        };
        return ma_device_init(nullptr, &config, &device_) == MA_SUCCESS;
    }

    ma_device device_{};
    std::mutex mutex_;
    Render render_;
    std::promise<bool> opened_;
    std::promise<void> closing_;
    std::promise<void> closed_;
    std::future<void> has_closed_ = closed_.get_future();
    std::thread keeper_;
};

class SystemOutput final : public MixingOutput {
public:
    SystemOutput() {
        if (!kept_) {
            throw Error(ErrorCode::platform, "there is no sound device");
        }
        name_ = kept_->device().playback.name;
        set_sample_rate(static_cast<int>(kept_->device().sampleRate));
        kept_->set_render([this](std::span<float> samples) {
            asked_ = true;
            render(samples);
        });
    }

    SystemOutput(const SystemOutput&) = delete;
    SystemOutput& operator=(const SystemOutput&) = delete;
    ~SystemOutput() override { kept_->close(); }

    std::string name() const override { return name_; }

    /// When a sound server dies, the only sign is that nothing more is asked for.
    bool connected() override {
        const Nanoseconds now = clock_.now();
        if (asked_.exchange(false)) {
            idle_since_.reset();
        } else if (!idle_since_) {
            idle_since_ = now;
        }
        return ma_device_get_state(&kept_->device()) != ma_device_state_stopped &&
               now - idle_since_.value_or(now) < 2s;
    }

    void mix(std::span<float> /*samples*/) override {
        throw Error(ErrorCode::invalid_state, "mix needs use_loopback");
    }

private:
    const std::shared_ptr<KeptDevice> kept_ = KeptDevice::open();
    std::atomic<bool> asked_ = false;
    SteadyClock clock_;
    std::optional<Nanoseconds> idle_since_;
    std::string name_;
};

}  // namespace

std::unique_ptr<Output> open_default_output() { return std::make_unique<SystemOutput>(); }
std::unique_ptr<Output> open_loopback_output(int sample_rate) {
    return std::make_unique<LoopbackOutput>(sample_rate);
}

}  // namespace tethys::detail
