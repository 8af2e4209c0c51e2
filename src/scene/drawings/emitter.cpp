#include <algorithm>
#include <cmath>

#include "core/checks.hpp"
#include "core/codec.hpp"
#include "scene/drawings/drawing_set.hpp"

namespace tethys {

namespace {

using namespace detail;

void check_particles(const ParticleOptions& particles) {
    require_in_range(particles.capacity, 0, ParticleOptions::max_capacity, "an emitter's capacity");
    require_in_range(particles.rate, 0.0F, 1e9F, "an emitter's rate");
    require_in_range(particles.damping, 0.0F, 1e6F, "the damping of particles");
    require_in_range(particles.end_scale, 0.0F, 1e6F, "the end scale of particles");
    require_in_range(particles.gravity.length(), 0.0F, 1e9F, "the gravity on particles");
    require_in_range(particles.spawn_size.length(), 0.0F, 1e9F, "an emitter's spawn size");
    for (const bool low : {true, false}) {
        const auto end = [low](const auto& range) { return low ? range.low : range.high; };
        require_in_range(end(particles.life).count(), 1e-3, 1e6, "the seconds that a particle lives");
        require_in_range(end(particles.speed), -1e9F, 1e9F, "the speed of particles");
        require_in_range(end(particles.size), 0.0F, 1e6F, "the size of particles");
        require_in_range(end(particles.direction).degrees(), -1e6F, 1e6F, "the direction of particles");
        require_in_range(end(particles.spin).degrees(), -1e6F, 1e6F, "the spin of particles");
    }
}

/// Gives birth to the particles of one emitter.
class Spawner {
public:
    Spawner(EmitterContent& emitter, Angle rotation)
        : particles_(emitter.options), pool_(emitter.pool), random_(emitter.random), rotation_(rotation) {}

    int room() const { return particles_.capacity - static_cast<int>(pool_.count); }

    void spawn(const Transform& origin, float age) {
        const Vec2 start = origin * (pick_spot() * particles_.spawn_size / 2.0F);
        const Angle heading = rotation_ + Angle::from_degrees(pick(particles_.direction.low.degrees(),
                                                                   particles_.direction.high.degrees()));
        const Vec2 launch =
            Vec2{cos(heading), sin(heading)} * pick(particles_.speed.low, particles_.speed.high);
        const float life = pick(static_cast<float>(particles_.life.low.count()),
                                static_cast<float>(particles_.life.high.count()));
        const float size = pick(particles_.size.low, particles_.size.high);
        const float spin = pick(particles_.spin.low.degrees(), particles_.spin.high.degrees());
        const float angle = pick(0.0F, 360.0F) + spin * age;

        const ParticleMotion motion = ParticleMotion::of(age, particles_.gravity, particles_.damping);
        const Vec2 position = start + launch * motion.travel + motion.fall;
        const Vec2 velocity = launch * motion.kept + motion.gain;
        const std::array values{position.x,  position.y, velocity.x, velocity.y, age / life,
                                1.0F / life, size,       angle,      spin};
        for (std::size_t field = 0; field < values.size(); ++field) {
            pool_.fields[field][pool_.count] = values[field];
        }
        pool_.count += age < life ? 1 : 0;
    }

private:
    float pick(float low, float high) { return random_.between(low, high); }

    /// Within a square from -1 to 1.
    Vec2 pick_spot() {
        if (particles_.spawn_shape == SpawnShape::rectangle) {
            return {pick(-1.0F, 1.0F), pick(-1.0F, 1.0F)};
        }
        if (particles_.spawn_shape == SpawnShape::cloud) {
            const auto point = [this] { return Vec2{pick(-1.0F, 1.0F), pick(-1.0F, 1.0F)}; };
            const std::array points{point(), point(), point()};
            return (points[0] + points[1] + points[2]) / 3.0F;
        }
        const Angle turn = Angle::from_degrees(pick(0.0F, 360.0F));
        return Vec2{cos(turn), sin(turn)} *
               (particles_.spawn_shape == SpawnShape::ring ? 1.0F : std::sqrt(random_.fraction()));
    }

