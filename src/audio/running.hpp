// What an engine does with its audio.

#pragma once

#include <tethys/audio/audio.hpp>

namespace tethys {
class Log;
class ResourceCache;
}  // namespace tethys

namespace tethys::detail {

struct AudioSources {
    ResourceCache& cache;
    Log& log;
};

/// Both must outlive it.
Audio make_audio(ResourceCache& cache, Log& log);

/// Where the main view looks, and which way its right lies in the world.
void hear_from_camera(Audio& audio, Vec2 center, Vec2 right);

/// Feeds streams, moves fades on and raises events. `elapsed` is real time.
void update_audio(Audio& audio, Seconds elapsed);

/// Disposes of every sound, and lets go of the device.
void close_audio(Audio& audio);

}  // namespace tethys::detail
