#include "audio/desktop/device.hpp"

#include <vector>

#include <tethys/core/error.hpp>

namespace tethys::detail {

OpenAlDevice::OpenAlDevice(int loopback_rate)
    : loopback_(loopback_rate != 0),
      device_(loopback_ ? alcLoopbackOpenDeviceSOFT(nullptr) : alcOpenDevice(nullptr), alcCloseDevice) {
    // Panning is between two speakers, and not around a head.
    std::vector<ALCint> attributes{ALC_HRTF_SOFT, ALC_FALSE};
    if (loopback_) {
        attributes.insert(attributes.end(), {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                             ALC_FLOAT_SOFT, ALC_FREQUENCY, loopback_rate});
    }
    attributes.push_back(0);
    context_.reset(device_ ? alcCreateContext(device_.get(), attributes.data()) : nullptr);
    if (!context_) {
        throw Error(ErrorCode::platform,
                    device_ ? "the sound device refuses to play" : "there is no sound device");
    }
    const Current current(*this);
    alDistanceModel(AL_NONE);
}

OpenAlDevice::~OpenAlDevice() {
    const Current current(*this);
    for (const auto& [clip, buffer] : buffers_) {
        alDeleteBuffers(1, &buffer);
    }
}

std::string OpenAlDevice::name() const {
    return loopback_ ? "loopback" : alcGetString(device_.get(), ALC_ALL_DEVICES_SPECIFIER);
}

bool OpenAlDevice::connected() {
    drop_unused_buffers();
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

std::unique_ptr<Channel> OpenAlDevice::open_channel(const Track& track, std::int64_t place) {
    const Current current(*this);
    ALuint source = 0;
    alGenSources(1, &source);
    return source == 0 ? nullptr : make_openal_channel(*this, source, track, place);
}

void OpenAlDevice::mix(std::span<float> samples) {
    if (!loopback_) {
        throw Error(ErrorCode::invalid_state, "mix needs use_loopback");
    }
    alcRenderSamplesSOFT(device_.get(), samples.data(), static_cast<ALCsizei>(samples.size() / 2));
}

ALuint OpenAlDevice::buffer_of(const std::shared_ptr<const Clip>& clip) {
    ALuint& buffer = buffers_[clip];
    if (buffer == 0) {
        alGenBuffers(1, &buffer);
        fill_buffer(buffer, clip->format(), clip->samples());
    }
    return buffer;
}

void OpenAlDevice::drop_unused_buffers() {
    std::erase_if(buffers_, [this](const auto& entry) {
        if (!entry.first.expired()) {
            return false;
        }
        const Current current(*this);
        alDeleteBuffers(1, &entry.second);
        return true;
    });
}

void fill_buffer(ALuint buffer, const SoundFormat& format, std::span<const std::int16_t> samples) {
    alBufferData(buffer, format.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.data(),
                 static_cast<ALsizei>(samples.size_bytes()), format.sample_rate);
}

std::unique_ptr<Output> open_default_output() { return std::make_unique<OpenAlDevice>(0); }
std::unique_ptr<Output> open_loopback_output(int sample_rate) {
    return std::make_unique<OpenAlDevice>(sample_rate);
}

}  // namespace tethys::detail
