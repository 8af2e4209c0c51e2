local expect = require("expect")
local stage = require("stage")

local function cell(column, row)
    return { column = column, row = row }
end

test("a path goes around solid tiles, and has both its ends", function()
    local scene = assets.map("data/level.tmx")
    local around = { cell(0, 0), cell(0, 1), cell(0, 2), cell(1, 2), cell(2, 2), cell(2, 1), cell(2, 0) }
    expect.equal(scene:layer("ground"):find_path(0, 0, 2, 0), around)
end)

test("there is no path into a solid tile", function()
    local scene = assets.map("data/level.tmx")
    expect.equal(scene:layer("ground"):find_path(0, 0, 1, 0), {})
end)

test("a cell without a cost is blocked", function()
    local function cost(column, row)
        return (column ~= 1 or row ~= 0) and 1 or nil
    end
    expect.equal(#stage.layer():find_path(0, 0, 2, 0, { cost = cost }), 5)
end)

test("a path may take diagonal steps", function()
    expect.equal(stage.layer():find_path(0, 0, 2, 2, { diagonals = true }), { cell(0, 0), cell(1, 1), cell(2, 2) })
end)

test("a range lists cells with their costs, the cheapest first", function()
    local layer = stage.layer()
    local range = layer:reachable(0, 0, 2, { cost = function() return 2 end })
    expect.equal(#range, 5)
    expect.equal(range[1], { cell = cell(0, 0), cost = 0 })
    expect.equal(range[5].cost, 2)
    expect.equal(layer:distance(0, 0, range[5].cell.column, range[5].cell.row), 1)
end)

test("a distance counts steps, whatever is in the way", function()
    local scene = assets.map("data/level.tmx")
    expect.equal(scene:layer("ground"):distance(0, 0, 3, 1), 4)
end)

test("a route is a few points that the walker fits between", function()
    screen.scene():add_obstacle({ rect = { 48, -32, 16, 80 } })
    local route = stage.layer():find_route(8, 8, 104, 8, { walker = { size = { 10, 10 } } })
    expect.equal({ #route, route[1], route[4] }, { 4, { x = 8, y = 8 }, { x = 104, y = 8 } })
end)

test("cells on two sides of a fence are not connected, and no direction leads across", function()
    local scene, layer = screen.scene(), stage.layer()
    scene:set_bounds(0, 0, 64, 64)
    expect.near({ layer:direction_to(8, 8, 56, 8) }, { 1, 0 })
    scene:add_obstacle({ polyline = { { 32, 0 }, { 32, 64 } } })
    expect.equal({ layer:connected(0, 0, 1, 3), layer:connected(0, 0, 2, 0) }, { true, false })
    expect.equal({ layer:direction_to(8, 8, 56, 8) }, { 0, 0 })
end)

test("a search that is spread over steps gives its result later", function(game)
    local results, note = stage.recorder()
    stage.layer():find_path_later(0, 0, 9, 0, note, {}, 2)
    game:advance_frames(3)
    expect.equal(results, {})
    game:advance_frames(3)
    expect.equal({ #results[1].cells, results[1].gave_up }, { 10, false })
end, stage.small)

test("a crowd goes to a point or after a sprite until it is stopped", function(game)
    local crowd, member = stage.layer():add_crowd({ speed = 30 }), stage.sprite({ collider = { radius = 2 } })
    crowd:add(member, 2)
    crowd:head_for(100, 0)
    game:advance(0.5)
    expect.near({ member:position() }, { 30, 0 }, 0.1)
    crowd:set_options({ speed = 2 * crowd:options().speed })
    crowd:chase(stage.sprite({ position = { 30, 50 } }))
    game:advance(1)
    expect.near({ member:position() }, { 30, 50 }, 0.1)
    crowd:stop()
    expect.equal(crowd:members(), { member })
    crowd:release(member)
    expect.equal(crowd:members(), {})
    crowd:remove()
    expect.equal(crowd:exists(), false)
end, stage.small)
