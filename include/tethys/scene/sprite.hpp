#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tethys/core/color.hpp>
#include <tethys/core/geometry.hpp>
#include <tethys/core/math.hpp>
#include <tethys/draw/blend_mode.hpp>
#include <tethys/draw/image.hpp>
#include <tethys/draw/shader.hpp>
#include <tethys/physics/collider.hpp>
#include <tethys/physics/rigid_bodies.hpp>
#include <tethys/scene/animation.hpp>
#include <tethys/scene/movement.hpp>
#include <tethys/scene/tile.hpp>
#include <tethys/world/sprite_options.hpp>

namespace tethys {

class Layer;
struct Contact;

/// A handler may do anything, such as remove the sprite.
struct SpriteEvents {
    /// After each step at whose end it is somewhere new.
    Signal<> sprite_moved;
    /// When a resize, or each half of a pulse, has ended or been cut short.
    Signal<> resize_complete;
    Signal<> scripted_movement_started;
    /// With true if it has arrived.
    Signal<bool> scripted_movement_stopped;

    /// Each comes before the scene's of that name.
    Signal<const Contact&> collision_entered;
    Signal<const Contact&> collision_stayed;
    Signal<const Contact&> collision_exited;
    /// In each step in which a platform or a rigid body presses it where it has no room.
    Signal<const Contact&> crushed;

    /// Raised while it still exists: when it is removed, or its parent, layer or scene is.
    Signal<> disposing;
};

/// A handle to an image that moves freely in a layer. Copies name the same sprite.
///
/// Once the sprite, its layer or its scene is gone, every call but `exists` and `remove` throws.
class Sprite : public detail::Handle<detail::SceneState> {
public:
    static constexpr int max_ancestors = 16;
    static constexpr int max_colliders = 32;
    static constexpr int max_z_order = 1'000'000;

    Sprite() = default;

    bool exists() const;
    /// Its children and its rigid body go with it.
    void remove() const;
    /// At the end of this step, after all its events; outside a step, at the end of the next.
    void remove_later() const;

    /// Another like it in its layer, with copies of its children. It has no name, parent, rigid body or
    /// handlers.
    Sprite clone() const;

    Layer layer() const;
    SpriteEvents& events() const;

    /// These are for the game to find sprites by. A save holds them.
    const std::string& name() const;
    void set_name(std::string name) const;
    const std::string& type() const;
    void set_type(std::string type) const;
    Properties& properties() const;

    /// Where it is after the latest step.
    Vec2 position() const;

    /// Inside a fixed step, frames show it gliding there. At any other time it jumps. Only a platform meets
    /// what is on the way.
    void set_position(Vec2 position) const;
    void move_by(Vec2 distance) const { set_position(position() + distance); }
    /// Moves it without gliding.
    void teleport(Vec2 position) const;

    /// Where frames show it, between the last two steps.
    Vec2 drawn_position() const;

    /// Each fixed step moves the sprite by this, in pixels a second. Setting it ends a scripted movement,
    /// except `follow`.
    Vec2 velocity() const;
    void set_velocity(Vec2 velocity) const;

    Motion motion() const;
    void set_motion(const Motion& motion) const;

    /// Scripted movements. Each ends the one before, and takes the place of velocity and motion while it
    /// runs.
    void move_to(Vec2 target, Seconds duration, Easing easing = Easing::linear) const;
    void move_toward(Vec2 target, float speed) const;
    void follow_path(std::vector<Vec2> points, float speed, Playback playback = Playback::once) const;
    /// Until the target is removed.
    void follow(const Sprite& target, const PursuitOptions& options = {}) const;
    bool scripted_movement_running() const;
    void stop_scripted_movement() const;

    /// The one of that name.
    std::optional<Collider> collider(std::string_view name = {}) const;
    std::vector<Collider> colliders() const;
    /// Adds it, or replaces the one of its name. If there is no room for a new figure, the old one stays
    /// until there is.
    void set_collider(const Collider& collider) const;
    /// The one of that name, or else all.
    void remove_collider(std::optional<std::string_view> name = {}) const;

    /// What it was pressed against in the last step. A floor slopes by up to 50 degrees.
    bool touches_floor() const;
    bool touches_ceiling() const;
    bool touches_wall() const;
    /// -1 for a wall on its left, 1 for one on its right, and otherwise 0.
    int wall_side() const;
    /// Lets it fall through the one-way platform that it stands on.
    void drop_through() const;

    /// From now on the body moves and turns it, and takes what is set as its position, rotation and velocity.
    /// The body is centred on the sprite's position. The sprite's colliders then only report, as triggers. An
    /// empty body leaves the last to itself.
    RigidBody body() const;
    void set_body(const RigidBody& body) const;

    /// A child stays where it is, and from then on moves, turns, grows, flips, hides and goes with its
    /// parent. Its own position is still in its layer's coordinates, and its collider only reports, as a
    /// trigger. An empty parent frees it.
    Sprite parent() const;
    void set_parent(const Sprite& parent) const;
    std::vector<Sprite> children() const;

    Animator animator() const;
    /// Short for `animator().play(animation)`.
    void play(const Animation& animation) const { animator().play(animation); }

    /// Of its picture as it is scaled, and the upright box around that as it is turned.
    Vec2 size() const;
    Rect bounds() const;

    /// These change its scale over time. Setting the scale ends them.
    void resize_to(Vec2 size, Seconds duration, Easing easing = Easing::linear) const;
    void pulse(const PulseOptions& options = {}) const;
    /// A pulse snaps back to the scale that it started from.
    void stop_resizing() const;

    /// Setting it stops its animator.
    Image image() const;
    void set_image(Image image) const;

    Vec2 anchor() const;
    void set_anchor(Vec2 anchor) const;

    Sampling sampling() const;
    void set_sampling(Sampling sampling) const;

    Vec2 scale() const;
    void set_scale(Vec2 scale) const;

    Angle rotation() const;
    void set_rotation(Angle rotation) const;

    Flip flip() const;
    void set_flip(Flip flip) const;

    Color tint() const;
    void set_tint(Color tint) const;

    /// From 0 to 1.
    float opacity() const;
    void set_opacity(float opacity) const;

    /// Within its layer, a higher one covers a lower one, however the layer sorts. Tiles have 0.
    int z_order() const;
    void set_z_order(int z_order) const;

    /// They are in the pixels of its image, from the top left corner, and turn and flip with that. Only a
    /// drop shadow's offset is in those of its layer.
    Filters filters() const;
    void set_filters(const Filters& filters) const;

    /// Covers it with that colour, which fades away over that time.
    void flash(Color color = colors::white, Seconds duration = default_flash_time) const;

    BlendMode blend_mode() const;
    void set_blend_mode(BlendMode mode) const;

    Shader shader() const;
    void set_shader(Shader shader) const;

    bool visible() const;
    void set_visible(bool visible) const;

    bool operator==(const Sprite& other) const { return inside_ == other.inside_; }
};

void transfer(Archive& archive, Sprite& sprite);

}  // namespace tethys
