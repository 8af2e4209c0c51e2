local rooms = {}

---Loads a room in the background, and shows it with the hero in it.
---@param name string
---@param entry string The name of a point in its map.
---@param entered fun(room: Collection)
function rooms.enter(name, entry, entered)
    objects.load_collection(name, "maps/" .. name .. ".tmx", function(room)
        local scene = room:scene()
        -- A room may have none of these, and the hero still looks for them.
        scene:add_group("enemies")
        scene:add_group("props")
        local actors = scene:layer("actors")
        actors:set_sorting("by_foot")
        screen.set_scene(scene, { effect = "fade", duration = 0.4 })

        local hero = room:spawn("hero", { id = "hero", layer = actors, position = scene:marker(entry).position })
        local sprite = assert(hero:sprite())
        screen.camera():set_position(sprite:position())
        screen.camera():follow(sprite, { smoothing = 8 })
        entered(room)
    end)
end

return rooms
