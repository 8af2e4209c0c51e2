local expect = require("expect")
local stage = require("stage")

local function main_script()
    return objects.find("main"):script()
end

local function heard_ids()
    local ids = {}
    for place, entry in ipairs(main_script().heard) do
        ids[place] = entry.id
    end
    return ids
end

test("an object is found by its id", function()
    local object = objects.spawn("echo", { id = "king" })
    expect.equal({ object:id(), object:type() }, { "king", "echo" })
    expect.equal(objects.find("king"), object)
    expect.equal(objects.find("queen"), nil)
end)

test("an object's properties lie over those of its prefab", function()
    objects.define("slime", { properties = { health = 2, color = "green" } })
    local slime = objects.spawn("slime", { properties = { health = 9 } })
    expect.equal(slime:properties(), { health = 9, color = "green" })
end)

test("a prefab replaces one of the same name", function()
    objects.define("echo", { properties = { silent = true } })
    expect.equal(objects.spawn("echo"):properties(), { silent = true })
end)

test("a script starts with its object and a copy of the properties", function()
    local echo = objects.spawn("echo", { properties = { delay = 5 } })
    expect.equal(echo:script(), { delay = 5, object = echo })
    echo:script().delay = 6
    expect.equal(echo:properties(), { delay = 5 })
end)

test("an object's marker says where it was spawned", function()
    local layer = stage.layer()
    local marker = objects.spawn("echo", { position = { 3, 4 }, layer = layer }):marker()
    expect.equal(marker.position, { x = 3, y = 4 })
    expect.equal(marker.layer, layer)
end)

test("an object and its sprite find each other", function()
    local echo, sprite = objects.spawn("echo"), stage.sprite()
    expect.equal(objects.owner_of(sprite), nil)
    echo:set_sprite(sprite)
    expect.equal(echo:sprite(), sprite)
    expect.equal(objects.owner_of(sprite), echo)
end)

test("an object's sprite is hidden at once, and goes after the frame", function(game)
    local echo, sprite = objects.spawn("echo"), stage.sprite()
    echo:set_sprite(sprite)
    echo:remove()
    expect.equal(sprite:visible(), false)
    game:advance_frames(1)
    expect.equal(sprite:exists(), false)
end, stage.small)

test("a removed object is gone at once", function()
    local echo = objects.spawn("echo", { id = "king" })
    expect.equal(echo:exists(), true)
    echo:remove()
    expect.equal(echo:exists(), false)
    expect.equal(objects.find("king"), nil)
end)

test("a script that is added runs beside the first", function(game)
    local echo = objects.spawn("echo")
    echo:add_script("counter.lua", "counter")
    game:advance_frames(3)
    expect.equal(echo:script("counter").steps, 3)
    expect.equal(echo:script().steps, nil)
end, stage.small)

test("a factory spawns its prefab for a message", function(game)
    objects.define("nest", { components = { { type = "factory", settings = { prefab = "echo" } } } })
    msg.post(objects.spawn("nest"), "spawn", { id = "chick" })
    game:advance_frames(1)
    expect.equal(objects.find("chick"):type(), "echo")
    expect.equal(heard_ids(), { "spawned" })
end, stage.small)

test("timers and handlers end with their object", function(game)
    local echo = objects.spawn("echo", { properties = { delay = 0.25 } })
    game:advance(0.3)
    echo:remove()
    game:press("space", 1)
    expect.equal(heard_ids(), { "tick", "final" })
end, stage.small)

test("a timer follows the time of its object's collection", function(game)
    local cave = objects.add_collection("cave", assets.new_scene())
    cave:spawn("echo", { properties = { delay = 0.25 } })
    cave:set_time_scale(2)
    game:advance(0.3)
    expect.equal(heard_ids(), { "tick", "tick" })
end, stage.small)

test("a script hears a press, which polling sees too", function(game)
    game:hold("jump")
    game:advance_frames(1)
    expect.equal(main_script().last_input, "jump pressed")
    expect.equal({ input.held("jump"), keyboard.held("space") }, { true, true })
end, stage.small)

test("the newest script hears input first, and may keep it", function(game)
    objects.spawn("echo", { properties = { greedy = true } })
    game:hold("move.left")
    game:advance_frames(1)
    expect.equal(main_script().last_input, nil)
    expect.equal({ input.vector("move") }, { 0, 0 })
end, stage.small)

test("an object takes a component of any registered type", function()
    local object = objects.spawn("")
    object:add_component({ type = "script", id = "own", settings = { path = "counter.lua" } })
    expect.equal(object:script("own").object, object)
    expect.error('no type of component "motor"', object.add_component, object, { type = "motor" })
end)
