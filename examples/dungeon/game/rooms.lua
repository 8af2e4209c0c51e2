local rooms = {}

---Shows a room, as it was left, with the hero in it.
---@param name string
---@param entry string The name of a point in its map.
---@return Collection
function rooms.enter(name, entry)
    local room = objects.enter_room(name, "maps/" .. name .. ".tmx", { effect = "fade", duration = 0.4 })
    local scene = room:scene()
    -- A room may have none of these, and the hero still looks for them.
    scene:add_group("enemies")
    scene:add_group("props")
    local actors = scene:layer("actors")
    actors:set_sorting("by_foot")

    local hero = room:spawn("hero", { id = "hero", layer = actors, position = scene:marker(entry).position })
    local sprite = assert(hero:sprite())
    screen.camera():set_position(sprite:position())
    screen.camera():follow(sprite, { smoothing = 8 })
    return room
end

return rooms
