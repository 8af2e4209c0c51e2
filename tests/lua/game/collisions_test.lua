local expect = require("expect")
local stage = require("stage")

-- A square of 4 pixels whose position is its top left corner.
local function add_box(x, y, collider)
    return stage.sprite({ position = { x, y }, anchor = { 0, 0 }, collider = collider or {} })
end

local function add_obstacle(x, y, width, height, ...)
    screen.scene():add_obstacle(stage.rectangle(x, y, width, height), ...)
end

-- A layer with one solid tile, which spans x from 20 to 24 and y from 0 to 4.
local function add_wall()
    local layer = stage.layer({ grid = { cell_size = { 4, 4 } } })
    local shapes = { { shape = stage.rectangle(0, 0, 4, 4) } }
    layer:set_tile(5, 0, screen.scene():define_tile({ image = stage.square(), collision_shapes = shapes }))
    return layer
end

local function pressed_sides(sprite)
    return { floor = sprite:touches_floor(), ceiling = sprite:touches_ceiling(), wall = sprite:touches_wall() }
end

local function push(game, sprite, x, y)
    sprite:set_motion({ acceleration = { x, y } })
    game:advance(0.5)
end

-- Notes the names of the collision events that `source` raises for `sprite`, without repeats.
local function record_phases(source, sprite)
    local phases = {}
    local function note(phase)
        return function(contact)
            if contact.sprite == sprite and phases[#phases] ~= phase then
                phases[#phases + 1] = phase
            end
        end
    end
    source:on_collision_entered(note("entered"))
    source:on_collision_stayed(note("stayed"))
    source:on_collision_exited(note("exited"))
    return phases
end

test("a sprite gives its collider back", function()
    local sprite = stage.sprite()
    local collider = {
        size = { x = 2, y = 3 }, offset = { x = 1, y = 0 }, kind = "ghost",
        group = "hero", hits = { "tiles" }, walks = true, bounce = 0.5,
        name = "", turns = true, scales = false, step_height = 2, mass = 3,
    }
    expect.equal(sprite:collider(), nil)
    sprite:set_collider(collider)
    expect.equal(sprite:collider(), collider)
end)

test("a tile stops a sprite, which is told what it has met", function(game)
    local layer = add_wall()
    local sprite = layer:add_sprite({ image = stage.square(), position = { x = 2, y = 4 }, velocity = { 60, 0 } })
    local contacts, note = stage.recorder()
    sprite:set_collider({})
    sprite:on_collision_entered(note)
    game:advance(1)
    local met = contacts[1]
    expect.near(sprite:position(), 18, 0.1)
    expect.equal({ met.sprite, met.other.layer, met.other.cell }, { sprite, layer, { column = 5, row = 0 } })
    expect.equal(met.normal, { x = -1, y = 0 })
end, stage.small)

test("a sprite whose collider is removed passes through tiles", function(game)
    add_wall()
    local box = add_box(0, 0)
    box:remove_collider()
    box:set_velocity(60, 0)
    game:advance(1)
    expect.equal(box:collider(), nil)
    expect.near(box:position(), 60)
end, stage.small)

test("the tiles of a layer that does not collide are not in the way", function(game)
    local layer, box = add_wall(), add_box(0, 0)
    expect.equal(layer:collides(), true)
    layer:set_collides(false)
    box:set_velocity(60, 0)
    game:advance(1)
    expect.equal(layer:collides(), false)
    expect.near(box:position(), 60)
end, stage.small)

test("a sprite that falls on to an obstacle touches a floor", function(game)
    add_obstacle(-10, 10, 20, 4)
    local box = add_box(0, 0)
    push(game, box, 0, 600)
    expect.near({ box:position() }, { 0, 6 }, 0.1)
    expect.equal(pressed_sides(box), { floor = true, ceiling = false, wall = false })
    expect.equal(box:wall_side(), 0)
end, stage.small)

test("a sprite that rises against an obstacle touches a ceiling", function(game)
    add_obstacle(-10, -10, 20, 4)
    local box = add_box(0, 0)
    push(game, box, 0, -600)
    expect.equal(pressed_sides(box), { floor = false, ceiling = true, wall = false })
end, stage.small)

test("a sprite knows on which side it touches a wall", function(game)
    add_obstacle(-10, -10, 4, 20)
    add_obstacle(10, -10, 4, 20)
    local box = add_box(0, 0)
    push(game, box, 600, 0)
    expect.equal(pressed_sides(box), { floor = false, ceiling = false, wall = true })
    expect.equal(box:wall_side(), 1)
    push(game, box, -600, 0)
    expect.equal(box:wall_side(), -1)
end, stage.small)

test("a sprite drops through the one-way platform that it stands on", function(game)
    add_obstacle(-10, 10, 20, 2, "one_way")
    add_obstacle(-10, 30, 20, 2)
    local box = add_box(0, 0)
    push(game, box, 0, 600)
    expect.near({ box:position() }, { 0, 6 }, 0.1)
    box:drop_through()
    game:advance(0.5)
    expect.near({ box:position() }, { 0, 26 }, 0.1)
end, stage.small)

test("a collider meets only the groups that it hits", function(game)
    add_obstacle(10, -10, 4, 20, "platform", "fence")
    add_obstacle(30, -10, 4, 20)
    local box = add_box(0, 0, { hits = { "tiles" } })
    push(game, box, 600, 0)
    expect.near(box:position(), 26, 0.1)
end, stage.small)

test("a sprite tells as it enters another, stays in it and leaves it", function(game)
    add_box(10, 0, { kind = "trigger" })
    local box = add_box(0, 0)
    local phases = record_phases(box, box)
    box:set_velocity(60, 0)
    game:advance(0.5)
    expect.equal(phases, { "entered", "stayed", "exited" })
end, stage.small)

test("a scene tells of a collision for each of its two sprites", function(game)
    local gem, box = add_box(10, 0, { kind = "trigger" }), add_box(0, 0)
    local of_gem, of_box = record_phases(screen.scene(), gem), record_phases(screen.scene(), box)
    box:set_velocity(60, 0)
    game:advance(0.5)
    expect.equal(of_gem, { "entered", "stayed", "exited" })
    expect.equal(of_box, { "entered", "stayed", "exited" })
end, stage.small)

test("a platform that presses a sprite against a wall crushes it", function(game)
    add_wall()
    local box, press = add_box(12, 0), add_box(0, 0, { kind = "platform" })
    local contacts, note = stage.recorder()
    box:on_crushed(note)
    press:set_velocity(60, 0)
    game:advance_frames(10)
    expect.equal(contacts, {})
    game:advance_frames(10)
    expect.equal({ contacts[1].sprite, contacts[1].other.sprite }, { box, press })
end, stage.small)

test("a ray gives the first thing on its way", function()
    local layer = add_wall()
    add_obstacle(4, 0, 4, 4)
    local hit = screen.scene():cast_ray(40, 2, 0, 2)
    expect.equal({ hit.other.layer, hit.other.group }, { layer, "tiles" })
    expect.equal({ hit.point, hit.normal }, { { x = 24, y = 2 }, { x = 1, y = 0 } })
    expect.near(hit.fraction, 16 / 40)
end)

test("a ray that meets nothing gives nil", function()
    add_wall()
    expect.equal(screen.scene():cast_ray(0, 9, 9, 9), nil)
end)

test("a ray passes the sprite that it is told to ignore", function()
    local near, far = add_box(10, 0), add_box(20, 0)
    expect.equal(screen.scene():cast_ray(0, 2, 40, 2, { ignored = near }).other.sprite, far)
end)

test("a rectangle overlaps tiles, then sprites, then obstacles", function()
    add_obstacle(0, 0, 4, 4, "platform", "fence", 7)
    local box, layer = add_box(10, 0), add_wall()
    add_box(50, 0)
    local found = screen.scene():overlapping(0, 0, 30, 4)
    expect.equal(#found, 3)
    expect.equal({ found[1].layer, found[2].sprite, found[3].obstacle, found[3].group }, { layer, box, 7, "fence" })
end)

test("a query finds triggers only if it asks for them", function()
    local scene, gem = screen.scene(), add_box(0, 0, { kind = "trigger" })
    expect.equal(scene:overlapping(0, 0, 4, 4), {})
    expect.equal(scene:overlapping(0, 0, 4, 4, { triggers = true })[1].sprite, gem)
end)

test("a scene can outline its obstacles", function(game)
    add_obstacle(8, 8, 16, 16)
    expect.equal(screen.scene():show_colliders(), false)
    screen.scene():set_show_colliders(true)
    game:advance_frames(1)
    expect.equal(screen.scene():show_colliders(), true)
    assert(stage.count_lit(game, 7, 16, 2, 1) > 0)
end, stage.small)

test("a query for a misspelt group is an error that offers the right one", function()
    stage.sprite():set_collider({ group = "enemies" })
    local scene = screen.scene()
    expect.error('did you mean "enemies"', scene.overlapping, scene, 0, 0, 4, 4, { groups = { "enemys" } })
    expect.error('did you mean "enemies"', scene.cast_ray, scene, 0, 0, 4, 4, { groups = { "Enemies" } })
end)

test("a group that is declared may be asked for while it is empty", function()
    local scene = screen.scene()
    stage.sprite():set_collider({ group = "gem" })
    scene:add_group("gems")
    expect.equal(scene:overlapping(-9, -9, 18, 18, { groups = { "gems" } }), {})
end)

test("a query finds tiles that are very far apart", function()
    local scene, layer = screen.scene(), stage.layer()
    local wall = scene:define_tile({ image = stage.square(), type = "solid" })
    layer:set_tile(0, 0, wall)
    layer:set_tile(400000, 400000, wall)
    expect.equal(#scene:overlapping(-1, -1, 2e7, 2e7), 2)
end)

test("a sprite gives each of its colliders back by name, with its figure", function()
    local sprite, ends = add_box(0, 0), { { x = 0, y = 0 }, { x = 9, y = 0 } }
    sprite:set_collider({ name = "sword", kind = "trigger", capsule = ends, radius = 1 })
    local sword = sprite:collider("sword")
    expect.equal({ #sprite:colliders(), sword.capsule, sword.radius }, { 2, ends, 1 })
    sprite:set_collider(sword)
    expect.equal(sprite:collider("sword"), sword)
    sprite:remove_collider("sword")
    expect.equal(#sprite:colliders(), 1)
end)

test("a table gives one figure", function()
    local sprite = stage.sprite()
    expect.error("one figure", sprite.set_collider, sprite, { radius = 1, rect = { 0, 0, 1, 1 } })
    expect.error("two points", sprite.set_collider, sprite, { capsule = { { 0, 0 } }, radius = 1 })
end)

test("a figure is cast until it touches an obstacle, which may be a figure too", function()
    local scene = screen.scene()
    scene:add_obstacle({ radius = 5, center = { 50, 0 } }, "platform", "posts", 3)
    local hit = scene:cast_figure({ radius = 5 }, 0, 0, 80, 0)
    expect.near({ hit.fraction, hit.point.x, hit.other.obstacle }, { 0.5, 45, 3 })
    scene:remove_obstacles(3)
    expect.equal(scene:cast_figure({ radius = 5 }, 0, 0, 80, 0), nil)
end)

test("a circle does not overlap a box that only its bounds reach", function()
    local scene, box = screen.scene(), add_box(8, 8)
    expect.equal(scene:overlapping_figure({ radius = 11 }), {})
    expect.equal(scene:overlapping_figure({ radius = 12 })[1].sprite, box)
end)
