#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_FIELDS(RigidShape, FIGURE_FIELDS, FIELD(density), FIELD(friction), FIELD(bounce), FIELD(trigger),
              FIELD(one_way), FIELD(category), FIELD(mask), FIELD(group), FIELD(hits), FIELD(name))
TETHYS_FIELDS(RigidBodyOptions, FIELD(kind), FIELD(position), FIELD(rotation), FIELD(shapes), FIELD(velocity),
              FIELD(spin), FIELD(damping), FIELD(spin_damping), FIELD(gravity_scale), FIELD(fixed_rotation),
              FIELD(bullet), FIELD(properties))
TETHYS_FIELDS(JointOptions, FIELD(kind), FIELD(first), FIELD(second), FIELD(anchor), FIELD(second_anchor),
              FIELD(axis),
              FIELD_AS(limits, Range<float>, self.limits = (JointOptions::Limits{limits.low, limits.high})),
              FIELD(motor_speed), FIELD(motor_strength), FIELD(frequency), FIELD(damping), FIELD(break_force),
              FIELD(break_torque), FIELD(collides))
TETHYS_RESULT(RigidContact, FIELD(first), FIELD(second), FIELD(point), FIELD(normal), FIELD(speed),
              FIELD(impulse), FIELD(first_part), FIELD(second_part))

namespace {

template <auto Event>
Subscription on_rigid(const Scene& scene, const decltype(handler_for(Event))& handler, Runtime& runtime) {
    return subscribe_to(runtime, scene, scene.physics().*Event, handler);
}

}  // namespace

void bind_rigid_world(Group& scene) {
    scene
        .def("add_body(options)",
             "A rigid body. It meets others and colliders, and the level once that has a body.",
             [](const Scene& self, const RigidBodyOptions& options) {
                 return self.physics().add_body(options);
             })
        .def("add_level_body(material)",
             "A fixed one of the solid tiles and obstacles, which follows their edits.",
             &Scene::add_level_body)
        .def("add_joint(options)", "Ties two rigid bodies together.",
             [](const Scene& self, const JointOptions& options) { return self.physics().add_joint(options); })
        .def("bodies()", "Its rigid bodies, from the oldest on.",
             [](const Scene& self) { return self.physics().bodies(); })
        .def("joints()", "From the oldest on.", [](const Scene& self) { return self.physics().joints(); })
        .property(
            "gravity(x, y)", "For rigid bodies.", [](const Scene& self) { return self.physics().gravity(); },
            [](const Scene& self, Vec2 gravity) { self.physics().set_gravity(gravity); })
        .def("on_contact_began(handler)", "Once for each pair of shapes of two rigid bodies.",
             on_rigid<&RigidWorld::contact_began>)
        .def("on_contact_ended(handler)", "When those two have parted.", on_rigid<&RigidWorld::contact_ended>)
        .def("on_joint_broke(handler)", "The joint is gone, and good only for comparing.",
             on_rigid<&RigidWorld::joint_broke>);
}

void bind_rigid_bodies(Api& api) {
    api.methods<RigidBody>("A body with mass, which Box2D moves.")
        .def("exists()", "", &RigidBody::exists)
        .def("remove()", "", &RigidBody::remove)
        .def("sprite()?", "The one that it moves.", &RigidBody::sprite)
        .property("properties(properties)", "A copy of what the game has given it.", &RigidBody::properties,
                  [](const RigidBody& self, const Properties& properties) { self.properties() = properties; })
        .property("kind(kind)", "Whether it is fixed, moves by its velocity alone, or is dynamic.",
                  GET_SET(RigidBody, kind))
        .property("enabled(enabled)", "One that is not stands still, and meets nothing.",
                  GET_SET(RigidBody, enabled))
        .property("shapes(shapes)", "New ones give it a new mass.", GET_SET(RigidBody, shapes))
        .def("position()", "", &RigidBody::position)
        .def("rotation()", "", &RigidBody::rotation)
        .def("set_pose(x, y, degrees)", "", &RigidBody::set_pose)
        .property("velocity(x, y)", "", GET_SET(RigidBody, velocity))
        .property("spin(degrees)", "In each second.", GET_SET(RigidBody, spin))
        .def("mass()", "", &RigidBody::mass)
        .def("apply_force(x, y, at_x, at_y)", "For the next step; by default at its centre.",
             &RigidBody::apply_force)
        .def("apply_impulse(x, y, at_x, at_y)", "", &RigidBody::apply_impulse)
        .def("apply_torque(torque)", "", &RigidBody::apply_torque)
        .def("on_collision_entered(handler)", "When one of its shapes meets anything.",
             on<const RigidBody, &RigidBodyEvents::collision_entered>)
        .def("on_collision_stayed(handler)", "In each further step of that contact.",
             on<const RigidBody, &RigidBodyEvents::collision_stayed>)
        .def("on_collision_exited(handler)", "In the first step after it.",
             on<const RigidBody, &RigidBodyEvents::collision_exited>);

    api.methods<Joint>("What ties two rigid bodies together.")
        .def("exists()", "", &Joint::exists)
        .def("remove()", "", &Joint::remove)
        .def("set_motor_speed(speed)", "", &Joint::set_motor_speed)
        .def("set_target(x, y)", "Where a joint of the kind `drag` pulls to, in the world.",
             &Joint::set_target)
        .def("force()",
             "What it did to its second body in the last step, in kilograms and pixels a second squared.",
             &Joint::force)
        .def("torque()", "The same for turning, with one more factor of pixels.", &Joint::torque);
}

}  // namespace tethys::script
