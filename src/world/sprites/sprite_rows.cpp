#include "world/sprites/sprite_rows.hpp"

namespace tethys::detail {

void transfer(Archive& archive, AnimatorRow& animator) {
    if (keep_whole(archive, animator)) {
        return;
    }
    archive.field("owner", animator.owner);
    archive.field("cell", animator.cell);
    archive.field("link", animator.progress.link);
    archive.field("turn", animator.progress.turn);
    archive.field("track", animator.progress.track);
    archive.field("speed", animator.progress.speed);
    archive.field("playing", animator.progress.playing);
}

void transfer(Archive& archive, Attachment& attachment) {
    archive.field("parent", attachment.parent);
    archive.field("offset", attachment.offset);
    archive.field("scale", attachment.scale);
    archive.field("rotation", attachment.rotation);
    archive.field("flip", attachment.flip);
}

void transfer(Archive& archive, ColliderDetails& details) {
    if (keep_whole(archive, details)) {
        return;
    }
    archive.field("figure", details.figure);
    archive.field("turns", details.turns);
    archive.field("scales", details.scales);
    archive.field("step_height", details.step_height);
    archive.field("mass", details.mass);
    archive.field("crowd", details.crowd);
    archive.field("pace", details.pace);
    archive.field("queued", details.queued);
    archive.field("queued_at", details.queued_at);
    archive.field("settled", details.settled.points);
}

void transfer(Archive& archive, Kinematics& kinematics) {
    archive.field("position", kinematics.position);
    archive.field("previous_position", kinematics.previous_position);
    archive.field("velocity", kinematics.velocity);
}

void transfer(Archive& archive, Resizing& resizing) {
    archive.field("from", resizing.from);
    archive.field("to", resizing.to);
    archive.field("track", resizing.track);
    archive.field("grow", resizing.grow);
    archive.field("shrink", resizing.shrink);
    archive.field("loop", resizing.loop);
    archive.field("shrinking", resizing.shrinking);
}

void transfer(Archive& archive, ScriptedMovement& movement) {
    archive.field("kind", movement.kind);
    archive.field("points", movement.points);
    archive.field("track", movement.track);
    archive.field("playback", movement.playback);
    archive.field("reached", movement.reached);
    archive.field("speed", movement.pursuit.speed);
    archive.field("offset", movement.pursuit.offset);
    archive.field("distance", movement.pursuit.distance);
    archive.field("target", movement.target);
}

void transfer(Archive& archive, SpriteCollider& collider) {
    // The rest is derived from these and from its sprite.
    archive.field("owner", collider.owner);
    archive.field("size", collider.size);
    archive.field("offset", collider.offset);
    archive.field("own_kind", collider.own_kind);
    archive.field("group", collider.filter.group);
    archive.field("mask", collider.filter.mask);
    archive.field("name", collider.part);
    archive.field("next", collider.next);
    archive.field("details", collider.details);
    archive.field("settled", collider.settled);
    archive.field("walks", collider.walks);
    archive.field("bounce", collider.bounce);
    archive.field("dropping", collider.dropping);
    archive.field("floor", collider.floor);
    archive.field("touches_floor", collider.sides.floor);
    archive.field("touches_ceiling", collider.sides.ceiling);
    archive.field("touches_left", collider.sides.left);
    archive.field("touches_right", collider.sides.right);
}

void transfer(Archive& archive, SpriteExtras& extras) {
    if (keep_whole(archive, extras)) {
        return;
    }
    archive.field("name", extras.name);
    archive.field("type", extras.type);
    archive.field("properties", extras.properties);
    archive.field("acceleration", extras.motion.acceleration);
    archive.field("damping", extras.motion.damping);
    archive.field("max_speed", extras.motion.max_speed);
    archive.field("max_fall_speed", extras.motion.max_fall_speed);
    archive.field("movement", extras.movement);
    archive.field("resizing", extras.resizing);
    archive.field("attachment", extras.attachment);
    archive.field("next_sibling", extras.next_sibling);
    archive.field("animator", extras.animator);
    archive.field("rigid", extras.rigid);
    archive.field("spare_from_moving", extras.spare_from_moving);
    archive.field("spare_from_resizing", extras.spare_from_resizing);
    archive.field("head_start", extras.head_start);
}

void transfer(Archive& archive, SpriteLook& look) {
    archive.field("image", look.image);
    archive.field("shader", look.shader);
    archive.field("tile", look.tile);
    archive.field("tint", look.tint);
    archive.field("scale", look.scale);
    archive.field("rotation", look.rotation);
    archive.field("anchor", look.anchor);
    archive.field("flip", look.flip);
    archive.field("sampling", look.sampling);
    archive.field("blend_mode", look.blend_mode);
    archive.field("visible", look.visible);
}

void transfer(Archive& archive, SpriteRow& row) {
    archive.field("id", row.id);
    archive.field("serial", row.serial);
    archive.field("extras", row.extras);
    archive.field("collider", row.collider);
}

}  // namespace tethys::detail
