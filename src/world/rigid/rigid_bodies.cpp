#include "world/rigid/rigid_bodies.hpp"

#include "core/checks.hpp"
#include "physics/convex_pieces.hpp"

namespace tethys::detail {

namespace {

std::uint64_t digest_of_shapes(const BodyShapes& shapes) {
    StateHash hash;
    for (const BodyShapes::Shape& shape : shapes.list) {
        hash.add(digest_of_shape(shape.given));
    }
    return hash.value();
}

ColliderKind kind_of_shape(const RigidShape& shape) {
    if (shape.trigger) {
        return ColliderKind::trigger;
    }
    return shape.one_way ? ColliderKind::one_way : ColliderKind::platform;
}

}  // namespace

RigidBodies::RigidBodies(World& world)
    : solver([&world](const Bounds& area, std::vector<Obstacle>& found) {
          world.collisions().gather_level(area, found);
      }),
      world_(world) {}

std::shared_ptr<const BodyShapes> RigidBodies::prepare(const std::vector<RigidShape>& shapes) {
    require_in_range<std::size_t>(shapes.size(), 0, RigidBody::max_shapes, "the number of a body's shapes");
    Collisions& collisions = world_.collisions();
    auto made = std::make_shared<BodyShapes>();
    for (const RigidShape& shape : shapes) {
        made->list.push_back(
            {shape,
             convex_pieces(shape.figure),
             {collisions.groups.mask_of(shape.hits), collisions.groups.number_of(shape.group)},
             collisions.names.number_of(shape.name)});
        made->has_triggers = made->has_triggers || shape.trigger;
        for (const Convex& piece : made->list.back().pieces) {
            for (const Vec2 point : piece.points) {
                made->reach = std::max(made->reach, point.length() + piece.radius);
            }
        }
    }
    made->digest = digest_of_shapes(*made);
    return made;
}

std::shared_ptr<const BodyShapes> RigidBodies::material_of(const RigidShape& shape) {
    auto shapes = std::make_shared<BodyShapes>();
    shapes->list.push_back(
        {{.friction = shape.friction, .bounce = shape.bounce, .category = shape.category, .mask = shape.mask},
         {},
         {}});
    shapes->digest = digest_of_shapes(*shapes);
    return shapes;
}

void RigidBodies::reset() {
    solver.reset();
    watch_ = {};
    images_ = {};
    changed_.clear();
    placed_ = false;
}

void RigidBodies::transfer(Archive& archive) {
    solver.transfer(archive);
    archive.keep(watch_);
}

void RigidBodies::set_pose(Id body, Vec2 position, Angle rotation) {
    solver.set_pose(body, position, rotation);
    note_change(body);
}

void RigidBodies::remove(Id body) {
    withdraw(body);
    if (body.index < images_.size()) {
        images_[body.index] = {};
    }
    solver.remove_body(body);
}

void RigidBodies::withdraw(Id body) {
    if (body.index < images_.size()) {
        for (RigidPiece& piece : images_[body.index].pieces) {
            world_.collisions().forget(piece);
        }
    }
    world_.revision += world_.shows_colliders ? 1 : 0;
}

void RigidBodies::note_change(Id body) {
    withdraw(body);
    if (world_.collisions().note_placement() && placed_) {
        changed_.push_back(body);
    }
}

RigidBodies::Image& RigidBodies::image_of(Id body) {
    const RigidBodyRow& row = solver.bodies[body];
    const BodyState state = solver.state_of(body);
    images_.resize(std::max<std::size_t>(images_.size(), body.index + 1));
    Image& image = images_[body.index];
    const bool is_new = image.shapes != row.shapes;
    if (is_new) {
        image.shapes = row.shapes;
        image.turned.clear();
        for (const BodyShapes::Shape& shape : row.shapes->list) {
            image.turned.insert(image.turned.end(), shape.pieces.begin(), shape.pieces.end());
        }
        image.pieces.assign(image.turned.size(), {});
    }
    const bool has_turned = std::exchange(image.rotation, state.rotation) != state.rotation || is_new;
    const Transform turn = has_turned ? Transform::rotation(state.rotation) : Transform();
    const BodyKind motion = solver.kind_of(body);
    image.position = state.position;
    std::size_t number = 0;
    for (std::uint16_t part = 0; const BodyShapes::Shape& shape : row.shapes->list) {
        for (const Convex& original : shape.pieces) {
            Convex& turned = image.turned[number];
            if (has_turned) {
                std::ranges::transform(original.points, turned.points.begin(),
                                       [&](Vec2 point) { return turn * point; });
                turned.measure();
            }
            RigidPiece& piece = image.pieces[number++];
            piece.set_shape(PlacedShape::of(turned, Point::of(state.position)));
            piece.velocity = state.velocity;
            piece.serial = row.serial;
            piece.filter = {shape.filter.mask, shape.filter.group,
                            shape.given.trigger ? Flock::none : Flock::rigid};
            piece.kind = kind_of_shape(shape.given);
            piece.jostles = true;
            piece.owner = row.sprite;
            piece.part = part;
            piece.rigid = body;
            piece.motion = motion;
            piece.name = shape.name;
        }
        ++part;
    }
    return image;
}

void RigidBodies::place_pieces(bool anew) {
    const auto place = [this](Id body, const RigidBodyRow& /*row*/) {
        if (solver.is_enabled(body)) {
            for (RigidPiece& piece : image_of(body).pieces) {
                world_.collisions().space().place(piece, nullptr);
            }
        }
    };
    if (anew || !placed_) {
        solver.bodies.for_each(place);
    } else {
        for (const Id body : changed_) {
            if (const RigidBodyRow* const row = solver.bodies.find(body)) {
                place(body, *row);
            }
        }
    }
    changed_.clear();
    placed_ = true;
}

bool RigidBodies::may_report(const Touching& contact) const {
    const Id level_id = solver.level().id;
    const auto shape_of = [&](const Party& party) -> const RigidShape& {
        return solver.bodies[party.is_level() ? level_id : party.rigid].shapes->list[party.part].given;
    };
    const bool with_level = contact.senses_level;
    if (!contact.subject.is_rigid() || !(with_level || contact.other.is_rigid())) {
        return true;
    }
    const RigidShape& one = shape_of(contact.subject);
    const RigidShape& other = shape_of(contact.other);
    return (one.category & other.mask) != 0 && (other.category & one.mask) != 0 &&
           !solver.are_joined(contact.subject.rigid, with_level ? level_id : contact.other.rigid);
}

void RigidBodies::trace(const std::function<void(std::span<const Vec2>, bool)>& outline) {
    solver.bodies.for_each([&](Id body, const RigidBodyRow& row) {
        const BodyState state = solver.state_of(body);
        const Transform pose = Transform::translation(state.position) * Transform::rotation(state.rotation);
        for (const BodyShapes::Shape& shape :
             std::span(row.shapes->list).first(solver.is_enabled(body) ? row.shapes->list.size() : 0)) {
            for (const Convex& piece : shape.pieces) {
                std::vector<Vec2> points = PlacedShape::of(piece, {}).outline();
                if (piece.points.size() == 1) {
                    // A spoke shows it turn.
                    points.insert(points.begin(), {points.front(), piece.points.front()});
                }
                std::ranges::transform(points, points.begin(), [&](Vec2 point) { return pose * point; });
                outline(points, true);
            }
        }
    });
    solver.joints.for_each([&](Id joint, const JointRow& /*row*/) {
        const auto [first, second] = solver.anchors_of(joint);
        outline(std::array{first, second}, false);
    });
}

}  // namespace tethys::detail