    const ParticleOptions& particles_;
    ParticlePool& pool_;
    Random& random_;
    Angle rotation_;
};

/// Each is born at its own moment and place since the last frame, so a stream has no clumps.
void emit_stream(EmitterContent& emitter, Seconds elapsed, const EmitterPose& pose) {
    const auto rate = static_cast<double>(emitter.options.rate);
    const double longest_life = std::max(emitter.options.life.low, emitter.options.life.high).count();
    const Transform& origin = pose.placement;
    const Vec2 from = emitter.last_origin.value_or(origin.origin);
    emitter.last_origin = rate > 0.0 ? std::optional(origin.origin) : std::nullopt;
    emitter.owed += rate * std::min(elapsed.count(), longest_life);
    const double due = std::floor(emitter.owed + rate * time_tolerance.count());
    emitter.owed -= due;
    Spawner spawner(emitter, pose.rotation);
    for (auto left = static_cast<int>(std::min<double>(due, spawner.room())); left > 0; --left) {
        const double age = std::max((emitter.owed + left - 1) / rate, 0.0);
        spawner.spawn({origin.x_axis, origin.y_axis,
                       lerp(origin.origin, from, static_cast<float>(age / elapsed.count()))},
                      static_cast<float>(age));
    }
}

void fit_pool(ParticlePool& pool, int capacity) {
    pool.count = std::min<std::size_t>(pool.count, capacity);
    for (std::vector<float>& field : pool.fields) {
        field.resize(capacity + ParticlePool::padding);
    }
}

void describe_particles(Archive& archive, ParticleOptions& particles) {
    const auto range = [&](std::string_view name, auto& ends) {
        const FieldGroup group(archive, name);
        archive.field("low", ends.low);
        archive.field("high", ends.high);
    };
    archive.field("capacity", particles.capacity);
    archive.field("rate", particles.rate);
    archive.field("seed", particles.seed);
    transfer_choice(archive, "spawn_shape", particles.spawn_shape, SpawnShape::cloud);
    archive.field("spawn_size", particles.spawn_size);
    range("life", particles.life);
    range("direction", particles.direction);
    range("speed", particles.speed);
    archive.field("gravity", particles.gravity);
    archive.field("damping", particles.damping);
    archive.field("image", particles.image);
    range("size", particles.size);
    archive.field("end_scale", particles.end_scale);
    archive.field("color", particles.color);
    range("spin", particles.spin);
}

/// One number of each particle.
void describe_numbers(Archive& archive, std::span<float> numbers, bool are_ages) {
    std::string bytes(reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes());
    archive.field("particles", bytes);
    ByteReader reader(bytes);
    for (float& number : numbers.first(is_loading(archive) ? numbers.size() : 0)) {
        const auto saved = reader.read<float>();
        number = std::isfinite(saved) ? saved : 0.0F;
        number = are_ages ? std::clamp(number, 0.0F, 1.0F) : number;
    }
}

}  // namespace

void EmitterContent::set(const ParticleOptions& next) {
    check_particles(next);
    random = next.seed && next.seed != options.seed ? Random(*next.seed) : random;
    options = next;
    fit_pool(pool, next.capacity);
}

void EmitterContent::burst(int count, const EmitterPose& pose) {
    Spawner spawner(*this, pose.rotation);
    for (int left = std::min(count, spawner.room()); left > 0; --left) {
        spawner.spawn(pose.placement, 0.0F);
    }
}

bool EmitterContent::advance(Seconds elapsed, const EmitterPose& pose) {
    if (elapsed <= Seconds()) {
        return false;
    }
    const std::size_t before = pool.count;
    pool.advance(ParticleMotion::of(static_cast<float>(elapsed.count()), options.gravity, options.damping));
    emit_stream(*this, elapsed, pose);
    return before + pool.count > 0;
}

void EmitterContent::transfer(Archive& archive) {
    archive.keep(options);
    inspect(archive, "rate", options.rate);
    if (walk_of(archive).save) {
        ParticleOptions saved = options;
        describe_particles(archive, saved);
        check_particles(saved);
        options = std::move(saved);
    }
    archive.field("random", random);
    archive.field("lingers", lingers);
    archive.field("owed", owed);
    archive.field("last_origin", last_origin);
    require_loaded(archive, "owed", std::abs(owed) < 1e6);
    std::size_t count = pool.count;
    archive.field("count", count);
    if (archive.restoring()) {
        pool.count = count;
        fit_pool(pool, options.capacity);
    }
    // A game can read only how many there are, so the particles themselves are not hashed.
    for (std::vector<float>& field : pool.fields) {
        walk_of(archive).copy_bytes(field.data(), pool.count * sizeof(float));
        if (walk_of(archive).save) {
            describe_numbers(archive, std::span(field).first(pool.count),
                             &field == &pool.fields[ParticlePool::age]);
        }
    }
}

ParticleEmitter Drawings::add_emitter(const ParticleOptions& particles, const DrawingOptions& options) const {
    row_of(inside_);
    EmitterContent emitter;
    emitter.random = Random(inside_.owner->take_seed(inside_.id));
    emitter.set(particles);
    return add_drawing<ParticleEmitter>(inside_, std::move(emitter), options);
}

const ParticleOptions& ParticleEmitter::options() const {
    return content_of<EmitterContent>(inside_).options;
}
void ParticleEmitter::set_options(const ParticleOptions& options) const {
    edit_content<EmitterContent>(inside_).set(options);
}

void ParticleEmitter::set_rate(float per_second) const {
    content_of<EmitterContent>(inside_).options.rate =
        require_in_range(per_second, 0.0F, 1e9F, "an emitter's rate");
}

void ParticleEmitter::burst(int count) const {
    const DrawingRow& row = row_of(inside_);
    edit_content<EmitterContent>(inside_).burst(count, {inside_.owner->placement(row), row.options.rotation});
}

int ParticleEmitter::count() const {
    return static_cast<int>(content_of<EmitterContent>(inside_).pool.count);
}
void ParticleEmitter::clear() const { edit_content<EmitterContent>(inside_).pool.count = 0; }

}  // namespace tethys
