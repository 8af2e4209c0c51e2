-- Goes at the end of the dungeon's main.lua. With the argument "play" the game saves in a fight, and with "load" it
-- loads that save from its assets. Either way it then prints where everything is five seconds later.

local SAVED_AT, PRINTED_AT = 120, 420

local function print_places()
    local places = {}
    for _, layer in ipairs(screen.scene():layers()) do
        for _, sprite in ipairs(layer:sprites()) do
            places[#places + 1] = string.format("%.9g,%.9g", sprite:position())
        end
    end
    print(string.format("places: %s %d", table.concat(places, " "), math.random(1000000)))
end

function fixed_update()
    local step, purpose = sys.step_count(), sys.args()[1]
    if step == 1 and purpose == "load" then
        saves.write("carried", assets.read("carried.save"))
        saves.load_game("carried")
    elseif step == 1 then
        msg.post("main", "travel", { room = "cistern", entry = "from_hall" })
    elseif step == SAVED_AT and purpose == "play" then
        saves.save_game("carried")
    elseif step == PRINTED_AT then
        print_places()
        sys.quit()
    end
end
