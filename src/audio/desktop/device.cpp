#include <atomic>
#include <future>
#include <thread>

#include <miniaudio.h>

#include <tethys/core/error.hpp>
#include <tethys/core/time.hpp>

#include "audio/desktop/mixing.hpp"

namespace tethys::detail {
namespace {

class LoopbackOutput final : public MixingOutput {
public:
    explicit LoopbackOutput(int sample_rate) { set_sample_rate(sample_rate); }

    std::string name() const override { return "loopback"; }
    bool connected() override { return true; }
    void mix(std::span<float> samples) override { render(samples); }
};

class SystemOutput final : public MixingOutput {
public:
    SystemOutput() {
        std::future<bool> opened = opened_.get_future();
        keeper_ = std::thread([this, closing = closing_.get_future()] { keep_open_until(closing); });
        if (!opened.get()) {
            keeper_.join();
            throw Error(ErrorCode::platform, "there is no sound device");
        }
    }

    SystemOutput(const SystemOutput&) = delete;
    SystemOutput& operator=(const SystemOutput&) = delete;

    ~SystemOutput() override {
        closing_.set_value();
        keeper_.join();
    }

    std::string name() const override { return name_; }

    /// When a sound server dies, the only sign is that nothing more is asked for.
    bool connected() override {
        const Nanoseconds now = clock_.now();
        if (asked_.exchange(false)) {
            idle_since_.reset();
        } else if (!idle_since_) {
            idle_since_ = now;
        }
        return ma_device_get_state(&device_) != ma_device_state_stopped &&
               now - idle_since_.value_or(now) < std::chrono::seconds(2);
    }

    void mix(std::span<float> /*samples*/) override {
        throw Error(ErrorCode::invalid_state, "mix needs use_loopback");
    }

private:
    /// On a thread of its own, as Windows wants one thread to open and close it, and any may own the game.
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
    }

    bool make_device() {
        ma_device_config config = ma_device_config_init(ma_device_type_playback);
        config.playback.format = ma_format_f32;
        config.playback.channels = 2;
        config.pulse.pStreamNamePlayback = "Game";
        config.pUserData = this;
        config.dataCallback = [](ma_device* device, void* samples, const void*, ma_uint32 frames) {
            auto& self = *static_cast<SystemOutput*>(device->pUserData);
            self.asked_ = true;
            self.render({static_cast<float*>(samples), 2 * std::size_t{frames}});
        };
        if (ma_device_init(nullptr, &config, &device_) != MA_SUCCESS) {
            return false;
        }
        name_ = device_.playback.name;
        set_sample_rate(static_cast<int>(device_.sampleRate));
        return true;
    }

    ma_device device_{};
    std::atomic<bool> asked_ = false;
    SteadyClock clock_;
    std::optional<Nanoseconds> idle_since_;
    std::string name_;
    std::promise<bool> opened_;
    std::promise<void> closing_;
    std::thread keeper_;
};

}  // namespace

std::unique_ptr<Output> open_default_output() { return std::make_unique<SystemOutput>(); }
std::unique_ptr<Output> open_loopback_output(int sample_rate) {
    return std::make_unique<LoopbackOutput>(sample_rate);
}

}  // namespace tethys::detail
