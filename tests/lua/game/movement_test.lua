local expect = require("expect")
local stage = require("stage")

local two_frames_a_step = { size = stage.small.size, frames_per_second = 120 }

-- Gives where a sprite is drawn in the first frame after `move` was called inside a step.
local function drawn_after(game, move)
    local sprite, moved = stage.sprite(), false
    timer.after(0.1, function()
        move(sprite)
        moved = true
    end)
    game:run_until(function() return moved end, 1)
    return (sprite:drawn_position())
end

test("a sprite is set down at a point, or moved by a distance", function()
    local sprite = stage.sprite()
    sprite:set_position(10, 20)
    expect.equal({ sprite:position() }, { 10, 20 })
    sprite:move_by(1.5, -2)
    expect.equal({ sprite:position() }, { 11.5, 18 })
end)

test("many sprites are set down in one call", function()
    local layer, sprites, xs, ys = stage.layer(), {}, {}, {}
    -- From the end, so that Lua does not keep the lists as arrays.
    for place = 600, 1, -1 do sprites[place], xs[place], ys[place] = layer:add_sprite(), place, -place / 2 end
    screen.scene():set_positions(sprites, xs, ys)
    for place = 1, 600 do expect.equal({ sprites[place]:position() }, { place, -place / 2 }) end
end)

test("set_positions names the sprite that it cannot move, and has moved those before it", function()
    local first, gone = stage.sprite(), stage.sprite()
    local function move(second) screen.scene():set_positions({ first, second }, { 1, 2 }, { 3, 4 }) end
    gone:remove()
    expect.error("sprites[2]: this sprite is gone", move, gone)
    expect.equal({ first:position() }, { 1, 3 })
    expect.error("sprites[2]: expected Sprite, got Layer", move, stage.layer())
    expect.error("sprites[2]: expected Sprite, got table", move, {})
    expect.error("sprites[2]: this sprite is in another scene", move, assets.new_scene():add_layer():add_sprite())
    expect.error("sprites and xs must be equally long, and have 1 and 2 items", move, nil)
end)

test("set_positions takes numbers as set_position does, and stops at the first that is bad", function()
    local sprites = { stage.sprite(), stage.sprite() }
    local function move(xs, ys) screen.scene():set_positions(sprites, xs, ys) end
    expect.error("ys[2]: expected a finite number", move, { "1.5", 2 }, { 3, 0 / 0 })
    expect.equal({ sprites[1]:position() }, { 1.5, 3 })
    expect.error("expected a plain list", move, setmetatable({}, { __len = function() return 2 end }), { 1, 2 })
end)

test("a sprite that is set down in a step glides there", function(game)
    local x = drawn_after(game, function(sprite) sprite:set_position(100, 0) end)
    assert(x >= 0 and x <= 50.1, x)
end, two_frames_a_step)

test("a sprite that teleports does not glide", function(game)
    expect.equal(drawn_after(game, function(sprite) sprite:teleport(100, 0) end), 100)
end, two_frames_a_step)

test("a velocity is in pixels a second", function(game)
    local sprite = stage.sprite()
    sprite:set_velocity(60, -30)
    game:advance(0.5)
    expect.equal({ sprite:velocity() }, { 60, -30 })
    expect.near({ sprite:position() }, { 30, -15 })
end, stage.small)

test("a sprite gives its motion back", function()
    local sprite = stage.sprite()
    local motion = { acceleration = { x = 1, y = 2 }, damping = 3, max_speed = 4, max_fall_speed = 5 }
    sprite:set_motion(motion)
    expect.equal(sprite:motion(), motion)
end)

test("a sprite accelerates up to its greatest speed of fall", function(game)
    local sprite = stage.sprite()
    sprite:set_motion({ acceleration = { 0, 100 }, max_fall_speed = 70 })
    game:advance(0.5)
    expect.near({ sprite:velocity() }, { 0, 50 })
    game:advance(0.5)
    expect.near({ sprite:velocity() }, { 0, 70 })
end, stage.small)

test("a sprite moves to a point in a time, with an easing", function(game)
    local sprite = stage.sprite()
    sprite:move_to(40, 80, 1, "in_quad")
    game:advance(0.5)
    expect.near({ sprite:position() }, { 10, 20 })
    expect.equal(sprite:scripted_movement_running(), true)
    game:advance(0.5)
    expect.equal({ sprite:position() }, { 40, 80 })
    expect.equal(sprite:scripted_movement_running(), false)
end, stage.small)

test("a sprite moves toward a point at a speed", function(game)
    local sprite = stage.sprite()
    sprite:move_toward(30, 40, 50)
    game:advance(0.5)
    expect.near({ sprite:position() }, { 15, 20 })
    game:advance(1)
    expect.equal({ sprite:position() }, { 30, 40 })
end, stage.small)

test("a sprite follows a path around its corners", function(game)
    local sprite = stage.sprite()
    sprite:follow_path({ { 0, 0 }, { 10, 0 }, { 10, 30 } }, 40)
    game:advance(0.5)
    expect.near({ sprite:position() }, { 10, 10 })
    game:advance(1)
    expect.equal({ sprite:position() }, { 10, 30 })
end, stage.small)

test("a path can be walked to and fro", function(game)
    local sprite = stage.sprite()
    sprite:follow_path({ { 0, 0 }, { 30, 0 } }, 40, "ping_pong")
    game:advance(1)
    expect.near({ sprite:position() }, { 20, 0 })
end, stage.small)

test("a sprite follows another at a speed, and keeps its distance", function(game)
    local leader = stage.sprite({ position = { 50, 0 } })
    local follower = leader:layer():add_sprite()
    follower:follow(leader, { speed = 60, distance = 10 })
    game:advance(0.5)
    expect.near({ follower:position() }, { 30, 0 })
    game:advance(1)
    expect.near({ follower:position() }, { 40, 0 })
end, stage.small)

test("a scripted movement that is stopped leaves the sprite where it is", function(game)
    local sprite = stage.sprite()
    sprite:move_to(40, 0, 1)
    game:advance(0.5)
    sprite:stop_scripted_movement()
    game:advance(0.5)
    expect.equal(sprite:scripted_movement_running(), false)
    expect.near({ sprite:position() }, { 20, 0 })
end, stage.small)

test("a scripted movement tells whether it has arrived", function(game)
    local sprite = stage.sprite()
    local arrivals, note = stage.recorder()
    sprite:on_scripted_movement_stopped(note)
    sprite:move_to(10, 0, 0.1)
    game:advance(0.2)
    sprite:move_to(20, 0, 1)
    sprite:stop_scripted_movement()
    game:advance_frames(1)
    expect.equal(arrivals, { true, false })
end, stage.small)

test("a sprite tells of each step in which it has moved", function(game)
    local sprite = stage.sprite({ velocity = { 60, 0 } })
    local moves, note = stage.recorder()
    sprite:on_moved(note)
    game:advance_frames(3)
    sprite:set_velocity(0, 0)
    game:advance_frames(3)
    expect.equal(#moves, 3)
end, stage.small)
