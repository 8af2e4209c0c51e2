#include "physics/rigid/box2d.hpp"

#include <new>

#include "core/radians.hpp"

namespace tethys {
namespace detail {
namespace {

Arena*& current_arena() {
    thread_local Arena* arena = nullptr;
    return arena;
}

/// Box2D takes convex ones of up to eight corners, none of which all but meet.
void add_polygon(std::span<const b2Vec2> points, float share, ShapeParts& parts) {
    std::vector<b2Vec2> corners;
    for (const b2Vec2 corner : points) {
        if (std::ranges::none_of(
                corners, [&](b2Vec2 other) { return b2Distance(corner, other) < 2.0F * b2_linearSlop; })) {
            corners.push_back(corner);
        }
    }
    if (corners.size() == 2) {
        auto edge = std::make_unique<b2EdgeShape>();
        edge->SetTwoSided(corners[0], corners[1]);
        parts.emplace_back(std::move(edge), 0.0F);
    }
    while (corners.size() >= 3) {
        const int count = std::min(static_cast<int>(corners.size()), b2_maxPolygonVertices);
        float area = 0.0F;
        for (int index = 2; index < count; ++index) {
            area += b2Cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
        }
        if (area > 1e-3F) {
            auto polygon = std::make_unique<b2PolygonShape>();
            polygon->Set(corners.data(), count);
            parts.emplace_back(std::move(polygon), share);
        }
        corners.erase(corners.begin() + 1, corners.begin() + count - 1);
    }
}

/// Box2D has no round corners, so each is a circle, and each edge a strip.
void add_rounding(const std::vector<b2Vec2>& core, float radius, ShapeParts& parts) {
    // Its polygons have a skin. With a little less, the circles bear the shape on flat ground, and roll
    // smoothly.
    const float breadth = std::max(radius - b2_polygonRadius - 1.5F * b2_linearSlop, radius / 2.0F);
    for (std::size_t index = 0; index < core.size(); ++index) {
        const b2Vec2 from = core[index];
        const b2Vec2 to = core[(index + 1) % core.size()];
        auto circle = std::make_unique<b2CircleShape>();
        circle->m_p = from;
        circle->m_radius = radius;
        parts.emplace_back(std::move(circle), 1.0F / static_cast<float>(core.size()));

        b2Vec2 outward = b2Cross(to - from, 1.0F);
        if (outward.Normalize() > 0.0F && (core.size() > 2 || index == 0)) {
            const b2Vec2 inner = core.size() > 2 ? b2Vec2_zero : -breadth * outward;
            add_polygon(
                std::array{from + inner, from + breadth * outward, to + breadth * outward, to + inner},
                radius / breadth, parts);
        }
    }
}

}  // namespace

AllocatingIn::AllocatingIn(Arena& arena) : before_(std::exchange(current_arena(), &arena)) {}
AllocatingIn::~AllocatingIn() { current_arena() = before_; }

void add_parts(const PlacedShape& shape, Point origin, ShapeParts& parts) {
    std::vector<b2Vec2> core;
    for (std::size_t index = 0; index < shape.corner_count(); ++index) {
        const b2Vec2 corner = to_meters(shape.corner(index) - origin);
        if (core.empty() ||
            std::min(b2Distance(corner, core.back()), b2Distance(corner, core.front())) > 1e-5F) {
            core.push_back(corner);
        }
    }
    if (shape.radius == 0.0 || core.size() > 2) {
        add_polygon(core, 1.0F, parts);
    }
    if (shape.radius > 0.0) {
        add_rounding(core, static_cast<float>(shape.radius) * per_pixel, parts);
    }
}

std::uint64_t fingerprint_of(const PlacedShape& shape) {
    StateHash hash;
    hash.add(static_cast<float>(shape.radius));
    for (std::size_t index = 0; index < shape.corner_count(); ++index) {
        // Rounded, as the corners of a shape that moves differ in their last bits.
        const Point corner = (shape.corner(index) - shape.bounds.low) * 256.0;
        hash.add(Point{std::floor(corner.x + 0.37), std::floor(corner.y + 0.37)}.to_vec2());
    }
    return hash.value();
}

void Box2d::add_fixtures(b2Body& body, const ShapeParts& parts, b2FixtureDef fixture, const FixtureRow& row) {
    if (parts.empty()) {
        return;
    }
    fixture.userData.pointer = fixtures.insert(row).index;
    // Given later, or Box2D would work the mass out anew for each.
    const float density = std::exchange(fixture.density, 0.0F);
    for (const auto& [part, share] : parts) {
        fixture.shape = part.get();
        body.CreateFixture(&fixture)->SetDensity(density * share);
    }
    moves += static_cast<int>(parts.size());
}

void Box2d::remove_fixtures(b2Body& body) {
    settle_moves();
    // Box2D works the mass out anew after each.
    for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        fixture->SetDensity(0.0F);
    }
    while (b2Fixture* const fixture = body.GetFixtureList()) {
        fixtures.erase(fixtures.id_at(fixture->GetUserData().pointer));
        body.DestroyFixture(fixture);
    }
}

void Box2d::destroy(b2Body& body) {
    settle_moves();
    for (b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        fixtures.erase(fixtures.id_at(fixture->GetUserData().pointer));
    }
    world->DestroyBody(&body);
}

void Box2d::settle_moves() {
    if (moves > 1024) {
        moves = 0;
        const_cast<b2ContactManager&>(world->GetContactManager()).FindNewContacts();
    }
}

void wake_those_around(b2Body& body) {
    struct Waker final : b2QueryCallback {
        bool ReportFixture(b2Fixture* found) override {
            found->GetBody()->SetAwake(true);
            return true;
        }
    } waker;
    if (body.GetType() != b2_staticBody || !body.IsEnabled()) {
        return;
    }
    for (const b2Fixture* fixture = body.GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
        body.GetWorld()->QueryAABB(&waker, fixture->GetAABB(0));
    }
}

}  // namespace detail

// Box2D calls these in place of the C library's, so that bodies move alike on every platform, and lie where a
// snapshot can copy them.
float box2d::sinf(float radians) { return detail::sin_of_radians(radians); }
float box2d::cosf(float radians) { return detail::cos_of_radians(radians); }
float box2d::atan2f(float y, float x) { return tethys::atan2(y, x).radians(); }

void* box2d::malloc(std::size_t size) {
    void* const block = detail::current_arena()->allocate(size);
    return block != nullptr ? block : throw std::bad_alloc();
}

void box2d::free(void* block) {
    if (block != nullptr) {
        detail::Arena::deallocate(block);
    }
}

}  // namespace tethys
