#include "physics/rigid/proxies.hpp"

namespace tethys::detail {

namespace {

std::uint64_t fingerprint_of(const Character& character) {
    const Body& body = *character.body;
    StateHash hash;
    hash.add(fingerprint_of(character.shape));
    hash.add(Vec2{character.mass, body.bounce});
    hash.add(body.filter.mask);
    hash.add(body.filter.group);
    hash.add(body.filter.flock);
    hash.add(body.kind);
    return hash.value();
}

}  // namespace

void Proxies::place(std::span<const Character> characters, const StableTable<RigidBodyRow>& bodies,
                    float time) {
    std::erase_if(proxies_, [&](const auto& entry) {
        const bool stays = std::ranges::binary_search(characters, entry.first, {},
                                                      [](const Character& one) { return one.body->serial; });
        if (!stays) {
            box2d_.destroy(*entry.second.body);
        }
        return !stays;
    });
    for (const Character& character : characters) {
        Proxy& proxy = proxies_[character.body->serial];
        if (const std::uint64_t fingerprint = fingerprint_of(character);
            !proxy.body || proxy.fingerprint != fingerprint) {
            proxy.fingerprint = fingerprint;
            dress(character, proxy);
        }
        b2Body& body = *proxy.body;
        const Bounds& box = character.shape.bounds;
        proxy.velocity = to_meters(character.velocity);
        if (const RigidBodyRow* const floor = bodies.find(character.floor)) {
            proxy.velocity +=
                floor->body->GetLinearVelocityFromWorldPoint(to_meters(Point{box.center().x, box.high.y}));
        }
        // Any deeper in its floor, and Box2D would look for the time of an impact in every step.
        const Point lift{0.0, character.body->sides.floor ? -0.75 * character_skin : 0.0};
        if (const b2Vec2 place = to_meters(box.center() + lift);
            place != body.GetPosition() || character.body->is_stoppable()) {
            body.SetTransform(place, 0.0F);
            body.SetAwake(true);
        }
        body.SetLinearVelocity(proxy.velocity);
        // Otherwise a body would be inside it before Box2D shared the blow out. It is slow among many.
        body.SetBullet((static_cast<float>(character.velocity.length()) + character.threat) * time > 1.0F);
        if (const b2Fixture* const fixture = body.GetFixtureList()) {
            box2d_.row_of(*fixture).dropping = character.body->dropping;
            box2d_.row_of(*fixture).party = Party::of(*character.body);
        }
    }
}

void Proxies::dress(const Character& character, Proxy& proxy) {
    const Body& original = *character.body;
    const bool platform = original.is_platform();
    if (proxy.body != nullptr) {
        box2d_.destroy(*proxy.body);
    }
    b2BodyDef definition;
    definition.type = platform ? b2_kinematicBody : b2_dynamicBody;
    definition.position = to_meters(character.shape.bounds.center());
    definition.gravityScale = 0.0F;
    definition.fixedRotation = true;
    proxy.body = box2d_.world->CreateBody(&definition);

    const double growth = platform || character.shape.radius == 0.0 ? 0.0 : character_skin;
    const PlacedShape shape{character.shape.bounds.grown({growth, growth}), character.shape.convex,
                            character.shape.radius + growth};
    ShapeParts parts;
    add_parts(shape, shape.bounds.center(), parts);
    for (auto& [part, share] : parts) {
        part->m_radius =
            platform || shape.radius > 0.0 ? part->m_radius : static_cast<float>(character_skin) * per_pixel;
    }
    b2FixtureDef fixture;
    fixture.friction = RigidShape().friction;
    fixture.restitution = platform || original.walks ? 0.0F : original.bounce;
    box2d_.add_fixtures(*proxy.body, parts, fixture,
                        {platform ? FixtureRow::Role::platform : FixtureRow::Role::character,
                         Party::of(original), original.filter, original.kind == ColliderKind::one_way, false,
                         original.kind == ColliderKind::solid});
    const b2MassData mass{character.mass, b2Vec2_zero, 0.0F};
    proxy.body->SetMassData(&mass);
}

void Proxies::read_back(std::span<Character> characters) const {
    for (Character& character : characters) {
        const Proxy& proxy = proxies_.at(character.body->serial);
        character.gained = Point::of(to_pixels(proxy.body->GetLinearVelocity() - proxy.velocity));
    }
}

}  // namespace tethys::detail
