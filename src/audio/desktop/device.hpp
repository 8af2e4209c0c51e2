#pragma once

#include <map>
#include <memory>

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alc.h>
#include <alext.h>

#include "audio/output.hpp"

namespace tethys::detail {

class OpenAlDevice final : public Output {
public:
    /// Makes the device's context this thread's own for a while, so that engines do not disturb each other.
    class Current {
    public:
        explicit Current(const OpenAlDevice& device) { alcSetThreadContext(device.context_.get()); }
        Current(const Current&) = delete;
        Current& operator=(const Current&) = delete;
        ~Current() { alcSetThreadContext(previous_); }

    private:
        ALCcontext* previous_ = alcGetThreadContext();
    };

    /// A rate of zero means the system's device, and any other a loopback device.
    explicit OpenAlDevice(int loopback_rate);
    OpenAlDevice(const OpenAlDevice&) = delete;
    OpenAlDevice& operator=(const OpenAlDevice&) = delete;
    ~OpenAlDevice() override;

    std::string name() const override;
    bool connected() override;
    std::unique_ptr<Channel> open_channel(const Track& track, std::int64_t place) override;
    void mix(std::span<float> samples) override;

    /// Holds all of a clip that is not streamed, for as long as the clip lives. The context must be current.
    ALuint buffer_of(const std::shared_ptr<const Clip>& clip);

private:
    void drop_unused_buffers();

    bool loopback_;
    std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device_;
    std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context_{nullptr, alcDestroyContext};
    std::map<std::weak_ptr<const Clip>, ALuint, std::owner_less<>> buffers_;
};

void fill_buffer(ALuint buffer, const SoundFormat& format, std::span<const std::int16_t> samples);

/// Takes `source`.
std::unique_ptr<Channel> make_openal_channel(OpenAlDevice& device, ALuint source, const Track& track,
                                             std::int64_t place);

}  // namespace tethys::detail
