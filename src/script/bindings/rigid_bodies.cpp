#include "script/bindings/types.hpp"

namespace tethys::script {

TETHYS_FIELDS(RigidShape, FIGURE_FIELDS, FIELD(density), FIELD(friction), FIELD(bounce), FIELD(trigger),
              FIELD(one_way), FIELD(category), FIELD(mask))
TETHYS_FIELDS(RigidBodyOptions, FIELD(kind), FIELD(position), FIELD(rotation), FIELD(shapes), FIELD(velocity),
              FIELD(spin), FIELD(damping), FIELD(spin_damping), FIELD(gravity_scale), FIELD(fixed_rotation),
              FIELD(bullet))
TETHYS_FIELDS(JointOptions, FIELD(kind), FIELD(first), FIELD(second), FIELD(anchor), FIELD(second_anchor),
              FIELD(axis),
              FIELD_AS(limits, Range<float>, self.limits = (JointOptions::Limits{limits.low, limits.high})),
              FIELD(motor_speed), FIELD(motor_strength), FIELD(frequency), FIELD(damping))
TETHYS_RESULT(RigidContact, FIELD(first), FIELD(second), FIELD(point), FIELD(normal), FIELD(speed))

namespace {

template <auto Event>
Subscription on_rigid(const Scene& scene, const Handler<const RigidContact&>& handler, Runtime& runtime) {
    return subscribe_to(runtime, scene, scene.physics().*Event, handler);
}

}  // namespace

void bind_rigid_world(Group& scene) {
    scene
        .def("add_body(options)", "A rigid body. Those meet each other, and no collider.",
             [](const Scene& self, const RigidBodyOptions& options) {
                 return self.physics().add_body(options);
             })
        .def("add_level_body(material)", "A fixed one of the solid tiles and obstacles.",
             &Scene::add_level_body)
        .def("add_joint(options)", "",
             [](const Scene& self, const JointOptions& options) { return self.physics().add_joint(options); })
        .property(
            "gravity(x, y)", "For rigid bodies.", [](const Scene& self) { return self.physics().gravity(); },
            [](const Scene& self, Vec2 gravity) { self.physics().set_gravity(gravity); })
        .def("on_contact_began(handler)", "Of two rigid bodies.", on_rigid<&RigidWorld::contact_began>)
        .def("on_contact_ended(handler)", "", on_rigid<&RigidWorld::contact_ended>);
}

void bind_rigid_bodies(Api& api) {
    api.methods<RigidBody>("A body with mass, which Box2D moves.")
        .def("exists()", "", &RigidBody::exists)
        .def("remove()", "", &RigidBody::remove)
        .def("position()", "", &RigidBody::position)
        .def("rotation()", "", &RigidBody::rotation)
        .def("set_pose(x, y, degrees)", "", &RigidBody::set_pose)
        .property("velocity(x, y)", "", GET_SET(RigidBody, velocity))
        .property("spin(degrees)", "In each second.", GET_SET(RigidBody, spin))
        .def("mass()", "", &RigidBody::mass)
        .def("apply_force(x, y, at_x, at_y)", "For the next step; by default at its centre.",
             &RigidBody::apply_force)
        .def("apply_impulse(x, y, at_x, at_y)", "", &RigidBody::apply_impulse)
        .def("apply_torque(torque)", "", &RigidBody::apply_torque);

    api.methods<Joint>("What ties two rigid bodies together.")
        .def("exists()", "", &Joint::exists)
        .def("remove()", "", &Joint::remove)
        .def("set_motor_speed(speed)", "", &Joint::set_motor_speed);
}

}  // namespace tethys::script
