local expect = require("expect")
local stage = require("stage")

-- The frame that shows in the middle of each tenth of a second.
local function first_frames(animation, count, game)
    local sprite = stage.sprite()
    local frames = {}
    sprite:play(animation)
    game:advance(0.05)
    for place = 1, count do
        frames[place] = sprite:animator():frame()
        game:advance(0.1)
    end
    return frames
end

local function durations(animation)
    local all = {}
    for place, frame in ipairs(animation:frames()) do
        all[place] = frame.duration
    end
    return all
end

test("an image has the size and the pixels of its file", function(game)
    local image = assets.image("data/colors.png")
    stage.show(game, image)
    expect.equal({ image:size() }, { 16, 4 })
    expect.equal({ game:pixel(0, 0), game:pixel(15, 3) }, { stage.red, stage.yellow })
end, stage.small)

test("a colour key makes its pixels transparent", function(game)
    screen.scene():set_background(stage.white)
    stage.show(game, assets.image("data/colors.png", stage.green))
    expect.equal({ game:pixel(0, 0), game:pixel(4, 0) }, { stage.red, stage.white })
end, stage.small)

test("an image is loaded once, and shared", function()
    expect.equal(assets.image("data/colors.png"), assets.image("data/colors.png"))
end)

test("a missing image is an error that names it", function()
    expect.error("data/none.png: there is no such file", assets.image, "data/none.png")
end)

test("a new image is of one colour", function(game)
    local image = assets.new_image(3, 2, "#123456")
    stage.show(game, image)
    expect.equal({ image:size() }, { 3, 2 })
    expect.equal({ game:pixel(0, 0), game:pixel(2, 1) }, { "#123456", "#123456" })
end, stage.small)

test("a region is a rectangle of its image", function(game)
    local region = assets.image("data/colors.png"):region(7, 1, 2, 3)
    stage.show(game, region)
    expect.equal({ region:size() }, { 2, 3 })
    expect.equal({ game:pixel(0, 0), game:pixel(1, 0) }, { stage.green, stage.blue })
end, stage.small)

test("a region must lie inside its image", function()
    local image = assets.image("data/colors.png")
    expect.error("is not a part of an image of 16x4", image.region, image, 10, 0, 10, 4)
end)

test("frames are counted row by row from one", function(game)
    local image = assets.image("data/colors.png")
    stage.show(game, image:frame(1, 4, 2))
    expect.equal(game:pixel(0, 0), stage.red)
    stage.show(game, image:frame(7, 4, 2))
    expect.equal(game:pixel(0, 0), stage.blue)
end, stage.small)

test("a strip becomes an animation of all its frames", function()
    local image = assets.image("data/colors.png")
    local animation = image:animation(4, 4, 0.25)
    expect.near(durations(animation), { 0.25, 0.25, 0.25, 0.25 })
    expect.equal(animation:frames()[3].image, image:region(8, 0, 4, 4))
end)

test("a new animation keeps its frames, which last a tenth of a second by default", function()
    local red, green = stage.square(stage.red), stage.square(stage.green)
    local animation = assets.new_animation({ { image = red, duration = 0.5 }, { image = green } })
    expect.near(durations(animation), { 0.5, 0.1 })
    expect.equal({ animation:frames()[1].image, animation:frames()[2].image }, { red, green })
end)

test("an animation repeats by default", function(game)
    local animation = assets.image("data/colors.png"):animation(4, 4, 0.1)
    expect.equal(first_frames(animation, 6, game), { 1, 2, 3, 4, 1, 2 })
end, stage.small)

test("an animation that goes to and fro does not double its ends", function(game)
    local animation = assets.image("data/colors.png"):animation(4, 4, 0.1):with_playback("ping_pong")
    expect.equal(first_frames(animation, 8, game), { 1, 2, 3, 4, 3, 2, 1, 2 })
end, stage.small)

test("an animation that is followed by another plays once", function(game)
    local first = assets.image("data/colors.png"):animation(4, 4, 0.1)
    local chain = first:followed_by(stage.square():animation(2, 4, 0.1))
    expect.equal(first_frames(chain, 8, game), { 1, 2, 3, 4, 1, 2, 1, 2 })
end, stage.small)

test("an Aseprite sheet has every frame with its duration", function()
    expect.near(durations(assets.animations("data/colors.json"):all()), { 0.1, 0.2, 0.3, 0.4 })
end)

test("an Aseprite sheet lists its tags", function()
    expect.equal(assets.animations("data/colors.json"):tag_names(), { "back", "forth" })
end)

test("an Aseprite tag has its frames in its direction", function()
    local sheet = assets.animations("data/colors.json")
    expect.near(durations(sheet:tag("forth")), { 0.1, 0.2 })
    expect.near(durations(sheet:tag("back")), { 0.4, 0.3 })
end)

test("an Aseprite file has its layers, slices and user data", function()
    local sheet = assets.animations("data/gardener.aseprite")
    expect.equal(sheet:layer_names(), { "shadow", "body", "spade" })
    expect.equal(sheet:image_names(), { "blade" })
    expect.equal({ sheet:image("blade"):size() }, { 12, 17 })
    expect.equal(sheet:slice("blade").area, { x = 20, y = 6, width = 12, height = 17 })
    expect.equal(sheet:user_data().cels.spade[7].text, "event:swish")
    expect.error("has no layer", assets.animations, "data/gardener.aseprite", "hat")
end)

test("a frame raises its events and has its hit boxes", function(game)
    local sprite = screen.scene():add_layer({}):add_sprite({ position = { 100, 100 } })
    local animator, heard = sprite:animator(), {}
    animator:on_frame_event(function(name) heard[#heard + 1] = name end)
    animator:play(assets.animations("data/gardener.aseprite", "spade"):tag("swing"))
    expect.equal({ heard, animator:slice("blade") }, { { "swish" } })
    game:advance(0.12)
    expect.equal(animator:slice("blade").area, { x = 104, y = 82, width = 12, height = 17 })
end, stage.small)

test("a file is read as its bytes", function()
    expect.equal(assets.read("data/colors.png"):sub(1, 12), "\x89PNG\r\n\x1a\n\0\0\0\r")
end)

test("a path may not lead out of the game's folder", function()
    expect.error("leads out of the game's folder", assets.read, "../suite.hpp")
end)

test("only a file that is there exists", function()
    expect.equal(assets.exists("data/notes/a.txt"), true)
    expect.equal(assets.exists("data/notes/c.txt"), false)
end)

test("a folder lists the names of its files in order", function()
    expect.equal(assets.list("data/notes"), { "a.txt", "b.txt" })
end)

-- A script cannot see what has been freed.
test("releasing what is unused keeps what is in use", function()
    local image = assets.image("data/colors.png")
    assets.release_unused()
    expect.equal(assets.image("data/colors.png"), image)
end)

test("a file that only garbage refers to is released", function()
    local function pictures()
        local count = 0
        for _, resource in ipairs(assets.loaded()) do
            count = count + (resource.file:find("colors.png") and 1 or 0)
        end
        return count
    end
    assets.image("data/colors.png")
    expect.equal(pictures(), 1)
    assets.release_unused()
    expect.equal(pictures(), 0)
end)

test("a world lists its maps", function()
    expect.equal(assets.list_world("data/all.world")[2],
        { path = "data/shore.tmx", area = { x = 16, y = 4, width = 6, height = 6 } })
end)
